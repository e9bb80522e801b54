"""The types of mana that is only taken as paid."""

from engine.abilities.mana import ManaCost
from engine.game.context import Context
from engine.game.objects import Mana
from engine.rules.mana_solver import plain_costs
from engine.rules.spending import Bill

UNKNOWN = "?"


def assume_spent(context: Context, bill: Bill, spent: tuple[Mana, ...], unpaid: ManaCost) -> tuple[Mana, ...]:
    plain = next(plain_costs(unpaid))
    return (*spent, *(Mana(kind) for kind in (*plain.symbols, *[UNKNOWN] * plain.generic)))
