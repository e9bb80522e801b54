"""Trigger events in which objects change zones."""

from engine.abilities import conditions, filters, patterns, refs
from engine.abilities.node import Filter, Pattern
from engine.abilities.patterns import Does, Moves
from engine.abilities.terms import Verb, Zone
from engine.oracle.grammar import Rule, list_of, mapped
from engine.oracle.phrases import Place, any_such, place, whose
from engine.oracle.topics.events import DOER, happening

_zone: Rule[Place] = Rule[Place]().include(place)
_zone.means("[its owner's|their owners'|a player's] hand*", Place(Zone.HAND), penalty=-1)
_zone.means("(its owner's|their owners'|a player's) graveyard*", Place(Zone.GRAVEYARD), penalty=-1)
_zone.means("their library", Place(Zone.LIBRARY), penalty=-1)
_zones = list_of(_zone, "(or|and/or)")


def _owner(*places: Place) -> Filter | None:
    owner = next((one.owner for one in places if one.owner), None)
    if isinstance(owner, refs.All):
        return None if owner.filter == filters.PLAYER else owner.filter
    return owner and filters.Is(owner)


def _moves(origins: tuple[Place, ...], to: Place) -> Pattern:
    return patterns.any_of(*(Moves(DOER, origin.zone, to.zone, _owner(to, origin)) for origin in origins))


_put: Rule[Place] = mapped("(is|are|'s) (put into|returned to) $", lambda where: where, _zone)
_put.means("(is|are) exiled", Place(Zone.EXILE))
happening.add("$ from $", lambda to, origins: _moves(origins, to), _put, _zones)
happening.add("$ from anywhere", lambda to: Moves(DOER, None, to.zone, _owner(to)), _put)
happening.add("$", lambda to: Moves(DOER, None, to.zone, _owner(to)), _put, penalty=1)
happening.add(
    "$ from anywhere other than the battlefield",
    lambda to: Moves(DOER, None, to.zone, _owner(to), not_from=Zone.BATTLEFIELD),
    _put,
)
happening.add(
    "leave* $",
    lambda origin: Moves(DOER, origin.zone, None, _owner(origin)) if origin.zone is Zone.GRAVEYARD else None,
    place,
)
happening.means("leave* the battlefield without dying", Moves(DOER, Zone.BATTLEFIELD, not_to=Zone.GRAVEYARD))
happening.add(
    "die* under $ control", lambda who: in_state(patterns.dies(DOER), filters.ControlledBy(who)), whose, penalty=1
)
happening.means(
    "(is|are) sacrificed or destroyed",
    patterns.any_of(Does(Verb.SACRIFICE, subject=DOER), Does(Verb.DESTROY, subject=DOER)),
)
happening.means("(is|are) milled", Does(Verb.MILL, subject=DOER))
happening.means("(is|are) sacrificed", Does(Verb.SACRIFICE, subject=DOER))
happening.means("(is|are) destroyed", Does(Verb.DESTROY, subject=DOER))
happening.means("(is|are) countered", Does(Verb.COUNTER, subject=DOER))

_ENTERS = "enter* [the battlefield]"
happening.add(f"{_ENTERS} from $", lambda origins: _moves(origins, Place(Zone.BATTLEFIELD)), _zones)
happening.add(
    f"{_ENTERS} from anywhere other than $",
    lambda origin: Moves(DOER, to=Zone.BATTLEFIELD, not_from=origin.zone) if origin.zone is Zone.HAND else None,
    place,
)
_as_it_enters: Rule[Filter] = mapped("under $ control", filters.ControlledBy, whose)
_as_it_enters.means("tapped", filters.Status("tapped")).means("untapped", filters.Not(filters.Status("tapped")))
_as_it_enters.means("attacking", filters.Status("attacking")).means("transformed", filters.Status("transformed"))
_as_it_enters.add("attached to $", filters.AttachedTo, any_such)


def in_state(happened: Pattern, state: Filter) -> Pattern:
    """The event, if its subject is like this right afterwards."""
    return patterns.While(happened, conditions.Fits(refs.Bound("subject"), state))


happening.add(f"{_ENTERS} $", lambda state: in_state(patterns.enters(DOER), state), _as_it_enters)
happening.add(
    "transform* into $",
    lambda what: in_state(Does(Verb.TRANSFORM, subject=DOER), filters.ANYTHING if what == filters.ITSELF else what),
    any_such,
)
