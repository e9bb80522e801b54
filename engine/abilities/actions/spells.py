"""Countering, copying and casting."""

from engine.abilities.actions.amending import amend_all
from engine.abilities.node import (
    Amendment,
    Amount,
    Effect,
    Instruction,
    Mention,
    Ref,
)
from engine.abilities.terms import Zone


class Counter(Instruction):
    what: Ref
    to: Zone = Zone.GRAVEYARD
    position: int = 0


class Copy(Effect, Mention):
    """Copy a spell or ability (707.10), or a card in another zone (707.12)."""

    what: Ref
    times: Amount = 1
    new_targets: bool = False


class Cast(Effect):
    """Cast during resolution (608.2g)."""

    what: Ref
    costs: tuple[Effect, ...] | None = None
    """What is paid rather than the mana cost."""
    way: str = ""
    transformed: bool = False


class Cascade(Effect):
    """702.85a"""


class CounterTo(Amendment):
    to: Zone
    position: int = 0

    def amend(self, previous: Effect) -> Effect | None:
        return amend_all(previous, Counter, to=self.to, position=self.position)


class NewTargets(Amendment):
    def amend(self, previous: Effect) -> Effect | None:
        return amend_all(previous, Copy, new_targets=True)
