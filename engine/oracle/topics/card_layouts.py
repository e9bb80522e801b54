"""Cases (719), Class levels (716), flip cards (710) and the final chapter of a Saga (714)."""

from dataclasses import replace

from engine.abilities import actions, conditions, filters, flow, patterns, permanent_actions, refs, sagas
from engine.abilities.ability import Activated, Static, Triggered
from engine.abilities.node import Ability, Condition
from engine.abilities.terms import Step, Verb
from engine.oracle.layouts import PLAYABLE_LAYOUTS
from engine.oracle.phrases import ability, action, any_such, condition, event, number, objects
from engine.oracle.sections import as_long_as
from engine.oracle.topics.abilities import only_while
from engine.oracle.topics.events import plain_event

PLAYABLE_LAYOUTS.update(("leveler", "class", "case", "flip"))
_SOLVED = conditions.Fits(refs.THIS, filters.Designated("solved"))


def _solved(found: Ability) -> Ability | None:
    """702.169b-d"""
    if isinstance(found, Static):
        return as_long_as(_SOLVED, found)
    if isinstance(found, Activated):
        return replace(found, only_if=(*found.only_if, _SOLVED))
    return only_while(_SOLVED, found)


def _to_solve(test: Condition) -> Ability | None:
    if flow.is_about_did(test):
        return None
    end_step, unsolved = patterns.Begins((Step.END,), filters.IS_YOU), conditions.Untrue(_SOLVED)
    return Triggered(end_step, actions.Designate(refs.THIS, "solved"), conditions.both(test, unsolved), rule="719.3a")


ability.add("to solve — $ .", _to_solve, condition)
ability.add("solved — $", _solved, ability)
event.means("you solve a case", patterns.Does(Verb.KEYWORD_ACTION, filters.IS_YOU, filters.ANYTHING, "solved"))
event.add(
    "$ becomes level $",
    lambda what, level: patterns.Does(Verb.KEYWORD_ACTION, None, what, f"level {level}"),
    any_such,
    number,
)
action.add(
    "flip $", lambda what: permanent_actions.Flip(what) if what in (refs.THIS, refs.Pronoun()) else None, objects
)

plain_event.add("the final chapter ability of $ resolves", sagas.FinalChapterResolves, any_such)
