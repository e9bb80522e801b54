"""Making and paying mana, and the cost symbols."""

from engine.abilities.actions.amending import amend_all
from engine.abilities.mana import ManaCost
from engine.abilities.node import (
    Amendment,
    Amount,
    Effect,
    Filter,
    Instruction,
)


class TapSymbol(Instruction):
    """{T}, or {Q} (107.5, 107.6)."""

    untap: bool = False


class Loyalty(Instruction):
    """606.4"""

    amount: Amount


class PayMana(Effect):
    cost: ManaCost
    times: Amount = 1


class AddMana(Instruction):
    options: tuple[tuple[str, ...], ...]
    """The actor chooses one; each is a run of "W", "U", "B", "R", "G" and "C". Empty is the chosen colour."""
    times: Amount = 1
    mixed: bool = False
    """Whether each repeat is chosen apart: "in any combination"."""
    only_for: Filter | None = None
    """What the mana may be spent on (106.6)."""


class SpendOnly(Amendment):
    only_for: Filter

    def amend(self, previous: Effect) -> Effect | None:
        return amend_all(previous, AddMana, only_for=self.only_for)


ANY_COLOR = (("W",), ("U",), ("B",), ("R",), ("G",))


def pay(cost: str) -> PayMana:
    return PayMana(ManaCost.read(cost))
