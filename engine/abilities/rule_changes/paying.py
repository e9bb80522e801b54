"""What spells and abilities cost, and whether abilities can be activated."""

from engine.abilities.mana import ManaCost
from engine.abilities.node import Amount, Filter, Ref, RuleChange


class CantActivate(RuleChange):
    """The subject's activated abilities can't be activated by these players."""

    player: Ref
    even_mana: bool = True


class CostChange(RuleChange):
    """601.2f. The subject is a spell, or an ability on the stack."""

    mana: ManaCost
    less: bool
    times: Amount = 1


class MinimumCost(RuleChange):
    mana: int


class PayWith(RuleChange):
    """Convoke and its kin: each object tapped or exiled pays for one mana."""

    name: str
    what: Filter
    exile: bool = False
    colored: bool = False
