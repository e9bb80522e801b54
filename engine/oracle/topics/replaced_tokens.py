"""Replacing the creation of tokens."""

from collections.abc import Callable

from engine.abilities import actions, filters, flow
from engine.abilities import replacements as rewrites
from engine.abilities.filters import every
from engine.abilities.node import Filter, Rewrite, find
from engine.abilities.replacements import Replace
from engine.oracle.grammar import Rule, Text, mapped, table
from engine.oracle.phrases import Noun, noun, number, objects, statement
from engine.oracle.topics.replaced_events import a_player
from engine.oracle.topics.replacements import THAT_MUCH, lasting_rule, replacing
from engine.oracle.topics.tokens import described_token


def _token_kind(described: Noun) -> Filter | None:
    parts = filters.conjuncts(described.filter)
    token = filters.Status("token")
    return every(*(part for part in parts if part not in (token, filters.PERMANENT))) if token in parts else None


_tokens: Rule[Filter] = mapped("(one or more|a|an) $", _token_kind, noun)
_creation: Rule[rewrites.Creates] = Rule()
_creation.add("$ would create $", rewrites.Creates, a_player, _tokens)
for _words in ("an effect would create $", "$ would be created"):
    _creation.add(_words, lambda kind: rewrites.Creates(filters.PLAYER, kind), _tokens)
    _creation.add(f"{_words} under your control", lambda kind: rewrites.Creates(filters.IS_YOU, kind), _tokens)

Shaped = Callable[[Filter], Rewrite | None]
"""A rewrite, once the kind of token that the event names is known."""
_times: Rule[int] = table({"twice": 2})
_times.add("$ times", lambda times: times, number)
_that_many: Rule[actions.Create] = mapped("that many $", lambda token: actions.Create(1, token), described_token)
_that_many.add("that many tokens that are copies of $", lambda what: actions.Create(1, actions.CopyOf(what)), objects)


def _one_of_each(kind: Filter) -> Rewrite | None:
    """ "A Clue, Food, or Treasure token" names the predefined tokens."""
    words = [one.type.lower() for one in find(kind, filters.HasType)]
    tokens = [token for word in words for token in described_token.parse(Text([word, "token"]))]
    return (
        rewrites.SwapTokens(kind, tuple(actions.Create(1, one) for one in tokens))
        if len(tokens) == len(words) > 1
        else None
    )


_created: Rule[Shaped] = Rule()
_created.add("$ that many of those tokens", lambda times: lambda kind: rewrites.MultiplyTokens(kind, times), _times)
_created.add(
    "those tokens plus (a|an) [additional] $",
    lambda token: lambda _: rewrites.AddTokens((actions.Create(1, token),)),
    described_token,
)
_created.add(
    "those tokens plus that many $",
    lambda token: (
        lambda kind: rewrites.AddTokens((actions.Create(THAT_MUCH, token),)) if kind == filters.ANYTHING else None
    ),
    described_token,
)
_created.add("$", lambda tokens: lambda kind: rewrites.SwapTokens(kind, (tokens,)), _that_many)
_created.add(
    "(a|an) $", lambda token: lambda kind: rewrites.SwapTokens(kind, (actions.Create(1, token),)), described_token
)
_created.means("one of each", _one_of_each)
_recreated: Rule[tuple[Shaped, bool]] = Rule()
for _words in ("$ are created instead", "[it] create* $ instead", "instead create $"):
    _recreated.add(_words, lambda shaped: (shaped, False), _created)
_recreated.add("you may instead create $", lambda shaped: (shaped, True), _created)


def _token_rule(event: rewrites.Creates, outcome: tuple[Shaped, bool]) -> flow.Apply | None:
    rewrite = outcome[0](event.kind)
    return rewrite and lasting_rule(Replace(event, rewrite, outcome[1]))


statement.add("if $ , $", _token_rule, _creation, _recreated)
statement.add(
    "the first time $ each turn , $",
    lambda event, outcome: (
        (rewrite := outcome[0](event.kind)) and replacing(rewrites.FirstTokens(event), rewrite, outcome[1])
    ),
    _creation,
    _recreated,
)
