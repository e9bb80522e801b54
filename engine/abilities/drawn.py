"""Cards that were drawn."""

from engine.abilities.node import Filter


class DrawnThisTurn(Filter): ...
