"""The battlefield, as chat tells it."""

from engine.abilities.terms import Zone
from rulings.scenario.phrases import fact, item, items
from rulings.scenario.script import (
    ME,
    OPP,
    SAME_PLAYER,
    Item,
    Likewise,
)
from rulings.scenario.topics.players import doer, subject, whose
from rulings.scenario.topics.relative_clauses import place
from rulings.scenario.topics.shorthand import HAVE, in_state, out
from rulings.scenario.topics.things import (
    name,
    things,
)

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
fact.add("get $", lambda held: out(SAME_PLAYER, held) if held[0].state else None, things, penalty=3)
fact.add("with $", lambda held: out(SAME_PLAYER, held), things, penalty=6)
fact.add("(through|under|into|against) $", lambda held: out(OPP, held) if held[0].card else None, things, penalty=3)
fact.add("$ [only] (creature|blocker|permanent) is $", out, whose, things)
item.add("(so (do|is) $|same (for|with) $)", lambda who: Item(who, Likewise()), subject)

BOTH_PLAYERS = "(both of us|we both|both players|each of us|we)"
items.add(f"{BOTH_PLAYERS} [both|each] (have|control) $", lambda held: (out(ME, held), out(OPP, held)), things)
fact.add("who (have|control) $", lambda held: out(OPP, held), things)
fact.add("$ (have|is) (hexproof|shroud|protection) from $", lambda who, card: out(who, (card,)), subject, name)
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
fact.add("$ own $", out, subject, things)
