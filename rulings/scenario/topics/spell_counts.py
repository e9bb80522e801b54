"""How many spells have been cast this turn."""

from engine.oracle.topics.words import ordinal
from rulings.scenario.phrases import action, fact, items
from rulings.scenario.script import (
    SAME_PLAYER,
    Details,
    Item,
    Play,
    Standing,
)
from rulings.scenario.topics.actions import details, ending, joined
from rulings.scenario.topics.kinds import kind
from rulings.scenario.topics.names import name
from rulings.scenario.topics.numbers import how_many, number
from rulings.scenario.topics.players import subject, whose

_SPELLS = "[other|previous] spell* [this turn|before (it|that)]"
fact.add(f"(after [casting]|having cast) $ {_SPELLS}", lambda count: Standing(SAME_PLAYER, "spells", count), how_many)
fact.add("[the|my] storm [count] (is|is at|at|of|=) $", lambda count: Standing(SAME_PLAYER, "spells", count), number)
ending.add(
    "as [my|their|his|her|the] $ spell [(of|for) the turn|this turn]",
    lambda place: Details(earlier_spells=place - 1),
    ordinal,
)
ending.add(
    ", [my|their|his|her] $ spell (this turn|of the turn)", lambda place: Details(earlier_spells=place - 1), ordinal
)
action.add(
    "cast (my|their|his|her) $ $ [this turn|of the turn] (,|:|-) $ $",
    lambda place, _, card, how: Play(card, joined(Details(earlier_spells=place - 1), how)),
    ordinal,
    kind,
    name,
    details,
    penalty=-4,
)
ending.add("with $ [other] spell* [cast] before (it|that)", lambda count: Details(earlier_spells=count), how_many)
fact.add("$ [have] cast $ [this turn]", lambda who, count: Standing(who, "spells", count), subject, number, penalty=-1)
items.add(
    "$ is $ $ spell [this turn|of the turn]",
    lambda card, who, place: (Item(who, Play(card, Details(earlier_spells=place - 1))),),
    name,
    whose,
    ordinal,
)
fact.add(
    "it is $ $ spell [this turn|of the turn]",
    lambda who, place: Standing(who, "spells", place - 1),
    whose,
    ordinal,
    penalty=2,
)
ending.add("(with|making|for) $ storm copies", lambda count: Details(earlier_spells=count), number, penalty=-4)
ending.add("[with] storm [count] [of|at|=] $", lambda count: Details(earlier_spells=count), number)
