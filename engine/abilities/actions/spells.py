"""Countering, copying and casting."""

from engine.abilities import refs
from engine.abilities.actions.zones import PLAINLY, Arrival
from engine.abilities.mana import FREE, ManaCost
from engine.abilities.node import Amendment, Amount, Change, Effect, Filter, Instruction, Mention, Ref, Trait, amend_all
from engine.abilities.terms import Zone

THE_COPIES = refs.Bound("copies")
"""All that this spell or ability has made so far."""


class Counter(Instruction):
    what: Ref
    to: Zone = Zone.GRAVEYARD
    position: int = 0
    how: Arrival = PLAINLY
    only: Filter | None = None
    """Which spells go to `to`; the others go to the graveyard."""


class Copy(Effect, Mention):
    """Copy a spell or ability (707.10), or a card in another zone (707.12)."""

    what: Ref
    times: Amount = 1
    new_targets: bool = False
    exceptions: tuple[Change, ...] = ()
    target: Ref | None = None
    """What the copy targets instead, if it can (707.10e)."""
    for_each_target: Filter | None = None
    """One copy for each such object or player that it could target (707.10d)."""


class ChangeTargets(Effect):
    """115.7"""

    what: Ref
    every: bool = False
    """Whether each target may be changed or left, rather than one having to change."""
    to: Ref | None = None


class Cast(Effect):
    """Cast during resolution (608.2g)."""

    what: Ref
    costs: tuple[Effect, ...] | None = None
    """What is paid rather than the mana cost."""
    way: str = ""
    transformed: bool = False
    traits: tuple[Trait, ...] = ()
    """What is true of a spell cast this way."""
    lands: bool = False
    """Whether the word is "play"."""
    extra: tuple[Effect, ...] = ()
    only: Filter | None = None
    """What the spell must be."""
    origins: frozenset[Zone] | None = None
    """The zones that the words say it is cast from."""


class ItsManaCost(Effect):
    """Stands, among the costs of a way to cast a spell, for that spell's mana cost."""

    reduced_by: ManaCost = FREE


class Cascade(Effect):
    """702.85a"""


class CounterTo(Amendment):
    to: Zone
    position: int = 0

    def amend(self, previous: Effect) -> Effect | None:
        return amend_all(previous, Counter, to=self.to, position=self.position)


class CounterSomeTo(Amendment):
    only: Filter
    to: Zone
    how: Arrival

    def amend(self, previous: Effect) -> Effect | None:
        return amend_all(previous, Counter, to=self.to, how=self.how, only=self.only)


class ExileCountered(Amendment):
    how: Arrival

    def amend(self, previous: Effect) -> Effect | None:
        return amend_all(previous, Counter, to=Zone.EXILE, how=self.how)


class NewTargets(Amendment):
    def amend(self, previous: Effect) -> Effect | None:
        return amend_all(previous, Copy, new_targets=True)


class CopyTargets(Amendment):
    target: Ref

    def amend(self, previous: Effect) -> Effect | None:
        return amend_all(previous, Copy, target=self.target)
