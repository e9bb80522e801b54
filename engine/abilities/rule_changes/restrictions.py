"""Restrictions, requirements and allowances."""

from typing import Literal

from engine.abilities.node import Effect, Filter, RuleChange
from engine.abilities.terms import Verb


class Cant(RuleChange):
    """The subject can't do this, to anything or to what fits."""

    verb: Verb
    to: Filter | None = None


class CantBe(RuleChange):
    """This can't be done to the subject, by anything or by what fits."""

    verb: Verb
    by: Filter | None = None


class AsThough(RuleChange):
    """609.4"""

    what: Literal["it had flash", "it had no defender", "it had haste", "it were unblocked"]


class Must(RuleChange):
    """The subject attacks or blocks if able (508.1d, 509.1c)."""

    verb: Verb
    to: Filter | None = None


class MustBeBlocked(RuleChange): ...


class BlockerCount(RuleChange):
    """How many creatures may block the subject, if any do."""

    least: int = 1
    most: int | None = None


class ExtraBlocks(RuleChange):
    count: int | None
    """None is any number."""


class Company(RuleChange):
    """The subject can attack or block only alone, or only with others."""

    verb: Verb
    alone: bool


class CombatTax(RuleChange):
    """508.1h, 509.1d"""

    verb: Verb
    to: Filter | None
    cost: Effect


class AssignsDamage(RuleChange):
    by: Literal["nothing", "toughness"]


class StaysTapped(RuleChange):
    """Doesn't untap during its controller's untap step."""

    optional: bool = False


class Enchant(RuleChange):
    """702.5a"""

    host: Filter


class CounterLimit(RuleChange):
    kind: str
    most: int


class HandSize(RuleChange):
    change: int | None
    """None is no maximum."""


class ExtraLands(RuleChange):
    count: int
