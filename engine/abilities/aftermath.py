"""Events that follow from what happens to a permanent: it regenerates, changes hands, or ends its story."""

from engine.abilities.node import Effect, Filter, Pattern, Ref
from engine.abilities.patterns import Roles
from engine.abilities.replacements import RegenerationShield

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


class FinalChapterResolves(Pattern):
    """714.2e"""

    saga: Filter

    @property
    def roles(self) -> Roles:
        return (("subject", self.saga),)


class RegenerateThen(Effect):
    """A regeneration shield, and what happens if it is used."""

    what: Ref
    then: Effect


class ShieldThen(RegenerationShield):
    then: Effect
