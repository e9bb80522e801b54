"""Tokens (111) and emblems (114)."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from engine.abilities import actions, amounts, filters, flow, refs, types
from engine.abilities.ability import Functioning, Static, expand
from engine.abilities.actions import PLAINLY, Arrival, CopyOf, Create, Token
from engine.abilities.granting import Granter
from engine.abilities.node import Ability, Amount, Change, Effect, Node, map_children
from engine.abilities.terms import Layer, Zone
from engine.abilities.tokens import CreateBlocking, CreateSeveral, Creator, MoreTokensInstead, TokenEnters, TokenHas
from engine.oracle.grammar import Rule, Text, flag, list_of, mapped, maybe, run_of, table
from engine.oracle.granting import MARK
from engine.oracle.phrases import (
    action,
    amount,
    card_name,
    color,
    condition,
    copy_exception,
    counters,
    granted,
    how_many,
    number,
    objects,
    per,
    qualifier,
    quotation,
    sentence,
    thing,
    type_word,
)
from engine.oracle.predefined import PREDEFINED, predefined
from engine.oracle.tokens import QUOTE
from engine.oracle.topics.numbers import rounding, scaled
from engine.oracle.topics.references import single

figure: Rule[Amount] = Rule[Amount]().include(number).means("x", amounts.X())
size: Rule[tuple[Amount, Amount]] = Rule()
size.add("$ / $", lambda power, toughness: (power, toughness), figure, figure)
colors: Rule[frozenset[str]] = mapped("$", frozenset, list_of(color, "and"))
colors.means("colorless", frozenset())
_supertype = table({word.lower(): (word, False) for word in types.SUPERTYPES})
type_words: Rule[tuple[str, ...]] = mapped(
    "$",
    lambda words: tuple(word for word, _ in words),
    run_of(Rule[tuple[str, bool]]().include(type_word).include(_supertype)),
)

Detail = tuple[str, Any]
"""A field of a `Token`, or "size", and its value."""
_detail: Rule[Detail] = table(
    {
        "(that's|that are) all colors": ("colors", frozenset(types.COLORS)),
        "that is every basic land type": ("types", frozenset(types.BASIC_LAND_MANA)),
    }
)
_detail.add("[and] with $", lambda abilities: ("abilities", abilities), granted)
_detail.add("named $", lambda name: ("name", name), card_name)
_detail.add("(that's|that are) $", lambda own: ("colors", own), colors)
_detail.add("with [base] power and toughness each equal to $", lambda both: ("size", (both, both)), amount)
_detail.add("with power equal to $ and toughness equal to $", lambda *both: ("size", both), amount, amount)
_detail.add(". its power is equal to $ and its toughness is equal to $", lambda *both: ("size", both), amount, amount)
_detail.add(
    ". it has $",
    lambda own: ("abilities", (own,)) if isinstance(own, Static) and own.defining else None,
    quotation,
    penalty=3,
)
_detail.means("of the chosen color and type", ("as_chosen", True))
_details = maybe(run_of(_detail))


def _detailed(token: Token, details: tuple[Detail, ...] | None) -> Token:
    for part, value in details or ():
        match part:
            case "size":
                token = replace(token, power=value[0], toughness=value[1])
            case "abilities":
                token = replace(token, abilities=token.abilities + value)
            case "types":
                token = replace(token, types=token.types | value)
            case _:
                token = replace(token, **{part: value})
    return token


def _token(
    legendary: bool | None,
    stats: tuple[Amount, Amount] | None,
    own_colors: frozenset[str] | None,
    words: tuple[str, ...],
    details: tuple[Detail, ...] | None,
) -> Token | None:
    subtypes = tuple(word for word in words if word in types.SUBTYPES)
    all_types = frozenset({*words, *["Legendary"] * bool(legendary)})
    token = _detailed(Token(all_types, own_colors or frozenset(), *(stats or (0, 0)), order=subtypes), details)
    given = {part for part, _ in details or ()}
    defined = any(isinstance(one, Static) and Layer.DEFINE_PT in one.layers for one in expand(token.abilities))
    sized = stats is not None or "size" in given or defined or "Creature" not in words
    colored = own_colors is not None or "colors" in given or token.as_chosen
    return token if sized and colored and not types.CARD_TYPES.isdisjoint(words) else None


described_token: Rule[Token] = Rule()
described_token.add(
    "$ token* $",
    lambda name, details: (token := predefined(name)) and _detailed(token, details),
    table({name.lower(): name for name in PREDEFINED}),
    _details,
)
described_token.add("$ $ $ $ token* $", _token, flag("legendary"), maybe(size), maybe(colors), type_words, _details)

_SMALL_WORDS = ("of", "the", "to")
_LONGEST_NAME = 6
_NOT_NAMES = ("a", "an", "x", "it", "that", "they", "target", "each", "you")


def _names_before(following: list[str], text: Text, start: int) -> Iterator[tuple[str, int]]:
    """The words before those that follow, in the case that names are printed in."""
    words: list[str] = []
    for end in range(start + 1, min(start + _LONGEST_NAME + 1, len(text.tokens))):
        word = text.tokens[end - 1]
        if not word.replace("-", "").isalpha() and word not in (",", "~", "'s"):
            return
        words.append(word if word == "'s" or (words and word in _SMALL_WORDS) else word.title())
        if text.tokens[end : end + len(following)] == following:
            yield " ".join(words).replace(" ,", ",").replace(" 's", "'s"), end


def _read_legend(text: Text, start: int) -> Iterator[tuple[Token, int]]:
    """ "Marit Lage, a legendary …". In the token's own abilities, its name means itself."""
    for name, end in _names_before([",", "a", "legendary"], text, start):
        own = re.compile(rf"\b(?:{re.escape(name)}|{re.escape(name.split(',')[0])})\b")
        rest = Text([own.sub("~", word) if word[0] == QUOTE else word for word in text.tokens[end + 2 : -1]])
        yield from ((replace(one.value, name=name), end + 2 + one.end) for one in described_token.read(rest, 0))


