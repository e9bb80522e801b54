"""Making and paying mana, and the cost symbols."""

from engine.abilities.making_mana import Palette
from engine.abilities.mana import ManaCost
from engine.abilities.node import Amendment, Amount, Effect, Filter, Instruction, amend_all


class TapSymbol(Instruction):
    """{T}, or {Q} (107.5, 107.6)."""

    untap: bool = False


class Loyalty(Instruction):
    """606.4"""

    amount: Amount


class PayMana(Effect):
    cost: ManaCost
    times: Amount = 1


class Waterbend(PayMana):
    """701.67a"""


class AddMana(Instruction):
    options: tuple[tuple[str, ...], ...]
    """The actor chooses one; each is a run of "W", "U", "B", "R", "G" and "C". Empty is the chosen colour."""
    times: Amount = 1
    mixed: bool = False
    """Whether each repeat is chosen apart: "in any combination"."""
    only_for: Filter | None = None
    """What the mana may be spent on (106.6)."""
    palette: Palette | None = None
    """More options, of one mana each."""
    different: bool = False
    """Whether each repeat has to be another option."""
    one_of_each: bool = False
    riders: tuple[Effect, ...] = ()
    lasts: str = ""
    """ "turn" or "combat", if it isn't lost as steps end."""


class KeepMana(Amendment):
    lasts: str

    def amend(self, previous: Effect) -> Effect | None:
        return amend_all(previous, AddMana, lasts=self.lasts)


class SpendOnly(Amendment):
    only_for: Filter

    def amend(self, previous: Effect) -> Effect | None:
        return amend_all(previous, AddMana, only_for=self.only_for)


ANY_COLOR = (("W",), ("U",), ("B",), ("R",), ("G",))


def pay(cost: str) -> PayMana:
    return PayMana(ManaCost.read(cost))
