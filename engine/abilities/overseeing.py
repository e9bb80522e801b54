"""Searches that another player controls, or takes the results of."""

from engine.abilities.node import RuleChange


class ControlledWhileSearching(RuleChange):
    """This effect's controller controls the subject players while they search their libraries (723)."""


class ExilesWhatIsFound(RuleChange):
    """The subject players exile what they find in their libraries, for this effect's controller to play."""
