"""Events told apart by a detail: the size of damage, or a draw's being the first."""

from engine.abilities.node import Filter, Pattern
from engine.abilities.patterns import Qualified, Roles


class DamageOfAtLeast(Qualified):
    """The damage of one moment adds up to this much, for each holder of the roles in `per`."""

    least: int
    per: tuple[str, ...]


class RevealedAsDrawn(Pattern):
    """Such a card is the first that you draw this turn, and you reveal it (121.9, 702.94a)."""

    card: Filter
    optional: bool = True

    @property
    def roles(self) -> Roles:
        return (("subject", self.card),)
