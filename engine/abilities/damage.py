"""Excess damage, exchanging life totals, and drawn games."""

from dataclasses import replace

from engine.abilities import flow
from engine.abilities.actions import DealDamage, Divided
from engine.abilities.filters import Stat
from engine.abilities.node import Amendment, Amount, Condition, Effect, Instruction, Quantity, Ref

EXCESS = "excess damage"
"""The `detail` of the event that announces it (120.10)."""


class ExcessToController(Instruction):
    """120.4a"""

    damage: DealDamage


class SpillsOver(Amendment):
    """ "Excess damage is dealt to that creature's controller instead." """

    condition: Condition | None = None

    def amend(self, previous: Effect) -> Effect | None:
        if not isinstance(previous, DealDamage):
            return None
        spilling = ExcessToController(previous)
        return spilling if self.condition is None else flow.Upgraded(previous, self.condition, spilling)


class OnlyIf(Instruction):
    """One of several simultaneous instructions, with a condition of its own."""

    instruction: Instruction
    condition: Condition


class Depending(Quantity):
    condition: Condition
    special: Amount
    usual: Amount


class MoreDividedInstead(Amendment):
    """The amount must be known as the spell is cast (601.2d), so the condition is checked then."""

    condition: Condition
    amount: Amount

    def amend(self, previous: Effect) -> Effect | None:
        if not isinstance(previous, Divided):
            return None
        return replace(previous, amount=Depending(self.condition, self.amount, previous.amount))


class ExcessDealt(Quantity):
    """By this spell or ability so far, or else in the event that triggered it."""


class DamageItCouldTake(Quantity):
    """The damage dealt this way, but no more than the life, loyalty or toughness that its recipient had."""


class ExchangeLife(Instruction):
    """701.12c"""

    players: Ref


class ExchangeLifeWithSize(Effect):
    """701.12g"""

    player: Ref
    what: Ref
    stat: Stat


class DrawGame(Effect): ...
