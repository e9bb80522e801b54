"""Events told apart by their size, or by who caused them."""

from engine.abilities.patterns import CausedBy, Qualified, Roles


class DamageOfAtLeast(Qualified):
    """The damage of one moment adds up to this much, for each holder of the roles in `per`."""

    least: int
    per: tuple[str, ...]


class CausedBySomeone(CausedBy):
    """Later words can refer to the cause and its controller."""

    @property
    def looks_back(self) -> bool:
        return True  # 603.10a

    @property
    def roles(self) -> Roles:
        return (*self.event.roles, ("cause", self.cause))
