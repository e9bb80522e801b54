"""Sagas (714) and read ahead (702.155)."""

from engine.abilities.node import Filter, Pattern, Rewrite
from engine.abilities.patterns import Roles


class ReadAhead(Rewrite):
    """702.155b"""

    commutes = True


class FinalChapterResolves(Pattern):
    """714.2e"""

    saga: Filter

    @property
    def roles(self) -> Roles:
        return (("subject", self.saga),)
