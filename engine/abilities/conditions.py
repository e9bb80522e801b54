"""Tests of the game."""

from engine.abilities import amounts, refs
from engine.abilities.filters import Comparison
from engine.abilities.node import Amount, Condition, Filter, Ref
from engine.abilities.terms import Step


class AllOf(Condition):
    conditions: tuple[Condition, ...]


class AnyOf(Condition):
    conditions: tuple[Condition, ...]


class Untrue(Condition):
    condition: Condition


class Fits(Condition):
    """One of the objects or players fits the filter."""

    what: Ref
    filter: Filter


class ForSome(Condition):
    """The condition holds with one of them as `refs.EACH`."""

    what: Ref
    condition: Condition


class Holds(Condition):
    left: Amount
    comparison: Comparison
    right: Amount


class Did(Condition):
    """ "If you do": the last instruction was chosen and could be followed (118.12)."""


class HadEarlierTurn(Condition):
    """This isn't the first turn of the game."""


class Timing(Condition):
    """A condition that waiting can make true."""


class During(Timing):
    steps: tuple[Step, ...] | None = None
    whose: Filter | None = None
    first: bool = False
    """Only until some other step has begun this turn, so not in an extra combat (506.7d)."""


class SorceryTiming(Timing):
    """307.5"""


class InstantTiming(Timing):
    """304.5: the player has priority."""


class CouldBeginCasting(Timing):
    """702.62a"""


class ItIs(Condition):
    time: str
    """ "day" or "night" (731)."""


def exists(what: Filter, comparison: Comparison = ">=", count: Amount = 1) -> Condition:
    return Holds(amounts.Count(refs.All(what)), comparison, count)


def all_of(*each: Condition) -> Condition:
    return each[0] if len(each) == 1 else AllOf(each)


def both(first: Condition | None, second: Condition) -> Condition:
    return second if first is None else AllOf((first, second))


DID = Did()
