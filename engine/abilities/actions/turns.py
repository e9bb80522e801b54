"""Turns, phases and the end of the game."""

from engine.abilities.node import (
    Effect,
    Instruction,
)
from engine.abilities.terms import Step


class ExtraTurn(Effect): ...


class ExtraSteps(Effect):
    """Added after the current phase (500.8)."""

    steps: tuple[Step, ...]
    only_after_main: bool = False


class EndTurn(Effect): ...


class EndGame(Instruction):
    wins: bool


class SetTime(Effect):
    time: str


class IncreaseSpeed(Effect): ...
