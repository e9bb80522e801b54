"""Statements about the start: the game, the zones and the players."""

from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, maybe, table
from rulings.scenario.phrases import Narrowed, fact, items, several
from rulings.scenario.script import (
    ME,
    OPP,
    SAME_PLAYER,
    Holding,
    InState,
    Kind,
    Now,
    Seating,
    Setting,
    Standing,
    Status,
    Thing,
    Who,
)
from rulings.scenario.topics.names import typed_as
from rulings.scenario.topics.numbers import counter_kind, how_many, number, signed
from rulings.scenario.topics.players import doer, subject, whose
from rulings.scenario.topics.shorthand import NO_NEWS, in_state
from rulings.scenario.topics.things import adjective, statuses, thing, things
from rulings.scenario.topics.timing import steps

_IT_IS = "(it is|its)"
_GAME = "[(this|it) is|we is (playing|in)|playing|in] [a]"
_OUT = "(out|in play|on [the|my|their] (battlefield|field|board|table))"

fact.means(f"{_GAME} (commander|edh) [game]", Setting("commander"))
fact.means(f"{_GAME} (two headed giant|2 hg) [game]", Setting("two-headed"))
fact.means(f"{_IT_IS} the (start|beginning) of the game", Setting("start"))
fact.means("(mana is tracked|track mana)", Setting("mana tracked"))
fact.means(f"{_IT_IS} day", Setting("day")).means(f"{_IT_IS} night", Setting("night"))
fact.add("[the] turn order [:|is] $", Seating, several(subject))
fact.add("(there is|we is) $ players", lambda seats: Seating(seats=seats), number)
fact.add(f"{_GAME} $ [-] player (game|pod)", lambda seats: Seating(seats=seats), number)
items.add(
    f"{_GAME} $ [-] player (edh|commander) [game|pod]",
    lambda seats: (Seating(seats=seats), Setting("commander")),
    number,
)
fact.add(
    "[the] teams [:|is] $",
    lambda teams: Seating(sum(teams, ()), len(teams[0])) if len(set(map(len, teams))) == 1 < len(teams) else None,
    several(several(subject, "and"), "(,|versus|against)"),
)
fact.add(f"{_IT_IS} [currently|now] $ turn", Now, whose)
fact.add("$ turn", Now, whose)
fact.add("$ $", lambda who, which: Now(who, which[0]), whose, steps, penalty=4)
fact.add(f"(now [,] {_IT_IS} $ turn|{_IT_IS} $ turn now)", Now, whose, penalty=-1)
fact.add(f"{_IT_IS} [currently|now] [the] $ $", lambda who, which: Now(who, which[0]), maybe(whose), steps, penalty=-4)

zone = table({
    "hand": Zone.HAND,
    "(graveyard*|yard|gy|grave|bin)": Zone.GRAVEYARD, "exile": Zone.EXILE, "(library|deck)": Zone.LIBRARY,
    "command zone": Zone.COMMAND, "(battlefield|board)": Zone.BATTLEFIELD,
})  # fmt: skip
_in_zone: Rule[Zone] = mapped("in [my|their|his|her|the|any|either] $", lambda where: where, zone)


def _held_in(who: Who, held: tuple[Thing, ...], zone: Zone) -> Holding | None:
    """In "I have Maro and 3 cards in hand" only the cards are in hand."""
    counts_cards = held[-1].kind is not None and "card" in held[-1].kind.marks
    return (
        None
        if counts_cards and held[0].card and (zone is not Zone.LIBRARY or not held[-1].count)
        else Holding(who, zone, held)
    )


_HAVE = "(have|have get|'s get)"


def _had(who: Who, held: tuple[Thing, ...]) -> Holding | None:
    """In "opp has Leyline, my Blood Artist dies" the list ends at the comma."""
    return None if who == OPP and any(one.whose == ME for one in held[1:]) else Holding(who, Zone.BATTLEFIELD, held)


