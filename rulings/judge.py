"""From typed text to a ruling. Nothing here raises: every failure is a status."""

import hashlib
import json
import logging
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import engine
from engine.abilities.node import Node
from rulings import guidance
from rulings.memory import with_room_for_calls
from rulings.problems import Trouble
from rulings.referee.search import cards_of
from rulings.referee.what_ifs import with_what_ifs
from rulings.reference.library import Library
from rulings.result import Problem, Ruling, failure, with_quotations, without_outcomes
from rulings.scenario.errors import Unreadable
from rulings.scenario.playback.statements import played_back
from rulings.scenario.reader import read_scenario
from rulings.scenario.script import Scenario

STARTER_NOTE = "Only the starter cards are loaded; `stacktrace sync` gets the rest."
_log = logging.getLogger(__name__)


class Keys(NamedTuple):
    scenario: str
    """The same for every wording of one scenario, in every release."""
    version: str
    """Changes with the engine, and with the text of the scenario's cards."""


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, default=_plain, sort_keys=True).encode()).hexdigest()[:32]


def _plain(value: object) -> object:
    """Only what differs from a node's defaults, so that adding a field changes no key."""
    if isinstance(value, Node):
        return [
            type(value).__name__,
            {name: part for name, part in value.parts.items() if part != getattr(type(value), name, ...)},
        ]
    return sorted(value, key=repr) if isinstance(value, frozenset) else repr(value)


@cache
def source_hash() -> str:
    """Of the code that makes rulings."""
    here, digest = Path(__file__).parent, hashlib.sha256()
    for folder in (Path(engine.__file__).parent, here / "scenario", here / "referee"):
        # Paths are plain strings here: with `pathlib`, this takes twice as long.
        for path in sorted(f"{within}/{name}" for within, _, names in os.walk(folder) for name in names):
            if path.endswith(".py"):
                with open(path, "rb", buffering=0) as file:
                    digest.update(file.read())
    return digest.hexdigest()


def version_of(cards: list[str], library: Library) -> str:
    return _digest(source_hash(), [library.printed(name) if library.has_card(name) else name for name in cards])


def keys_of(scenario: Scenario, library: Library) -> Keys:
    script = scenario.script
    cards = [card for one in (script, *script.what_ifs) for card in cards_of(one)]
    return Keys(_digest(script if script.what_ifs else script[:-1]), version_of(cards, library))


def _guarded(work: Callable[[], Ruling]) -> Ruling:
    try:
        return with_room_for_calls(work)
    except Unreadable as error:
        problem = Problem(message=error.message, hint=error.hint, words=error.words, suggestions=error.suggestions)
        return without_outcomes("error", error.message, problem)
    except Trouble as trouble:
        return failure(str(trouble))
    except MemoryError:
        return failure("That takes more memory to simulate than the limit allows.", "Try a smaller case.")
    except Exception:
        _log.exception("A ruling failed")
        return failure(
            "That went wrong inside Stack Trace, so there is no ruling.", "Please report the scenario.", "crash"
        )


def read(text: str, library: Library) -> Scenario | Ruling:
    """The scenario, or the ruling that says why it can't be read."""
    found: list[Scenario] = []

    def work() -> Ruling:
        found.append(read_scenario(text, library))
        return without_outcomes("ruled", "")

    failed = _guarded(work)
    script = found[0].script if found else None
    if script and guidance.has_a_board(script):
        return found[0]
    return guidance.policy_question(text) or (guidance.question_without_a_board(text, library) if script else failed)


def simulate(scenario: Scenario, library: Library) -> Ruling:
    """A ruling that holds nobody's wording, and so may be cached."""
    return _guarded(lambda: with_what_ifs(scenario.script, library))


class Wording(NamedTuple):
    """The parts of a ruling that depend on what one asker typed."""

    typed: tuple[str, ...]
    readings: tuple[str, ...]
    read_as: tuple[str, ...]
    unused: tuple[str, ...] = ()


def wording_of(scenario: Scenario, library: Library) -> Wording:
    readings = (*scenario.readings, *[STARTER_NOTE] * library.is_starter)
    return Wording(scenario.typed, readings, tuple(played_back(scenario.script, scenario.typed)), scenario.unused)


def in_their_words(ruling: Ruling, wording: Wording) -> Ruling:
    worded: Ruling = with_quotations(ruling, wording.typed)
    worded["readings"], worded["read_as"] = list(wording.readings), worded["read_as"] or list(wording.read_as)
    told = " ".join(step["text"] for one in worded["outcomes"][:1] for step in one["trace"] if wording.unused)
    for size in [one for one in wording.unused if worded["outcomes"] and one not in told + worded["verdict"]][:1]:
        worded["verdict"] += f" I made no use of “{size}”, so check how it was read."
    return worded


def rule(text: str, library: Library) -> Ruling:
    """Rule on a scenario, with no cache."""
    scenario = read(text, library)
    if not isinstance(scenario, Scenario):
        return scenario
    return in_their_words(simulate(scenario, library), wording_of(scenario, library))
