"""From typed text to a ruling. A failure to read or to play it is a status, and no exception."""

import logging
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from rulings import guidance
from rulings.memory import with_room_for_calls
from rulings.problems import Trouble
from rulings.referee.what_ifs import with_what_ifs
from rulings.reference.library import Library
from rulings.result import Problem, Ruling, failure, with_quotations, without_outcomes
from rulings.scenario.errors import Unreadable
from rulings.scenario.playback.statements import played_back
from rulings.scenario.reader import read_scenario
from rulings.scenario.script import Scenario

T = TypeVar("T")
STARTER_NOTE = "Only the starter cards are loaded; `stacktrace sync` gets the rest."
_log = logging.getLogger(__name__)


def _guarded(work: Callable[[], T]) -> T | Ruling:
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

    def work() -> Scenario | Ruling:
        try:
            scenario = read_scenario(text, library)
        except Unreadable:
            if policy := guidance.policy_question(text, library):
                return policy
            raise
        if guidance.has_a_board(scenario.script):
            return scenario
        return guidance.policy_question(text, library) or guidance.question_without_a_board(text, library)

    return _guarded(work)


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
    return _guarded(lambda: in_their_words(simulate(scenario, library), wording_of(scenario, library)))
