"""Whole hands and graveyards, cards at random, and how many cards are drawn."""

from engine.abilities import actions, amounts, filters, refs
from engine.abilities.card_actions import DrawUpTo
from engine.abilities.filters import CARD, cards_in, every
from engine.abilities.node import Amount, Ref
from engine.abilities.piles import MovedFrom
from engine.abilities.terms import Verb, Zone
from engine.oracle.grammar import list_of, table
from engine.oracle.phrases import action, amount, each, how_many, number, thing, whose
from engine.oracle.topics.moving import card_count
from engine.oracle.topics.numbers import rounding

_zone = table({"hand*": Zone.HAND, "graveyard*": Zone.GRAVEYARD, "(library|libraries)": Zone.LIBRARY})


def _discard(count: Amount) -> actions.Discard:
    return actions.Discard(refs.Choose(cards_in(Zone.HAND), count, count))


def _all_in(owner: Ref, zones: tuple[Zone, ...]) -> Ref:
    return refs.All(every(CARD, filters.either(*map(filters.InZone, zones)), filters.OwnedBy(owner)))


thing.add("[all [the] cards (in|from)] $ $", _all_in, whose, list_of(_zone, "and", least=2), penalty=1)
thing.add("[all] the cards (in|from) $ $", lambda owner, zone: refs.All(cards_in(zone, owner)), whose, _zone)
thing.add("$ library", lambda owner: refs.All(cards_in(Zone.LIBRARY, owner)), whose, penalty=4)
thing.means("(each graveyard|all cards from all graveyards)", refs.All(every(CARD, filters.InZone(Zone.GRAVEYARD))), 2)
thing.means("all [the] cards (they|you) exiled this way", MovedFrom(Zone.EXILE), penalty=-1)
thing.means("each card (they|you) exiled this way", MovedFrom(Zone.EXILE), penalty=-1)
each.add(
    "card* exiled from (their|your|a|that player's) $ this way",
    lambda zone: amounts.Count(MovedFrom(Zone.EXILE, zone)),
    _zone,
)


card_count.add("that many cards plus $", lambda more: amounts.Sum((amounts.ThatMuch(), more)), number)
card_count.add("that many cards minus $", lambda fewer: amounts.Sum((amounts.ThatMuch(), -fewer)), number)
card_count.add("half $ cards $", amounts.Half, how_many, rounding)
card_count.means("as many cards as (they|you) discarded this way", amounts.AmountThisWay(Verb.DISCARD))
action.add(
    "reveal* a number of cards from (their|your) hand equal to $",
    lambda count: actions.Reveal(refs.Choose(cards_in(Zone.HAND), count, count)),
    amount,
)
action.add("draw* up to $ card*", DrawUpTo, how_many)
action.add(
    "discard* [a number of] cards equal to $",
    _discard,
    amount,
    penalty=1,
)
_HAND_SIZE = amounts.Count(refs.All(cards_in(Zone.HAND)))
action.add(
    "discard* half the cards in (their|your) hand $",
    lambda up: _discard(amounts.Half(_HAND_SIZE, up)),
    rounding,
)
