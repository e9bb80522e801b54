"""Unattaching, and phasing out for a time."""

from engine.abilities.node import Effect, Filter, Instruction, Ref
from engine.abilities.terms import Verb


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


class DoubleFaced(Filter):
    """712.1"""


class ArrivedBy(Filter):
    """A card that is where such an action put it this turn."""

    verb: Verb
    by: Ref | None = None


class Another(Filter):
    """In a comparison with `refs.TESTED`: other than that, or than this object if that is in another zone."""
