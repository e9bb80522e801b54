"""Sentences that hang on an "if", an "instead", an "otherwise" or a "when"."""

from engine.abilities import amounts, conditions, filters, flow, patterns, refs
from engine.abilities.node import Condition, Effect, Pattern, find
from engine.oracle.grammar import Rule, mapped, starting, table
from engine.oracle.phrases import (
    amount,
    clause,
    condition,
    duration,
    event,
    sentence,
    step_event,
)
from engine.oracle.topics.sentences import body, clauses, later

_when: Rule[Pattern] = mapped("when $", lambda found: found, event)
_when.add("when $ or $", patterns.any_of, event, event, penalty=3)
delayed: Rule[Effect] = Rule()
"""A sentence that creates a delayed trigger, with its event first."""
_this_long = table({"this turn": flow.THIS_TURN, "this combat": flow.THIS_COMBAT})
delayed.add("$ $ , $", lambda when, until, effect: flow.When(when, effect, until, True), _when, _this_long, sentence)
delayed.add("$ , $ , $", lambda until, when, effect: flow.When(when, effect, until, True), duration, _when, sentence)
delayed.add("whenever $ $ , $", lambda when, until, effect: flow.When(when, effect, until), event, _this_long, sentence)
delayed.add("$ , whenever $ , $", lambda until, when, effect: flow.When(when, effect, until), duration, event, sentence)
delayed.add(
    "at $ this turn , $", lambda when, effect: flow.When(when, effect, flow.THIS_TURN), step_event, sentence, penalty=1
)
delayed.add("$ this turn , $", lambda when, effect: flow.When(when, effect, flow.THIS_TURN, True), later, sentence)


def _about_one_object(when: Pattern) -> bool:
    """Such a trigger needs no duration, since it waits on something that the spell or ability has named."""
    return all(
        (isinstance(one, patterns.Moves) and one.origin is not None)
        or any(isinstance(role, filters.Is) and role != filters.IS_YOU for _, role in one.roles)
        for one in patterns.alternatives(when)
    )


delayed.add(
    "$ , $",
    lambda when, effect: flow.When(when, effect) if _about_one_object(when) else None,
    _when,
    sentence,
    penalty=1,
)

_consequence: Rule[Effect] = Rule[Effect]().include(body).include(delayed)
_consequence.add("$ , and $", flow.then, clauses, delayed, penalty=3)
_consequence.add(
    "$ $ this turn",
    lambda effect, when: None if find(effect, refs.Target) else flow.Delay(effect, when, flow.THIS_TURN),
    clause,
    later,
    penalty=2,
)
sentence.include(_consequence)
sentence.add("then $", lambda effect: effect, sentence)
sentence.add("if $ , $", flow.If, condition, _consequence)
sentence.add("if $ , $ instead", flow.Instead, condition, _consequence)
sentence.add("if $ , instead $", lambda test, effect: flow.Instead(test, effect, True), condition, _consequence)
sentence.add(
    "if $ , $ instead , where x is $",
    lambda test, effect, value: flow.Instead(test, flow.WhereX(effect, value)),
    condition,
    clauses,
    amount,
)
sentence.add("$ instead if $", lambda effect, test: flow.Instead(test, effect), body, condition)
sentence.add("otherwise , $", flow.Otherwise, _consequence)
sentence.add("if (it doesn't|it isn't|it's not|it wasn't) , $", flow.Otherwise, _consequence, penalty=1)
sentence.add("when (you do|they do|that player does|a player does) , $", flow.Reflexive, sentence)
sentence.add(
    "if $ , if $ , $", lambda first, second, effect: flow.If(first, flow.If(second, effect)), condition, condition, body
)


def _when_done(one_by_one: bool, test: Condition, effect: Effect) -> Effect | None:
    """ "When a creature card is exiled this way" (603.12)."""
    if not any(isinstance(node, refs.Affected | filters.ThisWay) for node in test.below) or find(
        effect, amounts.ThatMuch
    ):
        return None
    if one_by_one and isinstance(test, conditions.Holds) and (test.comparison, test.right) == (">=", 1):
        return flow.Reflexive(effect, test.left)
    return flow.Reflexive(effect, only_if=test)


_singly = starting(lambda word: word in ("a", "an"), condition)
_together = starting(lambda word: word not in ("a", "an"), condition)
sentence.add("when $ , $", lambda test, effect: _when_done(True, test, effect), _singly, sentence, penalty=1)
sentence.add("when $ , $", lambda test, effect: _when_done(False, test, effect), _together, sentence, penalty=1)
