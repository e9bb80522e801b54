"""The top of a library, and turning cards over from there until one fits."""

from engine.abilities import actions, amounts, filters, refs
from engine.abilities.filters import CARD
from engine.abilities.node import Amount, Effect, Ref
from engine.abilities.piles import Dig
from engine.abilities.terms import Zone
from engine.oracle.grammar import Rule, mapped, maybe, table
from engine.oracle.phrases import (
    Noun,
    action,
    amount,
    how_many,
    noun,
    thing,
)
from engine.oracle.topics.moving import library
from engine.oracle.topics.numbers import rounding

thing.means("the top card", refs.TopCards(refs.ACTOR), penalty=2)
thing.add("the top $ cards", lambda count: refs.TopCards(refs.ACTOR, count), how_many, penalty=2)
_cards_from_top: Rule[Amount] = mapped("$ card*", lambda count: count, how_many)
_cards_from_top.add("[a number of] cards equal to $", lambda count: count, amount)
thing.add("$ from the top of $", lambda count, owner: refs.TopCards(owner, count), _cards_from_top, library)
thing.add("[a number of] cards from the top of $ equal to $", refs.TopCards, library, amount)
thing.means("the top card of that library", refs.TopCards(refs.Pronoun(filters.PLAYER)))
thing.add("the top $ cards of that library", lambda count: refs.TopCards(refs.Pronoun(filters.PLAYER), count), how_many)
_LIBRARY_SIZE = amounts.Count(refs.All(filters.cards_in(Zone.LIBRARY)))
thing.add(
    "the top half of (their|your) library $",
    lambda up: refs.TopCards(refs.ACTOR, amounts.Half(_LIBRARY_SIZE, up)),
    rounding,
)
action.add("mill* half (their|your) library $", lambda up: actions.Mill(amounts.Half(_LIBRARY_SIZE, up)), rounding)


def _dig(exile: bool, owner: Ref, again: bool, count: Amount, kind: Noun) -> Effect | None:
    return Dig(owner, kind.filter, count, exile) if exile == again and CARD in filters.conjuncts(kind.filter) else None


_turns_over = table({"reveal*": False, "exile*": True})
action.add(
    "$ cards from the top of $ until (you|they|that player) $ $ $",
    _dig,
    _turns_over,
    library,
    _turns_over,
    how_many,
    noun,
)
action.add(
    "$ cards from the top of $ until $ $ (is|are) $",
    lambda exile, owner, count, kind, again: _dig(exile, owner, again, count, kind),
    _turns_over,
    library,
    how_many,
    noun,
    table({"revealed": False, "exiled": True}),
)

action.add(
    "$ cards from the top of $ until (you|they|that player) $ a number of $ equal to $",
    lambda exile, owner, again, kind, count: _dig(exile, owner, again, count, kind),
    _turns_over,
    library,
    _turns_over,
    noun,
    amount,
)


thing.add(
    "all but the bottom $ card* of their library",
    lambda count: refs.TopCards(refs.ACTOR, amounts.Sum((_LIBRARY_SIZE, amounts.times(-1, count or 1)))),
    maybe(how_many),
)
