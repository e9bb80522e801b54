"""Regenerating with a sequel (701.19)."""

from engine.abilities.node import Effect, Ref
from engine.abilities.replacements import RegenerationShield


class RegenerateThen(Effect):
    """A regeneration shield, and what happens if it is used."""

    what: Ref
    then: Effect


class ShieldThen(RegenerationShield):
    then: Effect
