"""Meld (701.42)."""

from engine.abilities import filters
from engine.abilities.actions import PLAINLY, Arrival
from engine.abilities.node import Effect, Filter


class Meld(Effect):
    """Exile this object and a permanent that fits, and meld them. Binding takes `partner` from the condition."""

    into: str
    how: Arrival = PLAINLY
    partner: Filter = filters.ANYTHING
