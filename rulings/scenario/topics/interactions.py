"""Questions that bring their own action: "Does Shock kill it?"."""

from dataclasses import replace

from engine.oracle.grammar import Rule, maybe, table
from rulings.scenario.phrases import item, items
from rulings.scenario.script import Affects, Answer, Item, Question, Thing
from rulings.scenario.topics.players import subject
from rulings.scenario.topics.questions import do, hedges, topic
from rulings.scenario.topics.things import name, number, thing, thing_or_ability

_can = Rule[bool]().include(do).means("(can|could)", True)
_affecting = table({
    "(kill|destroy|wipe|finish off|blow up)": "dies", "(damage|deal damage to|hurt)": "takes",
    "(exile|hit|remove|bounce|affect|get|get rid of|deal with|touch)": "affected",
    "(work (on|against)|apply to|do anything (to|against))": "affected",
    "counter": "countered", "(stop|prevent|shut (off|down)|turn off)": "stops", "(trigger|set off)": "triggers",
    "(save|protect)": "saves", "(pump|buff|boost)": "boosted",
})  # fmt: skip
_too = maybe(table({"(too|as well|anyway|at all|then|here|now|or not|outright|for good)": True}))


def _affects(source: Thing, verb: str, other: Thing) -> Item | None:
    if verb == "affected" and not (other.card or other.pronoun or other.definite or (other.kind and other.kind.size)):
        return None  # "Does it get a counter?", "Does it hit a graveyard?"
    return Item(None, Affects(source, verb, other))


item.add(
    "$ $ $ $ $ $",
    lambda _, source, __, verb, other, ___: _affects(source, verb, other),
    _can, topic, hedges, _affecting, topic, _too,
    penalty=1,
)  # fmt: skip
item.add(
    "(is $|(would|will) $ be) enough to kill $", lambda source, other: _affects(source, "dies", other), topic, topic
)
item.add("what $ $ do (to|against) $", lambda _, source, other: _affects(source, "fate", other), do, thing, thing)
item.add(
    "$ $ trigger (off [of]|from|on|for) $ $",
    lambda _, other, source, __: (
        Item(None, Question("triggers", other))
        if source.pronoun or (source.definite and not source.card and not source.place)
        else _affects(source, "triggers", other)
    ),
    _can, thing_or_ability, thing, _too,
    penalty=-1,
)  # fmt: skip
item.add(
    "$ $ (survive|live through|dodge) $",
    lambda _, other, source: _affects(source, "survives", other),
    _can,
    topic,
    thing,
)
item.add("$ $ die (to|from) $", lambda _, other, source: _affects(source, "dies", other), _can, topic, thing)
item.add(
    "can $ (counter|stop) $ with $",
    lambda who, other, source: _affects(replace(source, whose=who), "countered", other),
    subject,
    thing_or_ability,
    name,
)
item.add(
    "can $ (kill|destroy) $ with $",
    lambda who, other, source: _affects(replace(source, whose=who), "dies", other),
    subject,
    thing,
    name,
)
items.add(
    "$ $ (have|need) to pay [the] $ [life] (for $ to|so $ [can]|to (have|make) $) (come in|enter|be) untapped",
    lambda _, who, __, land: (
        Item(who, Answer(word="no"), implied=True),
        Item(None, Question("arrives", land, word="tapped")),
    ),
    do,
    subject,
    maybe(number),
    thing,
)
