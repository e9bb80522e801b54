"""Picking out some of a group: one of those, all but some, the player who leads."""

from engine.abilities import actions, amounts, filters, flow, refs
from engine.abilities.filters import either, every
from engine.abilities.node import Amount, Filter
from engine.abilities.terms import Zone
from engine.oracle.grammar import Rule, mapped
from engine.oracle.phrases import (
    Noun,
    amount,
    clause,
    color,
    fact,
    how_many,
    noun,
    place,
    player_fact,
    qualifier,
)
from engine.oracle.topics.adjectives import SUSPENDED
from engine.oracle.topics.nouns import head, in_place, qualifiers
from engine.oracle.topics.player_facts import LIFE, controlled
from engine.oracle.topics.references import IT, THEM, single

_FALLBACK = 5


def _leading(measure: Amount) -> Filter:
    return filters.Ranks(measure, ">=", filters.EVERYONE)


player_fact.add("controls the most $", _leading, controlled, penalty=_FALLBACK)
single.means(
    "the player with the most life [or tied for most life]", refs.All(every(filters.PLAYER, _leading(LIFE))), _FALLBACK
)
single.add(
    "the player who controls the most $",
    lambda measure: refs.All(every(filters.PLAYER, _leading(measure))),
    controlled,
    penalty=_FALLBACK,
)

_those: Rule[Filter] = mapped(
    "those $",
    lambda kind: every(kind.filter, filters.Is(refs.Pronoun(_telling(kind), True))) if kind.plural else None,
    head,
)


def _telling(kind: Noun) -> Filter:
    return every(*[part for part in filters.conjuncts(kind.filter) if part != filters.PERMANENT] or [filters.PERMANENT])


single.add("(one|either) of $", refs.Choose, _those, penalty=_FALLBACK)
single.means("either of them", refs.Choose(every(filters.PERMANENT, filters.Is(THEM))), _FALLBACK)
single.add("each of $ $", lambda group, more: refs.All(every(group, *more)), _those, qualifiers, penalty=_FALLBACK)
single.means("target commander", refs.Target(every(filters.PERMANENT, filters.Status("commander"))), _FALLBACK)
clause.add(
    "each $ is sacrificed by its controller",
    lambda kind: flow.By(
        filters.EVERYONE, actions.Sacrifice(refs.All(every(kind.filter, filters.ControlledBy(refs.ACTOR))))
    ),
    noun,
    penalty=_FALLBACK,
)

noun.add(
    "$ or suspended card",
    lambda kind: None if kind.plural else Noun(either(kind.filter, SUSPENDED)),
    head,
    penalty=_FALLBACK,
)
noun.add(
    "$ $ or suspended card",
    lambda kind, more: None if kind.plural else Noun(either(every(kind.filter, *more), SUSPENDED)),
    head,
    qualifiers,
    penalty=_FALLBACK,
)
qualifier.means("you own or control", either(filters.OwnedBy(refs.YOU), filters.YOURS), _FALLBACK)
qualifier.add(
    "that's both $ and $", lambda *colors: every(*map(filters.HasColor, colors)), color, color, penalty=_FALLBACK
)
how_many.means("that number of", amounts.ThatMuch(), _FALLBACK)

single.add("any target that $", lambda said: refs.Target(every(filters.ANY_TARGET, said)), fact, penalty=_FALLBACK + 1)
single.add(
    "$ $ equal to $",
    lambda cards, where, count: (
        refs.Choose(every(cards.filter, in_place(where)), count, count)
        if cards.plural and filters.CARD in filters.conjuncts(cards.filter)
        else None
    ),
    head,
    mapped("from $", lambda where: where, place),
    amount,
    penalty=_FALLBACK,
)
single.means(
    "a card from your hand or the top card of your library",
    refs.Choose(either(filters.cards_in(Zone.HAND, refs.YOU), filters.Is(refs.TopCards(refs.YOU)))),
    _FALLBACK,
)

_ALLIED = filters.Shares("controller", IT)
single.add(
    "another target $ with the same controller", lambda kind: refs.Target(every(kind.filter, _ALLIED), other=True), head
)
single.add(
    "each other $ with the same controller", lambda kind: refs.All(every(kind.filter, _ALLIED, filters.OTHER)), head
)
