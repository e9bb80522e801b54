"""An emblem that refers to the cards exiled with the planeswalker that made it (607.2a, 201.5a)."""

from engine.abilities.ability import Functioning
from engine.abilities.node import Effect


class CreateLinkedEmblem(Effect):
    ability: Functioning
    """Written as if the planeswalker had it."""
