"""Moving cards between zones."""

from dataclasses import replace

from engine.abilities import actions, filters, flow, refs
from engine.abilities.actions import Arrival, Put
from engine.abilities.actions.zones import ShuffleIn
from engine.abilities.filters import every
from engine.abilities.node import Amount, Effect, Filter, Ref, find
from engine.abilities.terms import EVERYWHERE, IN_GRAVEYARD, Zone
from engine.oracle.grammar import Rule, flag, list_of, mapped, maybe, run_of, table
from engine.oracle.phrases import (
    Destination,
    Noun,
    action,
    amount,
    counters,
    destination,
    how_many,
    objects,
    per,
    place,
    player,
    sentence,
    thing,
    whose,
)
from engine.oracle.topics.nouns import head, in_place
from engine.oracle.topics.numbers import scaled
from engine.oracle.topics.words import ordinal

_detail: Rule[Arrival] = Rule()
_detail.means("face up", Arrival()).means("face down and tapped", Arrival(tapped=True, face_down=True))
_detail.means("under an opponent's control", Arrival(controller=refs.Choose(filters.OPPONENT)))
_detail.add("under the control of $", lambda who: Arrival(controller=who), player, penalty=1)
_detail.means("tapped", Arrival(tapped=True)).means("[and] (transformed|converted)", Arrival(transformed=True))
_detail.means("[and] attacking", Arrival(attacking=True)).means("face down", Arrival(face_down=True))
_detail.add(
    "[and] attacking $",
    lambda whom: Arrival(attacking=True, defender=whom) if find(whom, refs.Pronoun) else None,
    thing,
)
_detail.add(
    "under $ control", lambda who: None if isinstance(who, refs.OwnerOf | refs.All) else Arrival(controller=who), whose
)
_detail.means(
    "under (its owner's|their owners'|their owner's|his owner's|her owner's) control", Arrival(under_owner=True)
)
_detail.add("attached to $", lambda host: Arrival(attached_to=host), thing)
_detail.add("[and] with $ on (it|them|each of them)", lambda held: Arrival(counters=held), list_of(counters, "and"))


def _merged(details: tuple[Arrival, ...]) -> Arrival:
    return Arrival(**{name: value for one in details for name, value in one.parts.items() if value})


arrival: Rule[Arrival] = mapped("$", _merged, run_of(_detail))
OWNERS = (
    "(its owner's|their owners'|their owner's|your|their|that player's|his owner's|her owner's|that card's owner's)"
)
"""A card can go only to its owner's zones (400.3), so these all mean the same."""
LIBRARY = f"({OWNERS} (library|libraries)|that library|the library)"
library: Rule[Ref] = mapped("$ library", lambda owner: owner, whose)
"""A library, as its owner."""
library.means("that library", refs.Pronoun(filters.PLAYER))
destination.add(
    "(to|onto) the battlefield $", lambda how: Destination(Zone.BATTLEFIELD, how or actions.PLAINLY), maybe(arrival)
)
destination.means(f"(to|into) {OWNERS} hand*", Destination(Zone.HAND))
destination.means(f"(to|into) {OWNERS} graveyard*", Destination(Zone.GRAVEYARD))
_position: Rule[int] = Rule()
_position.means(f"([back] on top [of {LIBRARY}]|on the top of {LIBRARY})", 0)
_position.means(f"on the bottom [of {LIBRARY}]", -1)
_position.add(f"[into {LIBRARY}] $ from the top", lambda nth: nth - 1, ordinal)
destination.add("$ [in any order]", lambda position: Destination(Zone.LIBRARY, position=position), _position)
destination.add(
    "$ in a random order", lambda position: Destination(Zone.LIBRARY, position=position, random_order=True), _position
)
destination.means("back [in any order]", Destination(Zone.LIBRARY))
destination.means("into exile", Destination(Zone.EXILE))
destination.means("(to|into) the command zone", Destination(Zone.COMMAND))

_TOP, _BOTTOM = Destination(Zone.LIBRARY), Destination(Zone.LIBRARY, position=-1)
_either_place: Rule[tuple[Destination, Destination]] = Rule()
_either_place.means(f"on [(their|your) choice of|either] the top or [the] bottom of {LIBRARY}", (_TOP, _BOTTOM))
_either_place.means(f"into {OWNERS} hand or graveyard", (Destination(Zone.HAND), Destination(Zone.GRAVEYARD)))
_either_place.add(
    "$ or $", lambda one, other: (one, other) if other.how == actions.PLAINLY else None, destination, destination
)


