"""Unattaching, and phasing out for a time."""

from engine.abilities.node import Effect, Instruction, Ref


class Unattach(Instruction):
    """701.3d"""

    what: Ref


class PhaseOutUntilThisLeaves(Effect):
    """610.4"""

    what: Ref
