"""Changes to what choosing modes costs."""

from engine.abilities.node import Effect, RuleChange


class Escalate(RuleChange):
    """702.120a"""

    costs: tuple[Effect, ...]
