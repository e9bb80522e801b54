"""Decisions that are made by another player than the one who usually would."""

from engine.abilities import refs
from engine.abilities.node import RuleChange


class ActivePlayersTarget(refs.Target):
    """A target that the player whose turn it is chooses."""


class ControlledWhileSearching(RuleChange):
    """This effect's controller controls the subject players while they search their libraries (723)."""


class ExilesWhatIsFound(RuleChange):
    """The subject players exile what they find in their libraries, for this effect's controller to play."""