fact.add(f"$ (control|controlling) $ [{_OUT}]", lambda who, held: Holding(who, Zone.BATTLEFIELD, held), doer, things)
fact.add(f"$ {_HAVE} $ [{_OUT} [since last turn]]", _had, doer, things)
fact.add(
    f"$ have [have|control] $ [{_OUT}] (since [my|their] last turn|for (a while|a few turns)|all game)",
    _had,
    doer,
    things,
)
fact.add(
    "$ have $ (up|active|online|ready)",
    _had,
    doer,
    mapped("$", lambda card: (card,), typed_as(r"\A.*(Creature|Artifact|Land)")),
)
fact.add(f"$ {_HAVE} $ [{_OUT}]", lambda who, held: Holding(who, Zone.BATTLEFIELD, held), doer, things, penalty=12)
fact.add(f"$ {_HAVE} $ $", _held_in, doer, things, _in_zone)
fact.add("$ $", lambda held, zone: Holding(SAME_PLAYER, zone, held), things, _in_zone, penalty=3)
fact.add(
    "$ have $",
    lambda who, count: Holding(who, Zone.HAND, (Thing(kind=Kind(marks=("card",)), count=count),)),
    subject,
    Narrowed(number, lambda text, _: "cards" in text.tokens and "hand" in text.tokens),
    penalty=6,
)
fact.add("$ is holding $", lambda who, held: Holding(who, Zone.HAND, held), subject, things)
fact.add(f"$ is {_OUT}", lambda held: Holding(None, Zone.BATTLEFIELD, held), things)
fact.add(f"there is $ {_OUT}", lambda held: Holding(None, Zone.BATTLEFIELD, held), things)
fact.add("there is $ in [the|all] (graveyards|yards)", lambda held: Holding(ME, Zone.GRAVEYARD, held), things)
fact.add(f"with $ {_OUT}", lambda held: Holding(None, Zone.BATTLEFIELD, held), things)
fact.add("$ $ (:|is|have|contains) $", Holding, whose, zone, things)
fact.add("$ : $", lambda zone, held: Holding(ME, zone, held), zone, things)
fact.add("$ $ is empty", lambda who, zone: Holding(who, zone, ()), whose, zone)
fact.add("$ have a empty $", lambda who, zone: Holding(who, zone, ()), doer, zone)
fact.add("[there is] $ [is] in $ $", lambda held, who, zone: Holding(who, zone, held), things, whose, zone)
fact.add(
    "the (card*|thing*) in (any|the|all|either|both) graveyard* is $",
    lambda held: Holding(ME, Zone.GRAVEYARD, held),
    things,
)
fact.add(f"$ is {_OUT} [and|,] $", lambda one, state: InState(in_state(one, state)), thing, adjective, penalty=2)
fact.add(f"$ is {_OUT} with $", lambda one, state: InState(in_state(one, *state)), thing, statuses, penalty=2)
items.add(
    "$ is on one side [,] and $ [is] on the other",
    lambda mine, theirs: (Holding(ME, Zone.BATTLEFIELD, mine), Holding(OPP, Zone.BATTLEFIELD, theirs)),
    things,
    things,
)
fact.add("$ opening hand (:|is) $", lambda who, held: Holding(who, Zone.HAND, held, opening=True), whose, things)
fact.add("$ commander* (:|is) $", lambda who, held: Holding(who, Zone.OUTSIDE, held), whose, things)
_TOP = "(on top|[the] top [card*]) of"
fact.add(f"{_TOP} $ (library|deck) (:|is) $", lambda who, held: Holding(who, Zone.LIBRARY, held, True), whose, things)
fact.add("(milling|flipping) $", lambda held: Holding(SAME_PLAYER, Zone.LIBRARY, held, True), things)
fact.add("[the|my] top card is $", lambda held: Holding(ME, Zone.LIBRARY, (held,), True), thing)
fact.add(f"$ is {_TOP} $ (library|deck)", lambda held, who: Holding(who, Zone.LIBRARY, held, True), things, whose)
fact.add("$ (is|have) $", lambda one, state: InState(replace(one, state=one.state + state)), thing, statuses)
fact.add(
    "$ is $ commander", lambda one, who: InState(replace(one, whose=who, state=(Status("commander"),))), thing, whose
)

fact.add("$ [is|'s] [down] (at|on|down to) $ [life]", lambda who, life: Standing(who, "life", life), doer, signed)
fact.add("$ [is at|is on|have] $ life [left]", lambda who, life: Standing(who, "life", life), doer, number)
fact.add("$ life [total] (is|:) $", lambda who, life: Standing(who, "life", life), whose, number)
fact.add(
    "$ have $ $ counter*",
    lambda who, count, word: None if "/" in word else Standing(who, "counters", count, word),
    doer,
    how_many,
    counter_kind,
)
fact.add(
    "$ (have|is at) $ $",
    lambda who, count, word: Standing(who, "counters", count, word),
    doer,
    number,
    table({"poison": "poison", "energy": "energy"}),
)
fact.add(
    "$ have $ (in [my|their|his|her] [mana] pool|floating)",
    lambda who, mana: Standing(who, "pool", word=str(mana)),
    doer,
    oracle.mana_cost,
)
_title = table(
    {"is the monarch": "monarch", "have the initiative": "initiative", "have the city's blessing": "city's blessing"}
)
fact.add("$ $", lambda who, title: Standing(who, "title", word=title), doer, _title)
fact.add("$ (do not have (the city's blessing|the initiative)|is not the monarch)", lambda _: NO_NEWS, doer)
fact.add("$ speed is $", lambda who, speed: Standing(who, "speed", speed), whose, number)
fact.add("$ (have|is at) speed $", lambda who, speed: Standing(who, "speed", speed), doer, number)
fact.add("$ have max speed", lambda who: Standing(who, "speed", 4), doer)
_SO_FAR = "[already] this turn [already]"
fact.add(
    f"$ [have] [already] cast $ [other] spell* {_SO_FAR}",
    lambda who, count: Standing(who, "spells", count),
    doer,
    how_many,
)
fact.add(
    f"$ (have [already]|already) play $ land* [{_SO_FAR}]",
    lambda who, count: Standing(who, "lands", count),
    doer,
    how_many,
)
times: Rule[int] = table(
    {"once": 1, "(twice|more than once|multiple times|[,] (and [then]|then) [do (it|that)] again)": 2}
)
times.add("$ time*", lambda count: count, number)
fact.add(
    "$ commander have been cast $ [before|already|from the command zone]",
    lambda who, count: Standing(who, "tax", count),
    whose,
    times,
)
fact.add(
    "$ ((have|is|'s) taken|take|have) $ commander damage from $",
    lambda who, amount, source: Standing(who, "commander damage", amount, thing=source),
    doer,
    number,
    thing,
)