def is_located(what: Ref) -> bool:
    """A choice of cards needs a zone to be made from."""
    if isinstance(what, refs.Several):
        return all(map(is_located, what.refs))
    if isinstance(what, refs.Described) and filters.zones_of(what.filter) == IN_GRAVEYARD:
        # "With a counter on it" then says how it arrives, since a card in a graveyard has none (122.2).
        return not any(isinstance(part, filters.HasCounters) for part in filters.conjuncts(what.filter))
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
    "(put*|return*) $ $",
    lambda moved, places: replace(put(moved, places[0]), or_to=(places[1].zone, places[1].position)),
    movable,
    _either_place,
)
action.add(
    "(put*|return*) $ $ from $",
    lambda what, to, where: (
        put((among(what, in_place(where)), None if isinstance(what, refs.Described) else where.zone), to)
        if not isinstance(what, refs.Target | refs.Several)
        else None
    ),
    objects,
    destination,
    place,
    penalty=1,
)
action.add(
    f"put* $ into {LIBRARY} just beneath the top $ cards of that library",
    lambda moved, depth: replace(put(moved, _TOP), position=depth),
    movable,
    how_many,
)
action.add(
    "exile* $ $",
    lambda moved, how: put(moved, Destination(Zone.EXILE, how or actions.PLAINLY)),
    movable,
    maybe(arrival),
)
action.add("exile* $ until ~ leaves the battlefield", actions.ExileUntilThisLeaves, objects)
action.add(
    "exile* $ until $ leaves the battlefield",
    lambda what, holder: actions.ExileUntilThisLeaves(what, holder) if isinstance(holder, refs.Target) else None,
    objects,
    objects,
)
action.add("exile* $ until (it|he|she) leaves the battlefield", actions.ExileUntilThisLeaves, objects, penalty=1)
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


def _once_for_each(move: Put, times: Amount) -> Effect | None:
    if isinstance(move.what, refs.TopCards):
        return replace(move, what=replace(move.what, count=scaled(move.what.count, times)))
    return (what := times_as_many(move.what, times)) and replace(move, what=what)


action.add(
    "(put*|return*) $ $ $",
    lambda moved, to, times: _once_for_each(put(moved, to), times),
    movable,
    destination,
    per,
    penalty=1,
)
action.add(
    "exile* $ $ $",
    lambda moved, how, times: _once_for_each(put(moved, Destination(Zone.EXILE, how or actions.PLAINLY)), times),
    movable,
    maybe(arrival),
    per,
    penalty=1,
)
action.add(
    "choose* $ $",
    lambda what, times: (many := times_as_many(what, times)) and actions.Select(many) if is_located(what) else None,
    objects,
    per,
    penalty=1,
)


def _spared(moved: tuple[Ref, Zone | None], to: Destination, kinds: Noun) -> Effect | None:
    exception = filters.Not(kinds.filter)
    return put((among(moved[0], exception), moved[1]), to) if isinstance(moved[0], refs.All) else None


action.add("return* $ $ except for $", _spared, movable, destination, head)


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
action.add("shuffle* $ (library|libraries)", actions.Shuffle, whose)


def _shuffle_in(moved: tuple[Ref, Zone | None], whose_library: Ref | None) -> Effect:
    return ShuffleIn(Put(moved[0], Zone.LIBRARY, random_order=True, origin=moved[1]), whose_library)


_into_library: Rule[tuple[Ref | None]] = Rule()
_into_library.means("into your library", (refs.YOU,)).means("into their library", (refs.ACTOR,))
_into_library.means(
    "into (its owner's|their owners'|their owner's|that player's|his owner's|her owner's|that) (library|libraries)",
    (None,),
)
action.add("shuffle* $ $", lambda moved, into: _shuffle_in(moved, into[0]), movable, _into_library)
action.add(
    "shuffle* $ $ from $",
    lambda what, into, where: None if isinstance(what, refs.Described) else _shuffle_in((what, where.zone), into[0]),
    objects,
    _into_library,
    place,
)


def _exchange_zones(one: Zone, other: Zone) -> Effect:
    """701.12d"""
    puts = (
        Put(refs.All(filters.cards_in(origin)), to, random_order=True) for origin, to in ((one, other), (other, one))
    )
    return flow.Together(tuple(puts))


_own_zone = table({"hand": Zone.HAND, "graveyard": Zone.GRAVEYARD, "library": Zone.LIBRARY})
action.add("exchange your $ and $", _exchange_zones, _own_zone, _own_zone)
action.add(
    "return* from $ $ $",
    lambda where, to, what: (
        put((replace(what, filter=every(what.filter, in_place(where))), None), to)
        if isinstance(what, refs.Described)
        else None
    ),
    place,
    destination,
    objects,
)
