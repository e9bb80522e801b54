"""Hidden cards that players may see (401.5)."""

from engine.abilities import filters, flow, refs
from engine.abilities.node import Filter, Ref, substitute
from engine.abilities.rule_changes import MayPlay
from engine.abilities.rule_changes.casting import Sees
from engine.abilities.terms import Zone
from engine.oracle.grammar import Rule, table
from engine.oracle.phrases import (
    clause,
    duration,
    objects,
    player,
    statement,
)


def _shown(cards: Filter, to: Ref = filters.EVERYONE) -> flow.Apply:
    return flow.Apply(refs.All(cards), (Sees(to),))


statement.means("play with the top card of your library revealed", _shown(filters.Is(refs.TopCards(refs.YOU))))
statement.add(
    "$ play* with the top card of their (library|libraries) revealed",
    lambda who: _shown(filters.Is(refs.TopCards(who))),
    player,
)
clause.add(
    "you may look at $ $",
    lambda what, until: (
        flow.Apply(what, (Sees(refs.YOU),), until) if isinstance(what, refs.Pronoun | refs.Linked) else None
    ),
    objects,
    duration,
    penalty=1,
)


def _looks_and(cards: Ref, rest: flow.Apply) -> flow.Apply | None:
    """Both are about the same cards."""
    plays = all(isinstance(trait, MayPlay) for trait in rest.traits)
    subject = substitute(rest.subject, lambda node: cards if isinstance(node, refs.Pronoun) else None)
    return (
        flow.Apply(cards if isinstance(subject, refs.Pronoun) else subject, (*rest.traits, Sees(refs.YOU)))
        if plays
        else None
    )


_seen: Rule[Ref] = table({"[the] cards exiled with ~": refs.Linked("exiled")})
_seen.means("the top card of your library any time", refs.TopCards(refs.YOU))
statement.add("you may look at $ [,] and $", _looks_and, _seen, statement, penalty=1)
statement.means("you may look at [the] cards exiled with ~", _shown(filters.Is(refs.Linked("exiled")), refs.YOU))
statement.means("play with your hand revealed", _shown(filters.cards_in(Zone.HAND, refs.YOU)))
statement.add("$ play* with their hand* revealed", lambda who: _shown(filters.cards_in(Zone.HAND, who)), player)
