"""Crewing Vehicles, saddling Mounts and stationing (702.122, 702.171, 702.184)."""

from engine.abilities import filters, patterns
from engine.abilities.node import Amount, Effect, Filter, Instruction, Quantity, Ref, RuleChange
from engine.abilities.terms import Verb

CREW, SADDLE, STATION = "crew", "saddle", "station"
CREWED, SADDLED = "become crewed", "become saddled"


class TapWithPower(Instruction):
    """Tap any number of them with this much total power or more."""

    what: Filter
    total: Amount
    purpose: str = ""
    """`CREW` or `SADDLE`: each creature then does that to this permanent, as the actor of a keyword action."""


class BecomeMounted(Effect):
    what: Ref
    how: str
    """`CREWED` or `SADDLED`."""


class StationPower(Quantity):
    """What the creature tapped to station is worth (702.184c)."""


class CountsAs(RuleChange):
    """What the subject is worth when it is tapped for one of these purposes."""

    purposes: tuple[str, ...]
    bonus: int = 0
    toughness: bool = False


class CantCrew(RuleChange):
    """702.122d"""


class CrewsOrSaddles(patterns.Does):
    """Its `detail` is ignored."""


def becomes(how: str, what: Filter | None = None) -> patterns.Does:
    return patterns.Does(Verb.KEYWORD_ACTION, None, what, how, passive=True)


IS_SADDLED = filters.ThisTurn(becomes(SADDLED))  # 702.171b
