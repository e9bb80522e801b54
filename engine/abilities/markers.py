"""What counters and designations that carry rules are made of (122.1, 701.15, 701.43)."""

from engine.abilities.node import Effect, Filter, Rewrite, RuleChange
from engine.abilities.replacements import Prevent


class ShieldFromDestruction(Rewrite):
    """122.1c: only destruction by an effect is replaced."""


class ShieldFromDamage(Prevent):
    """122.1c: one counter is removed for all the damage dealt at one time."""


class Radiation(Effect):
    """728.1"""


class Goaded(RuleChange):
    """Marks the subject as goaded by the effect's controller. The requirements come with it (701.15b)."""


class IsGoaded(Filter): ...


class AsItAttacks(RuleChange):
    """An optional cost to attack with the subject (508.1g)."""

    effect: Effect
