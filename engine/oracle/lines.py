"""Reading one line of text as one ability. A reading takes in the whole line, or the line is not read."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.abilities.ability import Group, Keyword
from engine.abilities.node import Ability
from engine.oracle.checking import finish
from engine.oracle.grammar import Text
from engine.oracle.phrases import ability
from engine.oracle.tokens import tokenize


class Failure(NamedTuple):
    """Why a line wasn't read."""

    cause: str
    """The words at which reading stopped, or "(ambiguous)" or "(unbound)"."""
    readings: tuple[Ability, ...] = ()


def with_text(found: Ability, text: str) -> Ability:
    text = text.replace("«", "").replace("»", "")
    if isinstance(found, Group):
        return replace(found, abilities=tuple(with_text(part, text) for part in found.abilities))
    if isinstance(found, Keyword):
        # An activated keyword is asked for by the start of its text: "Cycling {2}".
        alone = "," not in text or text[len(found.name) :].lstrip().startswith("—")
        own = text if text.lower().startswith(found.name) and alone else found.text
        return replace(found, text=own, abilities=tuple(replace(part, text=own) for part in found.abilities))
    return replace(found, text=text)


def only_reading(groups: list[list[Ability]], text: Text) -> Ability | Failure:
    """The one meaning with the least penalty. Two that differ are a failure."""
    for group in groups:
        readings = tuple(dict.fromkeys(done for found in group if (done := finish(found))))
        if readings:
            return readings[0] if len(readings) == 1 else Failure("(ambiguous)", readings)
    return Failure("(unbound)", tuple(groups[0])) if groups else stopped(text)


def stopped(text: Text) -> Failure:
    at = min(text.furthest, len(text.tokens) - 1)
    return Failure(" ".join([*text.tokens[max(0, at - 1) : at], "▸", *text.tokens[at:-1][:3]]))


@lru_cache(maxsize=20_000)
def read_line(line: str) -> Ability | Failure:
    """`line` has `~` for its object's name."""
    text = Text(tokenize(line))
    return only_reading(ability.parses(text), text)


def read_ability(line: str) -> Ability | None:
    """A granted ability, whose last full stop may be missing."""
    for found in (read_line(line), read_line(line + ".")):
        if not isinstance(found, Failure):
            return with_text(found, line.replace("~", "this permanent"))
    return None
