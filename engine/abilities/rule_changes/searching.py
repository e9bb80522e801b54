"""Changes to how players search their libraries (701.23)."""

from engine.abilities.node import Amount, RuleChange


class ControlledWhileSearching(RuleChange):
    """This effect's controller controls the subject players while they search their libraries (723)."""


class ExilesWhatIsFound(RuleChange):
    """The subject players exile what they find in their libraries, for this effect's controller to play."""


class SearchesTop(RuleChange):
    """The subject searches only this many cards of a library (701.23f)."""

    count: Amount
