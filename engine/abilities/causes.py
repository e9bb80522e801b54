"""What lies behind an event or a spell: how it came about, and who or what it came from."""

from engine.abilities.node import Condition, Filter, Pattern, Ref


class TriggeredBy(Condition):
    """The event that triggered the ability was also one of this kind."""

    event: Pattern


class TappedToAttack(Pattern):
    """508.1f"""


class SourceOfCountered(Filter):
    """An ability of it was countered earlier in this spell or ability."""


class Resolving(Ref):
    """The spell or ability whose instructions are being followed."""
