"""Coins (705), dice (706) and clashes (701.30)."""

from typing import Literal

from engine.abilities import flow
from engine.abilities.node import Amount, Condition, Effect, Filter, Pattern, Quantity, Ref

Side = Literal["win", "lose", "heads", "tails"]
ROLL, CLASH, WIN_CLASH = "roll a die", "clash", "win a clash"


class FlipCoins(Effect):
    times: Amount | None = 1
    """None is until a flip is lost."""


class Flips(Quantity):
    """How many flips went this way in this spell or ability."""

    side: Side


class LastFlip(Condition):
    side: Side


class Flipped(Filter):
    """A player whose last coin came up so."""

    side: Side


class RollDice(Effect):
    sides: int
    times: Amount = 1
    plus: Amount = 0
    keep: Literal["all", "highest", "choose"] = "all"
    """ "Ignore the lower roll", or "choose one result"."""


class Result(Quantity):
    other: bool = False


class Results(Quantity):
    """How many results were odd, or even."""

    odd: bool


class ResultsTable(flow.Flow):
    """706.3a"""

    rows: tuple[flow.Mode, ...]
    ranges: tuple[tuple[int, int | None], ...]


class Rolled(Pattern):
    """A die is rolled, with a result in this range."""

    player: Filter
    least: int | None = None
    most: int | None = None

    @property
    def roles(self) -> tuple[tuple[str, Filter], ...]:
        return (("actor", self.player),)


class Clash(Effect):
    opponent: Ref


class WonClash(Condition): ...
