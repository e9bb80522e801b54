"""The battlefield, as chat tells it."""

import re

from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.oracle.grammar import Rule
from rulings.scenario.phrases import Narrowed, Words, checking, fact, item, items, reading
from rulings.scenario.script import (
    ME,
    OPP,
    SAME_PLAYER,
    Holding,
    Item,
    Kind,
    Likewise,
    Play,
    Status,
    Timing,
    Who,
)
from rulings.scenario.topics.kinds import kind
from rulings.scenario.topics.names import name
from rulings.scenario.topics.players import doer, everyone, one_of_them, subject, whose
from rulings.scenario.topics.relative_clauses import place
from rulings.scenario.topics.shorthand import HAVE, HOLDS_A_CARD, NO_NEWS, in_state, out
from rulings.scenario.topics.things import thing, things

_TAKING_WITH = {"attack", "block", "blocks", "blocked", "attacking", "blocking", "swing", "respond"}


def _is_said_to_be_alone(text: Words, _: Kind) -> bool:
    return "only" in text.typed(0, text.length).lower()


fact.add(
    "$ [is] $",
    lambda held, where: out(
        None if where.word == Zone.BATTLEFIELD else SAME_PLAYER, tuple(in_state(one, where) for one in held)
    ),
    things,
    place,
    penalty=3,
)
fact.add("there is $", lambda held: out(None, held) if all(one.state for one in held) else None, things)
fact.add("$ : $", out, subject, things)
fact.add("$ get $", lambda who, held: out(who, held) if held[0].state else None, doer, things, penalty=1)
_got = reading(lambda text, at: [(True, at + 1)] * (text.typed(at, at + 1).lower() == "got" and at < 2), "get".__eq__)
fact.add("$ $ $", lambda who, _, held: out(who, held), doer, _got, things)
_on_its_own = checking(lambda text, at: [(True, at)] * (text.tokens[at - 1] not in _TAKING_WITH), "with".__eq__)
fact.add("$ with $", lambda _, held: out(SAME_PLAYER, held), _on_its_own, things, penalty=6)
fact.add("$ with $", lambda who, held: out(who, held) if held[-1].state else None, one_of_them, things, penalty=-4)
fact.add("(through|into|against) $", lambda held: out(OPP, held) if held[0].card else None, things, penalty=3)
_not_a_jailer = Narrowed(
    things,
    lambda text, held: (
        bool(held[0].card) and not re.search(HOLDS_A_CARD, text.lexicon.library.printed(held[0].card).faces[0].text)
    ),
)
items.add("(i is facing|i face|facing) $", lambda held: (out(OPP, held), out(ME, ())) if held[0].card else None, things)
fact.add("under $", lambda held: out(OPP, held), _not_a_jailer, penalty=3)
fact.add(
    "$ $ is $",
    lambda who, sort, held: Holding(who, Zone.HAND, held) if sort == Kind(marks=("card",)) else out(who, held),
    whose,
    Narrowed(kind, lambda text, sort: _is_said_to_be_alone(text, sort) and not sort.size),
    things,
)
fact.add("$ [only] [other] (creature|blocker|permanent) is $", out, whose, things)
fact.add(
    "$ is $ $",
    lambda one, who, _: (
        out(who, (replace(one, definite=True),)) if one.card or (one.kind and one.kind.size) else NO_NEWS
    ),
    thing,
    whose,
    Narrowed(kind, _is_said_to_be_alone),
    penalty=1,
)
fact.add(
    "$ is the $ (on $ (board|side|battlefield|field)|$ (have|control))",
    lambda held, _, who: out(who, (held,)),
    thing,
    Narrowed(kind, _is_said_to_be_alone),
    Rule[Who]().include(whose).include(subject),
)
fact.add("all $ (have|control) [out|in play] is $", out, subject, things)
fact.add("no other $", lambda _: NO_NEWS, kind)
fact.add("no other $ (besides|except|other than|apart from) $", lambda _, held: out(SAME_PLAYER, held), kind, things)
items.add(
    "$ and $ (both|each) (have|control) $",
    lambda one, other, held: (out(one, held), out(other, held)),
    subject,
    subject,
    things,
)
items.add(
    "$ (name*|named|choose|call*|called) $ (with|for|on) $",
    lambda who, named, card: (out(who, (in_state(card, Status("chosen", other=named)),)),),
    doer,
    name,
    Narrowed(name, lambda text, card: "choose a" in text.lexicon.library.printed(card.card).faces[0].text),
    penalty=-1,
)
item.add("((so|neither|nor) (do|is|can) $|same (for|with) $)", lambda who: Item(who, Likewise()), subject)

fact.add("$ [each|all] (have|control) $", out, everyone, things)
_after_a_player = checking(lambda _, at: [(True, at)] * (at > 0), "who".__eq__)
fact.add("$ who (have|control) $", lambda _, held: out(OPP, held), _after_a_player, things)
fact.add("$ (have|is) (hexproof|shroud) from $", lambda who, card: out(who, (card,)), subject, name)
items.add(
    "$ (have|is under) (protection from $|$ ['s|with [its|the]] protection [from everything] [up|on|active])"
    " [this turn]",
    lambda who, card: (Item(who, Play(card), Timing(story="last turn")),),
    subject,
    name,
    penalty=-1,
)
fact.add(
    "[there is] $ as (my|their|his|her) [other] (creature|permanent|blocker)",
    lambda held: out(SAME_PLAYER, held),
    things,
)
fact.add(
    f"$ {HAVE} (nothing|no other (creatures|permanents|cards)) [else] [out|in play|on [my|their|the] board]",
    lambda who: out(who, ()),
    doer,
)
fact.add(
    "$ (have|control) $ [,] (all|both) [of them] ((cast|play|make) this turn|summoning sick)",
    lambda who, held: out(who, tuple(in_state(one, Status("summoning sick")) for one in held)),
    doer,
    things,
    penalty=-3,
)
fact.add("$ own $", out, subject, things)
fact.add("it is the $ [out|in play]", lambda _: NO_NEWS, Narrowed(kind, _is_said_to_be_alone), penalty=-2)
