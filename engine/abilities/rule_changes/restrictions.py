"""Restrictions, requirements and allowances."""

from typing import Literal

from engine.abilities.node import Amount, Effect, Filter, Ref, RuleChange
from engine.abilities.terms import Verb


class Cant(RuleChange):
    """The subject can't do this, to anything or to what fits."""

    verb: Verb
    to: Filter | None = None


class CantBe(RuleChange):
    """This can't be done to the subject, by anything or by what fits."""

    verb: Verb
    by: Filter | None = None


class TurnLimit(RuleChange):
    """The subject can't do this more than so many times each turn."""

    verb: Verb
    most: int


class CantBeMadeTo(RuleChange):
    """Such spells and abilities can't cause the subject to do this."""

    verb: Verb
    cause: Filter
    to: Filter | None = None


class CantEnter(RuleChange):
    """The subject cards can't enter the battlefield from where they are."""


class CantGetCounters(RuleChange):
    kind: str | None = None


class Disregards(RuleChange):
    """A keyword doesn't stop this from being done by the subject, or to it if `passive` (609.4)."""

    verb: Verb
    keyword: str
    other: Filter | None = None
    passive: bool = False
    granted_here: bool = False
    """Only the instance that the same source grants (702.16n)."""


class AsThough(RuleChange):
    """609.4"""

    what: Literal[
        "it had flash", "it had no defender", "it had haste", "it were unblocked", "it could attack with haste",
        "it could block untapped",
    ]  # fmt: skip


class Must(RuleChange):
    """The subject attacks or blocks if able (508.1d, 509.1c)."""

    verb: Verb
    to: Filter | None = None


class MustBlockEach(RuleChange):
    """One requirement for each attacker."""


class MustAttackWith(RuleChange):
    """The subject player attacks with at least one creature if able."""


class Goaded(RuleChange):
    """701.15b. The goader is the effect's controller."""


class IsGoaded(Filter): ...


class BlockedByAll(RuleChange):
    """All creatures able to block the subject do so."""


class MustBeBlocked(RuleChange):
    by: Filter | None = None


class CombatLimit(RuleChange):
    """No more than so many of the subject creatures can attack or block, at all or what fits."""

    verb: Verb
    most: int
    to: Filter | None = None
    each_player: bool = False


class Declares(RuleChange):
    """This player makes the declaration of attackers or blockers."""

    verb: Verb
    player: Ref


class Escort(RuleChange):
    """The subject can't attack or block unless so many other such creatures do too."""

    verb: Verb
    others: Filter
    least: int = 1


class BlockerCount(RuleChange):
    """How many creatures may block the subject, if any do."""

    least: int = 1
    most: int | None = None


class ExtraBlocks(RuleChange):
    count: Amount | None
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
    passive: bool = False
    """Whether the subject is the one blocked."""


class AssignsDamage(RuleChange):
    by: Literal["nothing", "toughness"]


class StaysTapped(RuleChange):
    """Doesn't untap during its controller's untap step."""

    optional: bool = False
    whose: Ref | None = None
    """Only in these players' untap steps."""


class AsTheyUntap(RuleChange):
    """Done as the subject player untaps their permanents (502.3)."""

    effect: Effect


class UntapLimit(RuleChange):
    """The subject player can't untap more than so many such permanents during their untap step."""

    what: Filter
    most: int


class UntapsOneType(RuleChange):
    """The subject player picks one of the types, and untaps only those in their untap step."""

    types: tuple[str, ...]


class UntapsWithOthers(RuleChange):
    """The subject untaps during the untap step of each player but the effect's controller."""


class SurvivesWithoutLife(RuleChange):
    """704.5a doesn't apply to the subject."""


class NoLegendRule(RuleChange):
    """704.5j doesn't apply to the subject."""


class Enchant(RuleChange):
    """702.5a"""

    host: Filter


class CounterLimit(RuleChange):
    kind: str
    most: int


class HandSize(RuleChange):
    change: Amount | None
    """None is no maximum."""
    sets: bool = False


class ExtraLands(RuleChange):
    count: int
