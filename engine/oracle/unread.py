"""What is still known about a line that wasn't read: its cost or its trigger can prove that it didn't matter."""

import re

from engine.abilities import flow
from engine.abilities.ability import Activated, SpellAbility, Triggered, Unread
from engine.abilities.node import Ability
from engine.abilities.terms import EVERYWHERE, ON_BATTLEFIELD
from engine.oracle.checking import finish
from engine.oracle.grammar import Text
from engine.oracle.tokens import tokenize
from engine.oracle.topics.abilities import trigger

_MAY_WORK_ELSEWHERE = re.compile(
    r"(?i)~ (?:from|is in|is exiled|is suspended|remains|isn't on)|(?:discard|reveal|exile) ~|command zone"
)


def left_unread(line: str, written: str, spell: bool) -> Ability:
    effect = flow.UnreadEffect(written)
    if spell:
        return SpellAbility(effect, text=written)
    zones = EVERYWHERE if _MAY_WORK_ELSEWHERE.search(line) else ON_BATTLEFIELD
    if re.match(r'[^".•]*:', line) and not re.match(r"(?i)when|at |as |if ", line):
        return Activated((), effect, zones=zones, text=written)
    text = Text(tokenize(line))
    events = [one for one in trigger.read(text, 0) if text.tokens[one.end] == ","]
    longest = {one.value for one in events if one.end == max(other.end for other in events)}
    # More of a list may follow the comma: "attacks, blocks, or …".
    listed = events and re.search(
        r"^(?:\S+ ){1,6}, (?:or|and) ", " ".join(text.tokens[max(one.end for one in events) + 1 :])
    )
    if (
        len(longest) == 1
        and not listed
        and (found := finish(Triggered(longest.pop(), effect, zones=zones, text=written)))
    ):
        return found
    return Unread(written, text=written)
