"""The ways in which play stops short."""

from typing import NamedTuple


class Reason(NamedTuple):
    """Why something isn't allowed."""

    text: str
    rules: tuple[str, ...]
    timing: bool = False
    """Whether it could be allowed later in the game with nothing else changed."""


class IllegalAction(Exception):
    """The action must be reversed (733)."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.text)
        self.reason = reason


class Unsupported(Exception):
    """Going on would mean guessing what an ability does."""

    def __init__(self, card: str, text: str) -> None:
        super().__init__(f"{card}: {text}")
        self.card, self.text = card, text


class LimitExceeded(Exception):
    """The game is past one of the engine's stated limits."""


class GameOver(Exception):
    """104.1"""


def require(reason: Reason | None) -> None:
    if reason is not None:
        raise IllegalAction(reason)
