"""Moving cards between zones."""

from dataclasses import replace

from engine.abilities import actions, filters, flow, refs
from engine.abilities.actions import Arrival, Put
from engine.abilities.filters import every
from engine.abilities.node import Amount, Effect, Filter, Ref
from engine.abilities.terms import EVERYWHERE, Zone
from engine.oracle.grammar import Rule, flag, mapped, maybe, run_of
from engine.oracle.phrases import (
    Destination,
    action,
    amount,
    counters,
    destination,
    how_many,
    noun,
    objects,
    per,
    place,
    sentence,
    thing,
    whose,
)
from engine.oracle.topics.numbers import scaled
from engine.oracle.topics.references import quantity
from engine.oracle.topics.words import ordinal

_detail: Rule[Arrival] = Rule()
_detail.means("tapped", Arrival(tapped=True)).means("[and] transformed", Arrival(transformed=True))
_detail.means("[and] attacking", Arrival(attacking=True)).means("face down", Arrival(face_down=True))
_detail.add(
    "[and] attacking $",
    lambda whom: Arrival(attacking=True, defender=whom) if isinstance(whom, refs.Pronoun) else None,
    thing,
)
_detail.means("under your control", Arrival())
_detail.means(
    "under (its owner's|their owners'|their owner's|his owner's|her owner's) control", Arrival(under_owner=True)
)
_detail.add("attached to $", lambda host: Arrival(attached_to=host), objects)
_detail.add("[and] with $ on (it|them|each of them)", lambda held: Arrival(counters=(held,)), counters)


def _merged(details: tuple[Arrival, ...]) -> Arrival:
    return Arrival(**{name: value for one in details for name, value in one.parts.items() if value})


arrival: Rule[Arrival] = mapped("$", _merged, run_of(_detail))
OWNERS = "(its owner's|their owners'|their owner's|your|their|that player's|his owner's|her owner's)"
_ANY_ORDER = "[in any order]"
destination.add(
    "(to|onto) the battlefield $", lambda how: Destination(Zone.BATTLEFIELD, how or actions.PLAINLY), maybe(arrival)
)
destination.means(f"(to|into) {OWNERS} hand*", Destination(Zone.HAND))
destination.means(f"(to|into) {OWNERS} graveyard*", Destination(Zone.GRAVEYARD))
destination.means(
    f"(on top of {OWNERS} (library|libraries)|back on top|on top) {_ANY_ORDER}", Destination(Zone.LIBRARY)
)
destination.means(
    f"on the bottom [of {OWNERS} (library|libraries)] {_ANY_ORDER}", Destination(Zone.LIBRARY, position=-1)
)
destination.means(
    f"on the bottom [of {OWNERS} library] in a random order", Destination(Zone.LIBRARY, position=-1, random_order=True)
)
destination.add(
    f"into {OWNERS} library $ from the top", lambda nth: Destination(Zone.LIBRARY, position=nth - 1), ordinal
)


def is_located(what: Ref) -> bool:
    """A choice of cards needs a zone to be made from."""
    return (
        not isinstance(what, refs.Described)
        or filters.zones_of(what.filter) != EVERYWHERE
        or any(isinstance(part, filters.Is) for part in filters.conjuncts(what.filter))
    )


movable: Rule[tuple[Ref, Zone | None]] = mapped("$", lambda what: (what, None) if is_located(what) else None, objects)
movable.add(
    "$ from $",
    lambda what, where: None if isinstance(what, refs.Described | refs.Several) else (what, where.zone),
    objects,
    place,
)


def put(moved: tuple[Ref, Zone | None], to: Destination) -> Put:
    return Put(moved[0], to.zone, to.how, to.position, to.random_order, moved[1])


action.add("(put*|return*) $ $", put, movable, destination)
action.add("(put*|return*) $ $", lambda to, moved: put(moved, to), destination, movable, penalty=1)
action.add(
    "exile* $ $",
    lambda moved, how: put(moved, Destination(Zone.EXILE, how or actions.PLAINLY)),
    movable,
    maybe(arrival),
)
action.add("exile* $ until ~ leaves the battlefield", actions.ExileUntilThisLeaves, objects)
action.add("destroy* $", actions.Destroy, objects)
sentence.means(
    "(it|they|that creature|a creature destroyed this way|creatures destroyed this way) can't be regenerated",
    actions.NoRegeneration(),
    penalty=-3,
)


def among(what: Ref, *more: Filter) -> Ref:
    """A choice, or "all", narrowed to what the verb implies."""
    if isinstance(what, refs.Several):
        return refs.Several(tuple(among(part, *more) for part in what.refs))
    return replace(what, filter=every(what.filter, *more)) if isinstance(what, refs.Choose | refs.All) else what


def times_as_many(what: Ref, times: Amount | None) -> Ref | None:
    if times is None:
        return what
    return (
        replace(what, least=scaled(what.least, times), most=scaled(what.least, times))
        if isinstance(what, refs.Choose) and what.least == what.most
        else None
    )


def _discard(what: Ref, at_random: bool | None, times: Amount | None) -> Effect | None:
    cards = times_as_many(among(what, *filters.conjuncts(filters.cards_in(Zone.HAND))), times)
    if isinstance(what, refs.All) and filters.InZone(Zone.HAND) in filters.conjuncts(what.filter):
        cards = what
    if at_random:
        cards = replace(cards, random=True) if isinstance(cards, refs.Choose) else None
    return cards and actions.Discard(cards)


action.add(
    "sacrifice* $ [of their choice|of your choice] $",
    lambda what, times: (
        (things := times_as_many(among(what, filters.ControlledBy(refs.ACTOR)), times)) and actions.Sacrifice(things)
    ),
    objects,
    maybe(per),
)
action.add("discard* $ $ $", _discard, objects, flag("at random"), maybe(per))

card_count: Rule[Amount] = Rule()
"""three cards, a card for each Elf"""
card_count.add("$ [additional] card* $", scaled, how_many, maybe(per))
card_count.add("[a number of] cards equal to $", lambda count: count, amount)
card_count.means("another card", 1)
action.add("draw* $", actions.Draw, card_count)
action.add("mill* $", actions.Mill, card_count)
action.add("(scry|scries) $", actions.Scry, how_many)
action.add("surveil* $", lambda count: actions.Scry(count, surveil=True), how_many)
action.add("reveal* $", lambda what: actions.Reveal(what) if is_located(what) else None, objects)
action.means("reveal* ~ from your hand", actions.Reveal(refs.THIS))
action.add("look* at $", lambda what: actions.Select(what) if is_located(what) else None, objects)
action.means("shuffle*", actions.Shuffle())
action.add("shuffle* $ library", actions.Shuffle, whose)
action.add(
    f"shuffle* $ into {OWNERS} (library|libraries)",
    lambda moved: (
        flow.then(Put(moved[0], Zone.LIBRARY, origin=moved[1]), actions.Shuffle())
        if isinstance(moved[0], refs.All) and filters.OwnedBy in map(type, filters.conjuncts(moved[0].filter))
        else None
    ),
    movable,
)


def _search(library: Ref, count: tuple[Amount, Amount | None], wanted: Filter) -> Effect | None:
    return actions.Search(wanted, *count, library) if filters.CARD in filters.conjuncts(wanted) else None


action.add(
    "search* $ library for $ $",
    lambda library, count, described: _search(library, count, described.filter),
    whose,
    quantity,
    noun,
)
