"""The board and what went before, as chat tells them."""

import re
from dataclasses import replace

from engine.abilities import actions
from engine.abilities.terms import Step, Zone
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, maybe, table
from engine.oracle.topics.words import ordinal
from rulings.scenario.phrases import Narrowed, Words, fact, item, items, reading
from rulings.scenario.script import (
    IT,
    ME,
    OPP,
    SAME_PLAYER,
    Details,
    Happening,
    Holding,
    Identified,
    InState,
    Item,
    Kind,
    Likewise,
    Pending,
    Play,
    RunOn,
    Seating,
    Setting,
    Standing,
    Statement,
    Status,
    Thing,
    Timing,
    Use,
    Who,
)
from rulings.scenario.stand_ins import ANY_LAND
from rulings.scenario.topics.actions import details, ending, joined
from rulings.scenario.topics.board import times, zone
from rulings.scenario.topics.events import FIRST, gained
from rulings.scenario.topics.players import doer, player, subject, whose
from rulings.scenario.topics.relative_clauses import place
from rulings.scenario.topics.shorthand import aimed, in_state, out
from rulings.scenario.topics.things import (
    attachment,
    how_many,
    kind,
    name,
    number,
    rules_text,
    thing,
    thing_or_ability,
    things,
    worn,
)
from rulings.scenario.topics.timing import steps

Statements = tuple[Statement, ...]
_PLAYER_WORDS = {"me": ME} | dict.fromkeys(("him", "her", "them", "opp", "opponent", "face"), OPP)
_HAVE = "(have|have get|'s get|with)"

# Permanents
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
fact.add("$ is (mine|my own)", lambda one: InState(replace(one, whose=ME)), thing)
fact.add("$ is (theirs|his|hers)", lambda one: InState(replace(one, whose=OPP)), thing)
fact.add("$ have $", lambda host, state: InState(in_state(host, *state)), thing, worn)
fact.add("$ is on $", lambda card, host: InState(in_state(card, Status("attached to", other=host))), name, thing)
fact.add(
    "$ (is|get) (enchanted|equipped) (with|by) $",
    lambda host, card: InState(in_state(host, Status("wearing", other=card))),
    thing,
    thing,
)
fact.add(
    "$ (have [get]|'s get|control) [a] $ (on|equipped to|attached to|enchanting) $",
    lambda who, card, host: InState(
        in_state(replace(host, whose=host.whose or who), Status("wearing", other=replace(card, whose=who)))
    ),
    subject,
    attachment,
    thing,
)
fact.add("$ name* $", lambda one, named: InState(in_state(one, Status("chosen", other=named))), thing, thing)
items.add(
    "$ (have|is) $",
    lambda one, text: (
        (deed := gained(one, text, ""))
        and (Identified(one, Thing(kind=Kind(text=text)), Item(None, replace(deed, all_along=True))),)
    ),
    thing,
    rules_text,
    penalty=1,
)
items.add(
    "$ is $", lambda one, color: (Identified(one, Thing(kind=Kind(colors=(color,)))),), thing, oracle.color, penalty=2
)
item.add("(so (do|is) $|same (for|with) $)", lambda who: Item(who, Likewise()), subject)

