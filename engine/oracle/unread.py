"""What is still known about a line that wasn't read: its cost or its trigger can prove that it didn't matter."""

import re
from typing import TypeVar

from engine.abilities import flow
from engine.abilities.ability import Activated, SpellAbility, Triggered, Unread
from engine.abilities.node import Ability
from engine.abilities.terms import EVERYWHERE, ON_BATTLEFIELD
from engine.oracle.checking import finish
from engine.oracle.grammar import Rule, Text
from engine.oracle.phrases import condition
from engine.oracle.tokens import tokenize
from engine.oracle.topics.abilities import trigger

T = TypeVar("T")
_MAY_WORK_ELSEWHERE = re.compile(
    r"(?i)~ (?:from|is in|is exiled|is suspended|is on the stack|is the|remains|isn't on)"
    r"|(?:discard|reveal|exile|cast) ~|command zone|\bthis (?:card|spell)\b"
)
_LIST_GOES_ON = re.compile(r"^(?:(?:\S+ ){1,6}, )?(?:or|and) ")
"""After a comma: "attacks, blocks, or …"."""


def left_unread(line: str, written: str, spell: bool) -> Ability:
    effect = flow.UnreadEffect(written)
    if spell:
        return SpellAbility(effect, text=written)
    zones = EVERYWHERE if any(map(_MAY_WORK_ELSEWHERE.search, (line, written))) else ON_BATTLEFIELD
    if re.match(r'[^".•]*:', line) and not re.match(r"(?i)when|at |as |if ", line):
        return Activated((), effect, zones=zones, text=written)
    text = Text(tokenize(line))
    if event := _up_to_a_comma(trigger, text, 0):
        when, end = event
        test = _up_to_a_comma(condition, text, end + 2) if text.tokens[end + 1] == "if" else None
        # "Otherwise" would show that the "if" isn't the intervening kind (603.4).
        for only_if in (test[0], None) if test and "otherwise" not in text.tokens else (None,):
            if found := finish(Triggered(when, effect, only_if, zones=zones, text=written)):
                return found
    return Unread(written, text=written)


def _up_to_a_comma(rule: Rule[T], text: Text, start: int) -> tuple[T, int] | None:
    """The longest phrase that ends at a comma, if it has one meaning and is surely whole, and where it ends."""
    readings = [one for one in rule.read(text, start) if text.tokens[one.end] == ","]
    if not readings:
        return None
    best = max((one.end, -one.penalty) for one in readings)
    values = {one.value for one in readings if (one.end, -one.penalty) == best}
    goes_on = _LIST_GOES_ON.search(" ".join(text.tokens[best[0] + 1 :]))
    return (values.pop(), best[0]) if len(values) == 1 and not goes_on else None
