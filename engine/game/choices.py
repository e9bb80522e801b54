"""The one interface through which players decide things."""

from collections.abc import Callable, Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Protocol

from engine.abilities.mana import ManaCost
from engine.game.errors import Reason
from engine.game.objects import NOBODY, Id


class Topic(StrEnum):
    """What a decision is about, so that an answer can find its question."""

    YES_NO = auto()
    OBJECT = auto()
    TARGET = auto()
    MODE = auto()
    WAY = auto()
    OPTIONAL_COST = auto()
    PHYREXIAN = auto()
    COST = auto()
    """Objects to pay a cost with."""
    SPLICE = auto()
    WORD = auto()
    NAME = auto()
    X = auto()
    NUMBER = auto()
    TRIGGER_ORDER = auto()
    REPLACEMENT = auto()
    GRAVEYARD_ORDER = auto()
    DECLARATION = auto()
    KEEP = auto()
    PILE = auto()
    COIN = auto()
    DIE = auto()


class Option(NamedTuple):
    label: str
    entity: Id = NOBODY
    """The object or player that it is, or that it comes from."""
    words: tuple[str, ...] = ()
    """Other things it answers to, in lower case: "yes", "kicker", "mode 2", an ability's text."""
    likeness: object = None
    """Options with an equal likeness are interchangeable."""
    paid_with: tuple[Id, ...] = ()
    """The objects that could pay the cost that it stands for."""


class Pick(NamedTuple):
    """Choose between `least` and `most` of the options. The answer is their indexes, in order."""

    player: Id
    topic: Topic
    prompt: str
    """What is chosen, to follow "chooses … as" or "for"."""
    options: Sequence[Option]
    default: tuple[int, ...]
    least: int = 1
    most: int = 1
    source: Id = NOBODY
    open: bool = True
    """Whether the other options are worth playing out."""
    repeats: bool = False
    why_not: Callable[[Id], Reason | None] | None = None
    """Why an object or player is not among the options."""


class Number(NamedTuple):
    player: Id
    topic: Topic
    prompt: str
    default: int
    least: int = 0
    most: int | None = None
    source: Id = NOBODY


class Division(NamedTuple):
    """Divide `total` among the recipients. The answer has one share for each."""

    player: Id
    prompt: str
    total: int
    recipients: Sequence[Id]
    candidates: Sequence[tuple[int, ...]]
    """Divisions worth playing out, the default first."""
    why_not: Callable[[tuple[int, ...]], Reason | None]
    source: Id = NOBODY


class Plans(NamedTuple):
    """What a player means to do later this turn, so that paying mana now doesn't spoil it."""

    costs: tuple[ManaCost, ...] = ()
    needed: frozenset[Id] = frozenset()


class Chooser(Protocol):
    def pick(self, decision: Pick) -> tuple[int, ...]: ...

    def number(self, decision: Number) -> int: ...

    def divide(self, decision: Division) -> tuple[int, ...]: ...


class Moment(Enum):
    """Points in a game at which nobody has priority."""

    STEP_ENDED = auto()
    STEP_SKIPPED = auto()
    ANNOUNCED = auto()
    """A spell or ability has been proposed (601.2a-e)."""
    MANA_WINDOW = auto()
    RESOLVING = auto()


class Players(Protocol):
    """Whoever plays the game."""

    def act(self, player: Id) -> bool:
        """Use priority. False passes it."""

    def declare_attackers(self) -> None:
        """Make the declaration, with `rules.attacking.declare`."""

    def declare_blockers(self) -> None:
        """Make the declaration, with `rules.blocking.declare`."""

    def observe(self, moment: Moment, about: Id = NOBODY) -> None: ...

    def plans(self, player: Id) -> Plans: ...


class Defaults:
    """Takes every default, and does nothing else. Used to try things out."""

    def pick(self, decision: Pick) -> tuple[int, ...]:
        return decision.default

    def number(self, decision: Number) -> int:
        return decision.default

    def divide(self, decision: Division) -> tuple[int, ...]:
        return decision.candidates[0]

    def act(self, player: Id) -> bool:
        return False

    def declare_attackers(self) -> None: ...

    def declare_blockers(self) -> None: ...

    def observe(self, moment: Moment, about: Id = NOBODY) -> None: ...

    def plans(self, player: Id) -> Plans:
        return Plans()