_BOTH = "(both of us|we both|both players|each of us|we)"
items.add(
    f"{_BOTH} is [both] (at|on) $ [life] [each]",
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
items.add(f"{_BOTH} [both|each] (have|control) $", lambda held: (out(ME, held), out(OPP, held)), things)
_just_named = reading(
    lambda text, at: [(_PLAYER_WORDS[text.tokens[at - 1]], at)] if at and text.tokens[at - 1] in _PLAYER_WORDS else [],
    {"at", "on"}.__contains__,
)
fact.add("$ at $ [life]", lambda who, life: Standing(who, "life", life), _just_named, number)
fact.add("who is at $ [life]", lambda life: Standing(OPP, "life", life), number)
fact.add("who (have|control) $", lambda held: out(OPP, held), things)

items.add(
    "$ (have|control) $ (with $ (exiled|under it)|that have $ (exiled|under it)|exiling $)",
    lambda who, card, taken: (Item(who, Play(card, aimed(taken), as_spell=False)),),
    doer,
    name,
    thing,
)
fact.add("$ (have|is) (hexproof|shroud|protection) from $", lambda who, card: out(who, (card,)), subject, name)
fact.add("$ is not (tapped|summoning sick|attacking|blocking|a token)", lambda _: out(SAME_PLAYER, ()), thing)
item.add("$ have $ on the stack", lambda who, card: Item(who, Pending(card)), subject, thing_or_ability)
item.add("$ first spell [this turn|of the turn] is $", lambda who, card: Item(who, Play(card)), whose, thing)
item.add(
    "$ is on the stack $", lambda card, how: Item(card.whose, Pending(card, joined(how))), thing_or_ability, details
)

items.add("(it|that|this) is $", lambda card: (Identified(IT, card),), name, penalty=2)
items.add("$ is $", lambda one, card: (Identified(one, card),) if one.kind else None, thing, name, penalty=3)
items.add(
    "$ is [a] $", lambda one, sort: None if sort.size else (Identified(one, Thing(kind=sort)),), thing, kind, penalty=6
)
fact.add(
    "$ (have|'s) been (out|in play|on the battlefield) [since last turn|for a while|all game|for a few turns]",
    InState,
    thing,
)
fact.add(
    "$ is (their|my|his|her|the) (creature|permanent|blocker|target)", lambda _: out(SAME_PLAYER, ()), thing, penalty=1
)
fact.add("$ is not a copy [of anything]", lambda _: out(SAME_PLAYER, ()), thing)
fact.add(
    "[there is] $ as (my|their|his|her) [other] (creature|permanent|blocker)",
    lambda held: out(SAME_PLAYER, held),
    things,
)
fact.means(
    "([and] no (poison|energy|counters)|(on|with) a empty board|there is nothing (else|in play|out))",
    out(SAME_PLAYER, ()),
)
fact.add("there is no $ in (any|either|the|a) $", lambda _, where: Holding(ME, where, ()), kind, zone)
fact.add("$ have $ (opponents|opps)", lambda _, count: Seating(seats=count + 1), doer, number)
fact.add("(with|against|there is) $ (opponents|opps)", lambda count: Seating(seats=count + 1), number)
items.add(
    f"$ {_HAVE} (revolt|morbid) [on|active|online]",
    lambda who: (
        Item(who, Happening((Thing(kind=Kind((1, 1), marks=("token",)), whose=who),), actions.Sacrifice(FIRST))),
    ),
    doer,
)

# Other zones
fact.add(
    f"$ {_HAVE} (a empty|no [cards in]|nothing in) [my|their|his|her|the] $ [left]",
    lambda who, where: Holding(who, where, ()),
    doer,
    zone,
)
fact.add("(a empty|no|nothing in) [my|their|his|her|the] $", lambda where: Holding(SAME_PLAYER, where, ()), zone)
fact.add("$ is hellbent", lambda who: Holding(who, Zone.HAND, ()), subject)
fact.means("((theirs|his|hers|mine) is empty|[with] nothing in (theirs|his|hers|mine))", out(SAME_PLAYER, ()))
fact.add(
    f"$ {_HAVE} (nothing|no other (creatures|permanents|cards)) [else] [out|in play|on [my|their|the] board]",
    lambda who: out(who, ()),
    doer,
)
fact.add(
    f"$ {_HAVE} $ [left] in [my|their|his|her] $",
    lambda who, count, where: Holding(who, where, (Thing(kind=Kind(marks=("card",)), count=count),)),
    doer,
    number,
    zone,
)
fact.add("[the] cards in [the] $ is $", lambda where, held: Holding(ME, where, held), zone, things)
fact.add(
    "$ (have|contains) $",
    lambda who, held: out(who, tuple(in_state(one, Status("in")) for one in held)),
    whose,
    things,
    penalty=2,
)
fact.add("[the] $ (have|contains|is) $", lambda where, held: Holding(ME, where, held), zone, things, penalty=1)
fact.add("$ top $ [cards] (is|:) $", lambda who, _, held: Holding(who, Zone.LIBRARY, held, True), whose, number, things)
fact.add("$ top card (is|:) $", lambda who, held: Holding(who, Zone.LIBRARY, held, True), whose, things)
fact.add(
    "$ have $ on top [of [my|their|his|her] (library|deck)]",
    lambda who, held: Holding(who, Zone.LIBRARY, held, True),
    doer,
    things,
)


def _cards(*card_types: str) -> tuple[Thing, ...]:
    return tuple(Thing(kind=Kind(types=(card_type,))) for card_type in card_types)


_ability_word: Rule[Holding] = table({
    "delirium": Holding(SAME_PLAYER, Zone.GRAVEYARD, _cards("Land", "Creature", "Instant", "Sorcery")),
    "threshold": Holding(SAME_PLAYER, Zone.GRAVEYARD, (Thing(kind=Kind(marks=("card",)), count=7),)),
    "metalcraft": out(SAME_PLAYER, (Thing(kind=Kind(types=("Artifact",)), count=3),)),
})  # fmt: skip
fact.add(f"$ {_HAVE} $ [on|active|online]", lambda who, held: replace(held, who=who), doer, _ability_word)
fact.add("$ [is] (on|active|online)", lambda held: held, _ability_word)
fact.means("[with|i have] (no|without) (delirium|threshold|metalcraft|revolt|morbid)", out(SAME_PLAYER, ()))

# Mana
_OPEN = "[up|open|available|left|untapped]"
_BASICS = {"white": "Plains", "blue": "Island", "black": "Swamp", "red": "Mountain", "green": "Forest"}


def _with_mana(who: Who, count: int, color: str | None = None) -> Statements:
    land = Thing(_BASICS[color], label=_BASICS[color]) if color else Thing(kind=ANY_LAND)
    return Standing(who, "mana"), out(who, (replace(land, count=count),) * bool(count))


items.add(f"$ {_HAVE} $ $ mana {_OPEN}", _with_mana, doer, how_many, maybe(oracle.color))
items.means(f"no mana {_OPEN}", _with_mana(SAME_PLAYER, 0))


def _are_all_the_lands(text: Words, held: tuple[Thing, ...]) -> bool:
    stressed = (
        re.search(r"\b(only|just|exactly)\b", text.typed(0, text.length), re.IGNORECASE) or text.tokens[0] == "can"
    )
    return bool(stressed) and all(one.card in _BASICS.values() for one in held)


_lands = Narrowed(things, _are_all_the_lands)
items.add(f"$ {_HAVE} $ {_OPEN}", lambda who, held: (Standing(who, "mana"), out(who, held)), doer, _lands, penalty=-1)
items.add("$ is tapped out", lambda who: _with_mana(who, 0), doer)

# Earlier in the game
_SPELLS = "[other|previous] spell* [this turn|before (it|that)]"
fact.add(f"(after [casting]|having cast) $ {_SPELLS}", lambda count: Standing(SAME_PLAYER, "spells", count), how_many)
fact.add("[the|my] storm [count] (is|is at|at|of|=) $", lambda count: Standing(SAME_PLAYER, "spells", count), number)
fact.add(
    "$ (drew|have drawn) (for [the|my|their|his|her] turn|a card this turn)",
    lambda who: Standing(who, "draws", 1),
    doer,
)
fact.add(
    "$ [have] play (my|their|his|her) land [drop] [this turn|for [the] turn]",
    lambda who: Standing(who, "lands", 1),
    doer,
)
fact.add(
    "$ (have|do) not [yet] (gain [any] life|cast (anything|any spells|a spell)|play a land|attack|drawn [a card])"
    " [yet] [this turn] [yet]",
    lambda who: out(who, ()),
    doer,
)
ending.add(
    "as (my|their|his|her|the) $ spell [(of|for) the turn|this turn]",
    lambda place: Details(earlier_spells=place - 1),
    ordinal,
)
ending.add("[with] storm [count] [of|at|=] $", lambda count: Details(earlier_spells=count), number)
items.add(
    "$ [is|have] (die|been (cast|kill)|[been] cast [from the command zone]) $ [before|so far|this game]",
    lambda one, count: (
        Standing(one.whose or SAME_PLAYER, "tax", count),
        Holding(one.whose or SAME_PLAYER, Zone.OUTSIDE, (replace(one, whose=None),)),
    ),
    thing,
    times,
)
fact.add(
    "$ (have|is) (deal|dealt) $ [commander] damage to $ [so far|this game]",
    lambda source, amount, who: Standing(who, "commander damage", amount, thing=source),
    thing,
    number,
    player,
)
fact.add(
    "$ [have] (hit|deal|dealt) $ [for] $ commander damage",
    lambda by, who, amount: Standing(
        who, "commander damage", amount, thing=Thing(kind=Kind(marks=("commander",)), whose=by, definite=True)
    ),
    subject,
    player,
    number,
)
fact.add(
    "$ (have|is at|is on|have taken) $ commander damage",
    lambda who, amount: Standing(who, "commander damage", amount, thing=Thing(kind=Kind(marks=("commander",)))),
    doer,
    number,
)
item.add(
    "$ (draw for [the|my|their] turn|go to [my|their|his|her] draw step|untap* and draw)",
    lambda who: Item(who, RunOn(), Timing(steps=(Step.DRAW,), whose=who)),
    subject,
)
fact.add("after $ [normal|regular] draw [for [the] turn]", lambda who: Standing(who, "draws", 1), whose)
_revealed = mapped("$ [off the top]", lambda card: None if card.definite or card.pronoun else card, thing)
fact.add(
    "$ (reveal*|flip*|flip* over) $",
    lambda who, card: Holding(who, Zone.LIBRARY, (card,), True),
    doer,
    _revealed,
    penalty=3,
)
fact.add(
    "$ (reveal*|flip*) $",
    lambda one, card: Holding(one.whose or SAME_PLAYER, Zone.LIBRARY, (card,), True),
    thing,
    _revealed,
    penalty=3,
)
fact.add("$ choose $", lambda one, who: InState(in_state(one, Status("chosen", other=who))), thing, player, penalty=1)
fact.add("$ own $", out, subject, things)
fact.add(
    "$ is (at|down to) $ card* in [my|their] $",
    lambda who, count, where: Holding(who, where, (Thing(kind=Kind(marks=("card",)), count=count),)),
    doer,
    how_many,
    zone,
)
fact.add("$ (start|begin|began) (at|on|with) $ [life]", lambda who, life: Standing(who, "life", life), doer, number)
fact.add(
    "there is [a] $ on $", lambda card, host: InState(in_state(host, Status("wearing", other=card))), attachment, thing
)
fact.add("$ have no (lands|mana|lands or mana) [up|open|untapped]", lambda who: Standing(who, "mana"), doer)
fact.add("(it|that|this) is $", lambda who: InState(replace(IT, whose=who)), whose)
fact.means("having drawn for [the] turn", Standing(SAME_PLAYER, "draws", 1))
items.add(
    "(everyone|everybody|we all) [is] (at|on) $ [life] [each]",
    lambda life: tuple(Standing(who, "life", life) for who in (ME, OPP)),
    number,
)
items.add("$ player (edh|commander) [game|pod]", lambda seats: (Seating(seats=seats), Setting("commander")), number)
item.add(
    "$ $ (start*|begin*|come*)",
    lambda who, step: Item(None, RunOn(), Timing(steps=step, whose=who)),
    whose,
    Rule[tuple[Step, ...]]().include(steps).means("turn", (Step.UPKEEP,)),
)
item.add(
    "$ (start*|begin*) (my|their|his|her) turn",
    lambda who: Item(None, RunOn(), Timing(steps=(Step.UPKEEP,), whose=who)),
    doer,
)
item.add("$ is animated", lambda land: Item(land.whose or SAME_PLAYER, Use(land, verb="animate")), thing)
