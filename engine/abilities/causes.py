"""What lies behind an event or a spell: how it came about, and who or what it came from."""

from engine.abilities.node import Condition, Filter, Pattern
from engine.abilities.patterns import Roles


class TriggeredBy(Condition):
    """The event that triggered the ability was also one of this kind."""

    event: Pattern


class TappedToAttack(Pattern):
    """508.1f"""


class PutsOntoBattlefield(Pattern):
    player: Filter
    what: Filter

    @property
    def roles(self) -> Roles:
        return ("actor", self.player), ("subject", self.what)


class SourceOfCountered(Filter):
    """An ability of it was countered earlier in this spell or ability."""
