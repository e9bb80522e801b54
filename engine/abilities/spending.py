"""What spending something on a spell does besides paying for it."""

from engine.abilities import filters, flow
from engine.abilities.actions import AddMana, Counters, SpendOnly
from engine.abilities.node import Amendment, Effect, Filter, Pattern, amend_all
from engine.abilities.rule_changes.paying import CostChange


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


class WhenSpent(Amendment):
    rider: Rider
    restricts: bool = False
    """Whether the mana can be spent on nothing else."""

    def amend(self, previous: Effect) -> Effect | None:
        if self.restricts and (limited := SpendOnly(self.rider.purpose).amend(previous)):
            previous = limited
        return amend_all(previous, AddMana, riders=(self.rider,))
