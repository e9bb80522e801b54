"""Losing control of a permanent, as an event."""

from engine.abilities.node import Filter, Pattern
from engine.abilities.patterns import Roles

LOSE_CONTROL = "lose control"


class YouLoseControl(Pattern):
    """Another player gains control of it, or it leaves the battlefield."""

    subject: Filter

    @property
    def looks_back(self) -> bool:
        return True  # 603.10d

    @property
    def roles(self) -> Roles:
        return (("subject", self.subject),)
