"""How many spells have been cast this turn."""

from engine.abilities.terms import Step
from engine.oracle.topics.words import ordinal
from rulings.scenario.markers import A_SPELL
from rulings.scenario.phrases import action, fact, items
from rulings.scenario.script import (
    SAME_PLAYER,
    Details,
    Item,
    Now,
    Play,
    Question,
    RunOn,
    Standing,
    Thing,
    Timing,
)
from rulings.scenario.topics.actions import details, ending, joined
from rulings.scenario.topics.asking.whole import whole_question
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
items.add(
    "$ (on|for|with) $ $ spell [this turn|of the turn]",
    lambda asked, who, place: (
        (
            *asked[:-1],
            Item(who, Play(A_SPELL, Details(earlier_spells=place - 1))),
            asked[-1],
        )
        if isinstance(last := asked[-1], Item)
        and isinstance(last.deed, Question)
        and isinstance(last.deed.other, Thing)
        else None
    ),
    whole_question,
    whose,
    ordinal,
    penalty=-6,
)
fact.add(
    "$ cast $ [other] spell* before (it|that) [this turn]",
    lambda who, count: Standing(who, "spells", count),
    subject,
    how_many,
)
items.add(
    "($ (do not|never) cast (any spells|a spell|anything)|$ cast (no spells|nothing)) last turn",
    lambda who: (Now(who), Item(None, RunOn(), Timing(steps=(Step.UPKEEP,), next=True))),
    subject,
    penalty=-4,
)
