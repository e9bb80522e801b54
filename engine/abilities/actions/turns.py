"""Turns, phases and the end of the game."""

from typing import Literal

from engine.abilities.node import Amount, Condition, Effect, Filter, Instruction, Ref
from engine.abilities.terms import Step


class ExtraTurn(Effect):
    times: Amount = 1


class SkipNext(Effect):
    """The actor skips their next such step, or their next turn (614.10)."""

    step: Step | None
    times: Amount = 1
    this_turn: bool = False


class ControlPlayer(Effect):
    """During that player's next turn (723.1)."""

    player: Ref
    then_extra_turn: bool = False


class InAdded(Condition):
    """ "That turn", "that combat": the one going on was added by this spell or ability."""

    what: Literal["turn", "combat"]


class FirstOfTurn(Condition):
    """This is the first such step or phase of the turn."""

    step: Step


class OwnTurnNumber(Condition):
    """It is your turn, and one of these in the order of the turns that you have taken."""

    places: tuple[int, ...]


class InExtraTurn(Condition): ...


class ExtraSteps(Effect):
    """Added after the current phase (500.8)."""

    steps: tuple[Step, ...]
    only_after_main: bool = False
    after_step: bool = False
    """Added after the current step instead (500.9)."""
    own_turn_only: bool = False
    """ "You get" (500.10a)."""


class EndCombat(Effect): ...


class AttackedLastTurn(Filter):
    """Attacked during the last turn of one of these players."""

    whose: Ref | None = None
    """None is its controller."""


class EndTurn(Effect): ...


class EndGame(Instruction):
    wins: bool


class SetTime(Effect):
    time: str