def _opens_name(word: str) -> bool:
    return word == "~" or (word[0].isalpha() and word not in _NOT_NAMES)


_legend: Rule[Token] = Rule()
_legend.terminal(_read_legend, _opens_name)
_entering_name: Rule[str] = Rule()
_entering_name.terminal(partial(_names_before, ["enters", "tapped"]), lambda word: word != "~" and _opens_name(word))

copy_exceptions: Rule[tuple[Change, ...]] = mapped(
    "[,] except $", lambda groups: tuple(one for group in groups for one in group), list_of(copy_exception, "and")
)
_state: Rule[Arrival] = table({"tapped": Arrival(tapped=True)})
_state.add(
    "$ attacking $",
    lambda tapped, defender: Arrival(tapped=bool(tapped), attacking=True, defender=defender),
    flag("tapped and"),
    maybe(thing),
)
_with_counters: Rule[Arrival] = mapped(
    "with $ on (it|them)", lambda held: Arrival(counters=held), list_of(counters, "and")
)
_fighting: Rule[Arrival] = mapped("[[and] (that's|that are)] $", lambda how: how, _state)
_how: Rule[Arrival] = Rule[Arrival]().include(_fighting).include(_with_counters)
_how.add("attached to $", lambda host: Arrival(attached_to=host), objects)
_tapped = maybe(table({"tapped": Arrival(tapped=True), "tapped and attacking": Arrival(tapped=True, attacking=True)}))


def _create(
    count: Amount, before: Arrival | None, token: Token | CopyOf, after: Arrival | None, times: Amount | None = None
) -> Create:
    how = after or before or PLAINLY
    if before and after:
        how = replace(after, tapped=True, attacking=after.attacking or before.attacking)
    return Create(scaled(count, times), token, how)


