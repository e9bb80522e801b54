"""The keyword actions that move or look at cards (701)."""

from engine.abilities import filters
from engine.abilities.node import Amount, Effect, Filter, Mention, Ref


class Explore(Effect):
    """701.44"""

    what: Ref


class Connive(Effect):
    """701.50"""

    what: Ref
    amount: Amount = 1


class Learn(Effect):
    """701.48"""


class Manifest(Effect, Mention):
    """701.40, 701.58. Its name is for the permanents."""

    what: Ref
    cloak: bool = False

    @property
    def noun(self) -> Filter | None:
        return filters.CREATURE


class ManifestDread(Effect, Mention):
    """701.62"""

    times: Amount = 1

    @property
    def noun(self) -> Filter | None:
        return filters.CREATURE


class Discover(Effect):
    """701.57"""

    amount: Amount


class CollectEvidence(Effect):
    """701.59"""

    amount: Amount


class Forage(Effect):
    """701.61"""


class Behold(Effect):
    """701.4"""

    quality: Filter
    count: Amount = 1
    exile: bool = False


class Airbend(Effect):
    """701.65"""

    what: Ref


class DrawUpTo(Effect):
    amount: Amount


class CouldEnchant(Filter):
    """An Aura card whose enchant ability allows this host (702.5a)."""

    host: Ref


class DrawnThisTurn(Filter): ...
