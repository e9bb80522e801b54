"""Life totals and the number of players, as chat tells them."""

from rulings.scenario.phrases import fact, items, reading
from rulings.scenario.script import (
    ME,
    OPP,
    Seating,
    Setting,
    Standing,
)
from rulings.scenario.topics.circumstances import BOTH_PLAYERS
from rulings.scenario.topics.players import doer, subject
from rulings.scenario.topics.things import (
    number,
)

_PLAYER_WORDS = {"me": ME} | dict.fromkeys(("him", "her", "them", "opp", "opponent", "face"), OPP)
items.add(
    f"{BOTH_PLAYERS} is [both] (at|on) $ [life] [each]",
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
_just_named = reading(
    lambda text, at: [(_PLAYER_WORDS[text.tokens[at - 1]], at)] if at and text.tokens[at - 1] in _PLAYER_WORDS else [],
    {"at", "on"}.__contains__,
)
fact.add("$ at $ [life]", lambda who, life: Standing(who, "life", life), _just_named, number)
fact.add("who is at $ [life]", lambda life: Standing(OPP, "life", life), number)
fact.add("$ have $ (opponents|opps)", lambda _, count: Seating(seats=count + 1), doer, number)
fact.add("(with|against|there is) $ (opponents|opps)", lambda count: Seating(seats=count + 1), number)
fact.add("$ (start|begin|began) (at|on|with) $ [life]", lambda who, life: Standing(who, "life", life), doer, number)
items.add(
    "(everyone|everybody|we all) [is] (at|on) $ [life] [each]",
    lambda life: tuple(Standing(who, "life", life) for who in (ME, OPP)),
    number,
)
items.add("$ player (edh|commander) [game|pod]", lambda seats: (Seating(seats=seats), Setting("commander")), number)
