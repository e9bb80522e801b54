"""Payments whose size the game or the player decides, and limits on paying."""

from engine.abilities import amounts, flow
from engine.abilities.mana import FREE, ManaCost
from engine.abilities.node import Amount, Condition, Effect, Filter, Quantity, Ref, RuleChange

ONE = ManaCost(1)


class PayManaCostOf(Effect):
    what: Ref
    less: ManaCost = FREE


class PayAnyAmount(Effect):
    """The actor pays this as many times as they like."""

    unit: ManaCost = ONE


class PayRepeatedly(flow.Flow):
    """The actor may pay it any number of times. "If you do" is about paying at least once."""

    cost: ManaCost
    most: int | None = None


class Owe(flow.Flow):
    """An instruction to pay. The actor needn't activate mana abilities to follow it (118.3c)."""

    cost: ManaCost


class PaidThisWay(Quantity):
    """What the player paid for a `PayAnyAmount`."""

    player: Ref


class AsActivated(amounts.Once):
    """Worked out as the ability is activated or the spell is cast."""


class SpentOnThisAbility(Quantity):
    """The mana from such sources that paid for it."""

    source: Filter


class ChosenDevotion(Quantity):
    """Your devotion to the colour just chosen (700.5)."""


class XLimit(RuleChange):
    """What may be announced as the subject spell's X."""

    least: int = 0
    most: Amount | None = None


class CantPayWith(RuleChange):
    """The subject player can't pay life, or sacrifice such permanents, for spells and abilities."""

    sacrifice: Filter | None = None
    even_mana: bool = True


class Requires(Effect):
    """Among the costs, a limit on a value that was announced: "X can't be 0" (107.3a)."""

    condition: Condition
