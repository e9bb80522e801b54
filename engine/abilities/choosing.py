"""Choosing a word or a number for later words, or linked abilities, to refer to (607.2d)."""

from typing import Literal

from engine.abilities.actions import ChooseWord
from engine.abilities.filters import Stat
from engine.abilities.node import Condition, Effect, Filter, Mention, Quantity


class ChooseAmong(ChooseWord):
    words: tuple[str, ...]


class ChooseName(ChooseWord):
    """The name of a card that fits (201.4)."""

    card: Filter


class ChooseQuality(Effect):
    kind: Literal["parity", "kind"]
    words: tuple[str, str]


class ChooseNumber(Effect):
    least: int = 0
    most: int | None = None
    random: bool = False


class ChosenNumber(Quantity): ...


class OfChosenParity(Filter):
    stat: Stat


class ChooseSides(Effect):
    """For each player, friend or foe."""


class ToBeChosen(Filter):
    """ "Of the creature type of your choice". None is left after binding."""

    kind: Literal["color", "creature type"]


class OfChosenKind(Filter):
    """A land or a nonland, as was chosen."""


class OneOfEachType(Effect, Mention):
    """The actor chooses, for each type, a permanent that has it. One can be chosen for several."""

    kind: Filter
    types: tuple[str, ...]

    @property
    def noun(self) -> Filter | None:
        return self.kind


class ChooseAnchor(Effect):
    """614.12c"""

    words: tuple[str, ...]


class AnchorIs(Condition):
    word: str
