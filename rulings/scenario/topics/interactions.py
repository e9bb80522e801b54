"""Questions that bring their own action: "Does Shock kill it?"."""

from dataclasses import replace

from engine.oracle.grammar import table
from rulings.scenario.phrases import item
from rulings.scenario.script import (
    Affects,
    Item,
    Question,
)
from rulings.scenario.topics.players import subject
from rulings.scenario.topics.things import (
    name,
    thing,
    thing_or_ability,
)

_DO = "(do|will|would|can)"
_affecting = table({
    "(kill|destroy|get rid of|wipe|deal with|finish off)": "dies", "(damage|deal damage to|hurt)": "takes",
    "(exile|hit|remove|bounce|affect|work (on|against)|do (to|against))": "fate", "counter": "countered",
    "(stop|prevent|shut (off|down)|turn off|shut off)": "stops", "(trigger|set off)": "triggers",
})  # fmt: skip
item.add(
    f"{_DO} $ $ $",
    lambda source, verb, other: Item(None, Affects(source, verb, other)),
    thing,
    _affecting,
    thing_or_ability,
)
item.add("what do $ do to $", lambda source, other: Item(None, Affects(source, "fate", other)), thing, thing)
item.add(
    f"{_DO} $ trigger (off [of]|from|on|for) $",
    lambda other, source: Item(
        None, Question("triggers", other) if source.pronoun else Affects(source, "triggers", other)
    ),
    thing_or_ability,
    thing,
)
item.add(
    f"{_DO} $ (survive|live through) $",
    lambda other, source: Item(None, Affects(source, "survives", other)),
    thing,
    thing,
)
item.add(f"{_DO} $ die (to|from) $", lambda other, source: Item(None, Affects(source, "dies", other)), thing, thing)
item.add(
    "can $ (counter|stop) $ with $",
    lambda who, other, source: Item(None, Affects(replace(source, whose=who), "countered", other)),
    subject,
    thing_or_ability,
    name,
)
item.add(
    "can $ (kill|destroy) $ with $",
    lambda who, other, source: Item(None, Affects(replace(source, whose=who), "dies", other)),
    subject,
    thing,
    name,
)
