"""Whether the moment that an item names has come."""

from typing import NamedTuple

from engine.abilities.record import replace
from engine.abilities.terms import Step
from engine.game.errors import Reason
from rulings.referee.table import Table
from rulings.scenario.script import Attack, Block, Item, Timing

_NO_PRIORITY = {
    Step.UNTAP: ("Nobody gets priority in the untap step.", "502.4"),
    Step.CLEANUP: (
        "Nobody gets priority in the cleanup step unless a state-based action or a trigger happens in it.",
        "514.3",
    ),
}


class Instant(NamedTuple):
    turn: int
    steps: int
    """How many steps have ended."""


def declared_in(item: Item) -> Step | None:
    step = {Attack: Step.DECLARE_ATTACKERS, Block: Step.DECLARE_BLOCKERS}.get(type(item.deed))
    return step if step in item.when.steps or not item.when.steps else None


def window(item: Item) -> Timing:
    """The item's timing, with what a declaration implies."""
    if (step := declared_in(item)) is None:
        return item.when
    dated = item.when.turn or item.when.next_turn
    whose = item.when.whose or (item.who if step is Step.DECLARE_ATTACKERS and not dated and not item.asked else None)
    return replace(item.when, steps=(step,), whose=whose, at_once=False)


class Clock:
    def __init__(self, table: Table) -> None:
        self.table, self.game = table, table.game
        self.steps = 0
        self.since = self.now
        """When the item in hand became the next one."""

    @property
    def now(self) -> Instant:
        return Instant(self.game.state.turn, self.steps)

    def _turn(self, when: Timing) -> int:
        return when.turn or (self.since.turn + 1 if when.next_turn and not when.whose else 0)

    def is_due(self, when: Timing) -> bool:
        state = self.game.state
        return (
            self._turn(when) in (0, state.turn)
            and (when.whose is None or self.game.is_active(self.table.namer.player(when.whose)))
            and (not when.steps or state.step in when.steps)
            and (not when.next_turn or state.turn > self.since.turn)
            and (not when.next or self.steps > self.since.steps)
        )

    def is_past(self, when: Timing, step_is_over: bool) -> bool:
        state, turn = self.game.state, self._turn(when)
        if not turn or state.turn != turn:
            return 0 < turn < state.turn
        ahead = (*state.steps_left, *[state.step] * (not step_is_over))
        return not any(step in when.steps or not when.steps for step in ahead)

    def is_ending(self, when: Timing) -> bool:
        """As a step ends: whether that was the item's last chance."""
        return self.is_past(when, True) or (self.is_due(when) and self.game.state.step in when.steps[-1:])

    def has_waited_too_long(self, when: Timing) -> bool:
        return self.game.state.turn > max(self.since.turn, when.turn) + 2 * len(self.game.state.players)

    def why_missed(self, item: Item, skipped: bool = False) -> Reason:
        game, step = self.game, self.game.state.step
        here = self.is_due(window(item))
        if here and skipped:
            rule = (
                "510.4"
                if step is Step.FIRST_STRIKE_DAMAGE
                else "508.8"
                if step in (Step.DECLARE_BLOCKERS, Step.COMBAT_DAMAGE)
                else "500.11"
            )
            return game.reason("There is no {step} this turn.", rule, step=step)
        if isinstance(item.deed, Attack | Block):
            what, rule = ("Attackers", "508.1") if isinstance(item.deed, Attack) else ("Blockers", "509.1")
            return game.reason(
                "{what} are declared once, as that step of combat begins, and this isn't that moment.", rule, what=what
            )
        if here and step in _NO_PRIORITY:
            return game.reason(*_NO_PRIORITY[step])
        return game.reason("That moment has passed or never comes, and a game doesn't go back.", "500.1")
