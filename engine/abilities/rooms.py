"""Rooms and their doors (709.5), and preparation (722)."""

from engine.abilities.node import Effect, Filter, Pattern, Quantity, Ref, Rewrite

DOORS = ("unlocked on the left", "unlocked on the right")
"""The unlocked designations, by half (709.5c)."""
PREPARED, PREPARE_SPELL = "prepared", "prepare spell"


class Unlock(Effect):
    what: Ref
    half: int | None = None
    """None is a locked one of the actor's choice."""
    or_lock: bool = False


class ThisDoorUnlocked(Pattern):
    """709.5h"""


class FullyUnlocked(Pattern):
    """709.5i"""

    player: Filter


class UnlockedDoors(Quantity):
    rooms: Ref
    by_name: bool = False


class Prepare(Effect):
    what: Ref
    undo: bool = False


class EntersPrepared(Rewrite):
    commutes = True


class HasInset(Filter):
    """ "Has an Adventure" (715.2a)."""

    subtype: str
