"""Unattaching, and phasing out for a time."""

from engine.abilities.node import Effect, Filter, Instruction, Ref


class Unattach(Instruction):
    """701.3d"""

    what: Ref


class NewHostFor(Filter):
    """Isn't what the Aura or Equipment is on, and could legally be."""

    attachment: Ref


class PhaseOutUntilThisLeaves(Effect):
    """610.4"""

    what: Ref
    returns_tapped: bool = False