_copy: Rule[CopyOf] = Rule()
_copy.add(
    "token* (that's a copy|that are copies|that are each a copy) of $ $",
    lambda original, exceptions: CopyOf(original, exceptions or ()),
    objects,
    maybe(copy_exceptions),
)
_any_token: Rule[Token | CopyOf] = Rule[Token | CopyOf]().include(described_token).include(_copy)
_batch: Rule[Create] = Rule()
_batch.add("$ $ $ $ $", _create, how_many, _tapped, _any_token, maybe(_how), maybe(per))
_batch.add(
    "$ $ $ $ $",
    lambda count, before, token, times, after: _create(count, before, token, after, times),
    how_many, _tapped, described_token, per, _fighting,
)  # fmt: skip
_batch.add(
    "$ token* (that's a copy|that are copies) of $ $ $",
    lambda count, original, how, exceptions: Create(count, CopyOf(original, exceptions), how),
    how_many, objects, _how, copy_exceptions,
)  # fmt: skip
_batch.add(
    "a number of $ $ $ equal to $",
    lambda before, token, after, count: _create(count, before, token, after),
    _tapped, _any_token, maybe(_how), amount,
)  # fmt: skip
_batch.add(
    "$ $", lambda token, how: Create(1, token, how or PLAINLY), _legend, maybe(mapped("[,] $", lambda how: how, _how))
)
_batch.add(
    "half x $ $", lambda token, up: Create(amounts.Half(amounts.X(), up), token), described_token, rounding, penalty=1
)


def _one_batch_of(batches: tuple[Create, ...]) -> Effect | None:
    tokens = [batch.token for batch in batches if isinstance(batch.token, Token)]
    labels = tuple((token.name or " ".join(sorted(token.types & types.SUBTYPES))).lower() for token in tokens)
    return flow.OneOf(batches, labels) if len(set(labels)) == len(batches) else None


action.add(
    "create* $", lambda batches: batches[0] if len(batches) == 1 else CreateSeveral(batches), list_of(_batch, "and")
)
action.add("create* [(your|their) choice of] $", _one_batch_of, list_of(_batch, "or", least=2))
action.add(
    "create* $ [and] (that's|that are) blocking $",
    lambda batch, attacker: CreateBlocking(attacker, batch),
    _batch,
    objects,
)

_THE_TOKEN = "(it|they|(the|that|those) token*|each of those tokens|the token* created this way)"
sentence.add(f"{_THE_TOKEN} (has|have|each have) $", TokenHas, granted, penalty=-2)
sentence.add(f"{_THE_TOKEN} enter* $", TokenEnters, Rule[Arrival]().include(_state).include(_with_counters), penalty=-2)
sentence.add("$ enters $", lambda name, how: TokenEnters(how, name), _entering_name, _state, penalty=2)
sentence.add("if $ , create $ of those tokens $ instead", MoreTokensInstead, condition, how_many, maybe(_how))
sentence.add("if $ , instead create $ of those tokens $", MoreTokensInstead, condition, how_many, maybe(_how))
sentence.add(
    "create $ of those tokens $ instead if $",
    lambda count, how, test: MoreTokensInstead(test, count, how),
    how_many,
    maybe(_how),
    condition,
)
sentence.add("if $ , [instead] create x of those tokens [instead] , where x is $", MoreTokensInstead, condition, amount)


def _naming_its_creator(node: Node) -> Node:
    return Creator() if isinstance(node, Granter) else map_children(node, _naming_its_creator)


def _emblem(abilities: tuple[Ability, ...]) -> Effect | None:
    own = [
        replace(map_children(one, _naming_its_creator), zones=frozenset({Zone.COMMAND}))
        for one in abilities
        if isinstance(one, Functioning)
    ]
    return actions.CreateEmblem(tuple(own)) if len(own) == len(abilities) else None


action.add("get* an emblem with $", _emblem, granted)
# "Each opponent creates a token. The tokens …"
single.means("(the|those) tokens", refs.Pronoun(filters.Status("token")), penalty=4)
qualifier.means(f"exiled with {MARK}", filters.Is(refs.LinkedTo(Granter(), "exiled")), penalty=1)
