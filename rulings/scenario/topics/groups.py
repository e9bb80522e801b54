"""Parts of a group: "five creatures including Craterhoof", "one with flying", "everything except the Angel"."""

import re

from engine.abilities.record import replace
from engine.oracle.grammar import Rule
from rulings.scenario.markers import SOME
from rulings.scenario.phrases import Narrowed, Words, action, checking, fact, items, several
from rulings.scenario.script import SOURCE, Attack, Block, Identified, InState, Item, Kind, Status, Thing
from rulings.scenario.topics.kinds import kind, rules_text
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.players import subject
from rulings.scenario.topics.shorthand import in_state, out
from rulings.scenario.topics.things import simple_thing, statuses, things, worn

_INCLUDING = "(including|counting|incl|one of (which|them) (is|being)|one being)"


def _including(group: Thing, named: tuple[Thing, ...]) -> tuple[Thing, ...] | None:
    rest = group.count - sum(one.count for one in named)
    if not group.kind or rest < 0 or group.count < 2:
        return None
    return (*[replace(group, count=rest)] * bool(rest), *(replace(one, whose=group.whose) for one in named))


things.add(f"$ [[in] total] [,] {_INCLUDING} $", _including, simple_thing, several(simple_thing), penalty=-1)

_no_toughness = checking(lambda text, at: [(True, at)] * (text.tokens[at - 1] not in ("/", "+", "-")))
_some: Rule[Thing] = Rule()
_some.add(
    "$ $ [of (them|which|those|these)]",
    lambda _, count: Thing(pronoun="one", count=count, state=(SOME,)),
    _no_toughness,
    number,
)
items.add(
    "$ (with|have|is) $",
    lambda part, text: (Identified(part, Thing(kind=Kind(text=text))),),
    _some,
    rules_text,
    penalty=-1,
)
items.add("$ is [a] $", lambda part, more: (Identified(part, Thing(kind=more)),), _some, kind, penalty=2)
fact.add("$ [is|have|with] $", lambda part, state: InState(in_state(part, *state)), _some, statuses, penalty=1)
fact.add("$ (have|with) $", lambda part, state: InState(in_state(part, *state)), _some, worn)


def _counts_the_same(text: Words, _: int) -> bool:
    """ "Opp has two" needs a group to have been counted, or a question to vary. Else it may be their life."""
    before = [one.word for one in text.lexicon.tokens[: text.offset + text.length]]
    return not re.search(r"\b(at|on) \d|\d life", text.lexicon.text) and (
        "?" in before or text.tokens.count("have") + ("control" in text.tokens) > 1
    )


fact.add(
    "$ (have|control) $ [of them]",
    lambda who, count: out(who, (Thing(pronoun="one", count=count, state=(SOME,)),)),
    subject,
    Narrowed(number, _counts_the_same),
    penalty=9,
)
action.add(
    "(attack|swing) with (everything|everyone|all|[all] (my|their) creatures) (except [for]|but|other than) $",
    lambda home: Attack((in_state(SOURCE, *(Status("except", other=one) for one in home)),)),
    things,
)
action.add(
    "block* (all|everything) [of them] (but|except) $",
    lambda left: Block((Thing(pronoun="them", state=(Status("except", left),)),), (SOURCE,)),
    number,
)
action.means("block* (all|everything|each [one])", Block((Thing(pronoun="them"),), (SOURCE,)), penalty=-1)
items.add(
    "$ (is|get) blocked", lambda part: (Item(None, Block((replace(part, state=()),), (SOURCE,))),), _some, penalty=-2
)
