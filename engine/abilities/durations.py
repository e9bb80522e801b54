"""Durations that are tied to a later step or turn (611.2)."""

from engine.abilities.flow import Duration
from engine.abilities.node import Condition, Pattern


class UntilStep(Duration):
    """Ends as the next such step of `whose` begins."""

    anyones: bool = False


class DuringNextTurn(Duration):
    """Applies only in the next turn of `whose`."""


class OnlyWhile(Duration):
    """A change to the rules that lasts this turn, and applies whenever the condition holds."""

    only_while: Condition | None = None


class NotYet(Condition):
    """No such event has happened since the effect began, at this place in the log."""

    event: Pattern
    since: int = 0
