"""Events told apart by their size."""

from engine.abilities.patterns import Qualified


class DamageOfAtLeast(Qualified):
    """The damage of one moment adds up to this much, for each holder of the roles in `per`."""

    least: int
    per: tuple[str, ...]
