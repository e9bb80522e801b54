"""Permissions, restrictions, requirements and cost changes (613.11). Each is about its effect's subject."""

from typing import Literal

from engine.abilities import refs
from engine.abilities.mana import ManaCost
from engine.abilities.node import Amount, Condition, Effect, Filter, Pattern, Ref, RuleChange, Trait
from engine.abilities.terms import Verb


class Cant(RuleChange):
    """The subject can't do this, to anything or to what fits."""

    verb: Verb
    to: Filter | None = None


class CantBe(RuleChange):
    """This can't be done to the subject, by anything or by what fits."""

    verb: Verb
    by: Filter | None = None


class CantActivate(RuleChange):
    """The subject's activated abilities can't be activated by these players."""

    player: Ref
    even_mana: bool = True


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


class SpellLimit(RuleChange):
    spells: Filter
    most: int


class Way(RuleChange):
    """Another way to cast the subject (118.9), from wherever it could otherwise be cast."""

    name: str
    costs: tuple[Effect, ...] | None = None
    """What is paid rather than the mana cost. None keeps the mana cost."""
    extra: tuple[Effect, ...] = ()
    face_down: bool = False
    face: int | None = None
    traits: tuple[Trait, ...] = ()
    """What is true of a spell cast this way, and of the permanent that it becomes."""


class MayPlay(RuleChange):
    """The subject cards may be played from the zone that they are in (601.3)."""

    player: Ref = refs.YOU
    lands: bool = True
    spells: bool = True
    way: Way | None = None


class CastOnlyIf(RuleChange):
    condition: Condition


class ExtraCost(RuleChange):
    """118.8"""

    costs: tuple[Effect, ...]
    name: str = ""
    optional: bool = False
    repeats: bool = False


class Splice(RuleChange):
    """702.47"""

    onto: Filter
    costs: tuple[Effect, ...]


class CostChange(RuleChange):
    """601.2f. The subject is a spell, or an ability on the stack."""

    mana: ManaCost
    less: bool
    times: Amount = 1


class MinimumCost(RuleChange):
    mana: int


class PayWith(RuleChange):
    """Convoke and its kin: each object tapped or exiled pays for one mana."""

    name: str
    what: Filter
    exile: bool = False
    colored: bool = False


class BeginsInPlay(RuleChange):
    """103.6a"""

    effect: Effect
    unless_starting: bool = False


class Silence(RuleChange):
    """Such events don't cause the subject's abilities to trigger."""

    event: Pattern


class Echo(RuleChange):
    """The subject's abilities trigger an additional time (603.2d), on any event or on such events."""

    event: Pattern | None = None
