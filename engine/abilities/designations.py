"""Designations of players and permanents, dungeons and the Ring."""

from engine.abilities import filters
from engine.abilities.node import Condition, Effect, Filter, Instruction, Quantity, Ref

MONARCH, INITIATIVE, BLESSING, RING_BEARER = "monarch", "initiative", "city's blessing", "Ring-bearer"
YOUR_RING_BEARER: Filter = filters.every(filters.PERMANENT, filters.Designated(RING_BEARER), filters.YOURS)


class Undesignate(Instruction):
    what: Ref
    designation: str


class Venture(Effect):
    """701.49"""

    undercity: bool = False


class DungeonsCompleted(Quantity):
    """How many differently named dungeons you have completed, or whether you have completed the named one."""

    dungeon: str = ""


class RingTempts(Effect):
    """701.54"""


class TimesTempted(Quantity): ...


class ChoseRingBearer(Condition):
    """As the Ring tempted you, you chose such a creature."""

    creature: Filter


class ExileUntilNewMonarch(Effect):
    """610.3: until an opponent becomes the monarch."""

    what: Ref


class ChangeSpeed(Effect):
    """The speed goes down or up by this much, but not below 1."""

    player: Ref
    change: int
