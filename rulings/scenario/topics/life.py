"""Life totals and the number of players, as chat tells them."""

from rulings.scenario.phrases import fact, items
from rulings.scenario.script import (
    ME,
    OPP,
    Item,
    Now,
    Seating,
    Setting,
    Standing,
)
from rulings.scenario.topics.circumstances import BOTH_PLAYERS
from rulings.scenario.topics.clauses import any_deeds
from rulings.scenario.topics.players import doer, just_named, subject
from rulings.scenario.topics.things import (
    number,
)
from rulings.scenario.topics.timing import steps

items.add(
    f"{BOTH_PLAYERS} (is [both] (at|on) $ [life]|[both|each] have $ life) [each]",
    lambda life: tuple(Standing(who, "life", life) for who in (ME, OPP)),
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
fact.add("$ have $ (opponents|opps)", lambda _, count: Seating(seats=count + 1), doer, number)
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
    "(everyone|everybody|we all) [is] (at|on) $ [life] [each]",
    lambda life: tuple(Standing(who, "life", life) for who in (ME, OPP)),
    number,
)
items.add("$ player (edh|commander) [game|pod]", lambda seats: (Seating(seats=seats), Setting("commander")), number)
