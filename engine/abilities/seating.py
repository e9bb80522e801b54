"""Who sits next to whom. Turns pass to the left (101.4)."""

from typing import Literal

from engine.abilities.node import Effect, Filter, Ref

Direction = Literal["left", "right", "chosen"]


class NextTo(Filter):
    """The nearest player, or the nearest opponent, on that side of a player."""

    player: Ref
    direction: Direction
    opponent: bool = False


class ChooseDirection(Effect): ...


class TakeFromNeighbor(Effect):
    """Each player gains control of all such permanents that the next player in the chosen direction controls."""

    what: Ref
