"""Choosing, moving, copying and doubling counters, and amounts that the actor chooses."""

from engine.abilities.actions import Counters
from engine.abilities.amounts import Blank
from engine.abilities.node import Amount, Effect, Instruction, Pattern, Quantity, Ref, Rewrite
from engine.abilities.replacements import Prevent


class ChosenAmount(Quantity):
    """Stands for what an `AnyAmount` chose."""


class AnyAmount(Effect):
    """ "Any number of", "up to three": the actor chooses the size of the effect, within what can be done."""

    effect: Effect
    least: Amount = 0
    most: Amount | None = None


class PutOneKind(Instruction):
    """ "Your choice of a flying counter or a reach counter." """

    options: tuple[Counters, ...]
    on: Ref


class RemoveAmong(Instruction):
    kind: str | None
    amount: Amount
    among: Ref


class DivideNow(Instruction):
    """Damage or counters, divided among untargeted objects as the effect happens (608.2d)."""

    source: Ref
    amount: Amount
    among: Ref
    counter: str | None = None


class AddOrRemove(Instruction):
    """For each kind of counter on it, or for one kind, the actor puts another on it or removes one."""

    on: Ref
    every_kind: bool


class MoveCounters(Instruction):
    """122.5"""

    kind: str | None
    amount: Amount | None
    """None is all of them. `ChosenAmount` is any number, chosen for each pair of objects."""
    origin: Ref
    to: Ref


class CopyCounters(Instruction):
    """122.8: the same number of each kind as the first object has or had."""

    origin: Ref
    on: Ref
    kind: str | None = None


class AddToCounters(Instruction):
    """Give each object more of the kinds that it has: `each` of each, or else as many again (701.10e)."""

    on: Ref
    kind: str | None = None
    each: int | None = None


class PutChosenKind(Effect):
    """The actor chooses a kind of counter that one of the first objects has, and puts one on each of the second."""

    among: Ref
    on: Ref


class TakeBackLater(Effect):
    """For each counter of a kind put on something this way, a delayed trigger removes one from it."""

    kind: str
    when: Pattern


class CountersRemoved(Quantity):
    """By this spell or ability so far, costs included."""

    kind: str | None = None


class ThoseCounters(Blank):
    """Stands for the counters that a condition named. None is left after parsing."""


CHOSEN = ChosenAmount()


class ShieldFromDestruction(Rewrite):
    """122.1c: only destruction by an effect is replaced."""


class ShieldFromDamage(Prevent):
    """122.1c: one counter is removed for all the damage dealt at one time."""


class Radiation(Effect):
    """728.1"""
