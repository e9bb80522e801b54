"""Whole abilities: activated, triggered and static, with their modes."""

from dataclasses import replace

from engine.abilities import amounts, changes, conditions, filters, flow, patterns, refs
from engine.abilities.ability import Activated, Group, Static, Triggered, expand
from engine.abilities.node import Ability, Amount, Condition, Effect, Pattern, substitute
from engine.abilities.terms import IN_HAND, ON_BATTLEFIELD, Step
from engine.keywords.table import keyword as named_keyword
from engine.oracle.checking import finish
from engine.oracle.grammar import Rule, mapped, maybe, run_of, table
from engine.oracle.phrases import (
    Costs,
    ability,
    amount,
    condition,
    costs,
    event,
    paragraph,
    restriction,
    statement,
    step_event,
)
from engine.oracle.topics.conditions import timing
from engine.oracle.topics.mana import loyalty

effect: Rule[Effect] = Rule[Effect]().include(paragraph)
"""All that a spell or ability does."""

activation_cost: Rule[Costs] = Rule[Costs]().include(costs)
activation_cost.add("$", lambda paid: (paid,), loyalty)
_limit: Rule[Condition | str] = Rule[Condition | str]().include(restriction)
_limit.means("once each turn", "turn").means("once", "game")
_limits = mapped("activate only $ .", lambda found: found, run_of(_limit, "([,] and|,) only"))


def _activated(paid: Costs, done: Effect, limits: tuple[Condition | str, ...] | None) -> Activated:
    found = limits or ()
    tests = tuple(one for one in found if isinstance(one, Condition))
    return Activated(paid, done, tests, 1 if "turn" in found else None, 1 if "game" in found else None)


activated: Rule[Activated] = Rule()
activated.add("$ : $ $", _activated, activation_cost, effect, maybe(_limits))
activated.add(
    "$ : $ any player may activate this ability .", lambda paid, done: Activated(paid, done, anyone=True), costs, effect
)
ability.include(activated)
_YOUR_UPKEEP = conditions.During((Step.UPKEEP,), filters.IS_YOU)
ability.add(
    "forecast — $",
    lambda found: named_keyword(
        "forecast", "702.57", replace(found, only_if=(*found.only_if, _YOUR_UPKEEP), per_turn=1, zones=IN_HAND)
    ),
    activated,
)

_one_trigger: Rule[Pattern] = mapped("(when|whenever) $", lambda found: found, event)
_one_trigger.add("at $", lambda found: found, step_event)
_one_trigger.add(
    "(when|whenever) $",
    lambda state: None if flow.is_about_did(state) else patterns.Whenever(state),
    condition,
    penalty=4,
)


def _both(first: Pattern, second: Pattern) -> Pattern | None:
    """In "When ~ enters and whenever it attacks", "it" is ~."""
    if isinstance(first, patterns.Whenever) or isinstance(second, patterns.Whenever):
        return None
    if first.roles and first.roles[0][1] == filters.ITSELF:
        both = substitute(patterns.AnyEvent((second,)), lambda node: refs.THIS if node == refs.Pronoun() else None)
        second = both.events[0]
    return patterns.any_of(first, second)


trigger: Rule[Pattern] = Rule[Pattern]().include(_one_trigger)
trigger.add("$ (and|or) $", _both, _one_trigger, _one_trigger)
trigger.add("(when|whenever) $ [,] or $", _both, event, event, penalty=3)
trigger.add("(when|whenever) $ , [or] $ , or $", patterns.any_of, event, event, event, penalty=3)
_once = maybe(
    table({"this ability triggers only once each turn .": 1, "this ability triggers only twice each turn .": 2})
)


def _triggered(when: Pattern, done: Effect, per_turn: int | None) -> Triggered | None:
    """An "if" right after the trigger is the intervening kind, and is read as that (603.4)."""
    first = flow.steps(done)[0]
    first = flow.steps(first.effect)[0] if isinstance(first, flow.Process) else first
    return None if isinstance(first, flow.If | flow.Cases) else Triggered(when, done, None, per_turn)


triggered: Rule[Triggered] = Rule()
triggered.add("$ , $ $", _triggered, trigger, effect, _once)
triggered.add(
    "$ , if $ , $ $",
    lambda when, test, done, per_turn: Triggered(when, done, test, per_turn),
    trigger,
    condition,
    effect,
    _once,
)
ability.include(triggered)

_chapter = table(
    {numeral: patterns.Chapter(number) for number, numeral in enumerate(("i", "ii", "iii", "iv", "v", "vi"), 1)}
)


def _chapters(events: tuple[patterns.Chapter, ...], done: Effect) -> Ability:
    return Group(tuple(Triggered(one, done, rule="714.2b") for one in events))  # 714.2c


ability.add("$ — $", _chapters, run_of(_chapter, ","), effect)


def _static(applied: flow.Apply, test: Condition | None = None, first: bool = False) -> Static:
    return Static(applied.subject, applied.traits, test, condition_first=first)


def with_x(found: Static, value: Amount) -> Static | None:
    done = substitute(found, lambda node: value if node == amounts.X() else None)
    return None if done == found else done


_plain_static: Rule[Static] = mapped("$", _static, statement)
_plain_static.add("$ , where x is $", lambda applied, value: with_x(_static(applied), value), statement, amount)
static: Rule[Static] = Rule[Static]().include(_plain_static)
static.add(
    "(as long as|if) $ , $",
    lambda test, found: replace(found, only_if=test, condition_first=True),
    condition,
    _plain_static,
)
static.add(
    "as long as $ , $ $",
    lambda test, applied, when: _static(applied, conditions.both(test, when), first=True),
    condition,
    statement,
    timing,
    penalty=2,
)
static.add("$ , $", lambda test, found: replace(found, only_if=test), timing, _plain_static)
static.add("$ (as long as|if) $", _static, statement, condition)
static.add("$ $", _static, statement, timing, penalty=1)
static.add("$ unless $", lambda applied, test: _static(applied, conditions.Untrue(test)), statement, condition)
ability.add("$ .", lambda found: found[0] if len(found) == 1 else Group(found), run_of(static, "."))


def only_while(test: Condition, found: Ability) -> Ability | None:
    """An ability that its object has only while a condition holds."""
    done = finish(found)
    if done is None or any(part.zones != ON_BATTLEFIELD for part in expand([done])):
        return None
    return Static(refs.THIS, (changes.Gain(done.abilities if isinstance(done, Group) else (done,)),), test)


_MAX_SPEED = conditions.Fits(refs.YOU, filters.Compare("speed", "==", 4))
ability.add("max speed — $", lambda found: only_while(_MAX_SPEED, found), ability)  # 702.178a
