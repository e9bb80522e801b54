"""How, when and from where cards are played."""

from engine.abilities import refs
from engine.abilities.node import Condition, Effect, Filter, Ref, RuleChange, Trait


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


class BeginsInPlay(RuleChange):
    """103.6a"""

    effect: Effect
    unless_starting: bool = False
