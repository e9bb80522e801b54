"""Making and paying mana, and the cost symbols."""

from engine.abilities import filters, flow
from engine.abilities.actions.amending import amend_all
from engine.abilities.making_mana import Palette
from engine.abilities.actions.zones import Counters
from engine.abilities.mana import ManaCost
from engine.abilities.rule_changes.paying import CostChange
from engine.abilities.node import (
    Amendment,
    Amount,
    Effect,
    Filter,
    Instruction,
    Pattern,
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


class Waterbend(PayMana):
    """701.67a"""


class Rider(flow.Later):
    """What happens when the mana is spent on a spell (106.6). The event only lets later words refer to the spell."""

    event: Pattern
    effect: Effect
    triggers: bool = False

    @property
    def purpose(self) -> Filter:
        return dict(self.event.roles).get("subject", filters.SPELL)


class SpellEntersWith(Effect):
    """The spell that a `Rider` is about enters with more counters."""

    counters: Counters


class ReducingCost(Effect):
    """An optional additional cost. The change applies once for each object chosen for it, or once if it has none."""

    cost: Effect
    change: CostChange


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
    riders: tuple[Rider, ...] = ()
    lasts: str = ""
    """ "turn" or "combat", if it isn't lost as steps end."""


class WhenSpent(Amendment):
    rider: Rider
    restricts: bool = False
    """Whether the mana can be spent on nothing else."""

    def amend(self, previous: Effect) -> Effect | None:
        if self.restricts and (limited := SpendOnly(self.rider.purpose).amend(previous)):
            previous = limited
        return amend_all(previous, AddMana, riders=(self.rider,))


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
