"""Life totals and the number of players, as chat tells them."""

from engine.oracle.grammar import Rule, mapped, table
from rulings.scenario.phrases import deeds, fact, items, several
from rulings.scenario.script import (
    ME,
    OPP,
    Item,
    Now,
    Seating,
    Standing,
    Who,
)
from rulings.scenario.topics.clauses import any_deeds
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.players import doer, everyone, just_named, subject
from rulings.scenario.topics.shorthand import out
from rulings.scenario.topics.things import things
from rulings.scenario.topics.timing import steps

_MOST_OPPONENTS = 8

fact.add(
    "$ ([is] [all] (at|on) $ [life]|[each|all] have $ life) [each]",
    lambda who, life: Standing(who, "life", life),
    everyone,
    number,
)
items.add(
    "$ and $ is [both] (at|on) $ [life] [each]",
    lambda one, other, life: tuple(Standing(who, "life", life) for who in (one, other)),
    subject,
    subject,
    number,
)
items.add(
    "is both (at|on) $ [life]", lambda life: tuple(Standing(who, "life", life) for who in (ME, OPP)), number, penalty=-2
)
fact.add("[there is] $ of us [is] (left|in [the game])", lambda seats: Seating(seats=seats), number)
fact.means("(it is|its|there is) (us two|the two of us)", Seating(seats=2))
items.add(
    "$ have $ life [,] and $ have $",
    lambda one, life, other, theirs: (Standing(one, "life", life), Standing(other, "life", theirs)),
    doer,
    number,
    doer,
    number,
)
fact.add("$ is playing", lambda players: Seating(players) if players[1:] else None, several(subject))
fact.add("$ players", lambda seats: Seating(seats=seats), number)
fact.add("$ at $ [life]", lambda who, life: Standing(who, "life", life), just_named, number)
items.add(
    "$ at $ [life] $",
    lambda who, life, done: (Standing(who, "life", life), *(Item(who, one) for one in done)),
    subject,
    number,
    any_deeds,
    penalty=2,
)
fact.add("who is at $ [life]", lambda life: Standing(OPP, "life", life), number)
fact.add("$ have $ (opponents|opps|opponent)", lambda _, count: Seating(seats=count + 1), doer, number)
fact.add("[with|against|there is] $ (opponents|opps)", lambda count: Seating(seats=count + 1), number)
fact.add("$ (start|begin|began) (at|on|with) $ [life]", lambda who, life: Standing(who, "life", life), doer, number)
items.add(
    "$ (start|begin|go (to|into)) [my|their|his|her] $ (at|on|with) $ [life]",
    lambda who, step, life: (Now(who, step[0]), Standing(who, "life", life)),
    doer,
    steps,
    number,
)
items.add(
    "$ is (at|on) $ [life] (with|and) $ $",
    lambda who, life, count, word: (Standing(who, "life", life), Standing(who, "counters", count, word)),
    subject,
    number,
    number,
    table({"poison [counter*]": "poison"}),
)
_opponents: Rule[tuple[Who, ...]] = mapped(
    "(all|my|(all [of]|each of) my) $ (opponents|opps)",
    lambda count: (
        (OPP, *(Who(f"Player {seat}") for seat in range(3, count + 2))) if 1 < count < _MOST_OPPONENTS else None
    ),
    number,
)
items.add(
    "$ is [each] at $ [life] [each]",
    lambda every, life: tuple(Standing(who, "life", life) for who in every),
    _opponents,
    number,
)
items.add(
    "$ [each] (have|control) $ [each]", lambda every, held: tuple(out(who, held) for who in every), _opponents, things
)
items.add("$ [each] $", lambda every, done: tuple(Item(who, one) for who in every for one in done), _opponents, deeds)
items.add(
    "$ is (at|on) $ [life] with $ (out|in play)",
    lambda who, life, held: (Standing(who, "life", life), out(who, held)),
    subject,
    number,
    things,
    penalty=-2,
)
