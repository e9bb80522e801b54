"""A commander's past: how often it has been cast, and the damage that it has dealt."""

import re

from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.oracle.topics.words import ordinal
from rulings.scenario.phrases import Narrowed, Words, fact, items
from rulings.scenario.script import (
    IT,
    ME,
    SAME_PLAYER,
    SUBJECT,
    Holding,
    Identified,
    Item,
    Kind,
    Play,
    Question,
    Standing,
    Thing,
)
from rulings.scenario.topics.board import times
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.players import doer, player, subject, whose
from rulings.scenario.topics.shorthand import out
from rulings.scenario.topics.things import thing


def _may_be_a_commander(text: Words, one: Thing) -> bool:
    is_a_legend = not one.card or "Legendary" in text.lexicon.library.printed(one.card).faces[0].type_line
    return is_a_legend or "command" in text.lexicon.text.lower()


items.add(
    "$ [is|have] (die|[been] countered|been (cast|kill)|[been] cast [from the command zone]) $ [before|so far|this game"
    "|from the command zone]",
    lambda one, count: (
        Standing(one.whose or SAME_PLAYER, "tax", count),
        Holding(one.whose or SAME_PLAYER, Zone.OUTSIDE, (replace(one, whose=None),)),
    ),
    Narrowed(thing, _may_be_a_commander),
    times,
)
items.add(
    "$ [have] cast $ $ from [my|their|his|her] hand",
    lambda who, card, _: (Standing(who, "tax", 0), Holding(who, Zone.OUTSIDE, (replace(card, whose=None),))),
    doer,
    Narrowed(thing, lambda text, _: "command zone" in text.lexicon.text.lower()),
    times,
    penalty=-3,
)
fact.add(
    "$ (have|is) (deal|dealt|done) $ [commander] damage to $ [so far|this game]",
    lambda source, amount, who: Standing(who, "commander damage", amount, thing=source),
    thing,
    number,
    player,
)
fact.add(
    "$ [have|is] (deal|dealt|done) $ to $ [so far|this game]",
    lambda source, amount, who: Standing(who, "commander damage", amount, thing=source),
    thing,
    Narrowed(number, lambda text, _: bool(re.search(r"(?is)commander.*(already|so far)", text.lexicon.text))),
    player,
    penalty=-3,
)
_a_commander = Narrowed(
    thing, lambda text, one: "commander" in (one.kind.marks if one.kind else text.tokens * (one == SUBJECT))
)
fact.add(
    "$ have (hit|deal|dealt) $ [for] $ [combat] damage [so far|this game]",
    lambda source, who, amount: Standing(who, "commander damage", amount, thing=source),
    _a_commander,
    player,
    number,
)
fact.add(
    "$ (have (deal|dealt)|dealt) $ combat damage to $ [so far|this game]",
    lambda source, amount, who: Standing(who, "commander damage", amount, thing=source),
    _a_commander,
    number,
    player,
)
fact.add(
    "$ [have] (hit|deal|dealt) $ [for] $ commander damage [so far|this game]",
    lambda source, who, amount: Standing(who, "commander damage", amount, thing=source),
    thing,
    player,
    number,
)
items.add(
    "$ [have] cast $ [from the command zone] $ [from the command zone] [before|so far|this game]",
    lambda who, card, count: ((Standing(who, "tax", count), Holding(who, Zone.OUTSIDE, (replace(card, whose=None),)))),
    doer,
    Narrowed(thing, lambda text, _: "command" in text.lexicon.text.lower() or "tax" in text.lexicon.text.lower()),
    times,
    penalty=-1,
)
items.add(
    "$ cast $ [from the command zone] for the $ time [from the command zone]",
    lambda who, card, place: (
        Standing(who, "tax", place - 1),
        Holding(who, Zone.COMMAND, (replace(card, whose=None),)),
        Item(who, Play(card)),
    ),
    doer,
    Narrowed(thing, lambda text, _: "command" in text.lexicon.text.lower()),
    ordinal,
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
    "$ [have] (hit|deal|dealt) $ [for] $ commander damage (with|from) $",
    lambda by, who, amount, one: Standing(who, "commander damage", amount, thing=replace(one, whose=by)),
    subject,
    player,
    number,
    thing,
    penalty=-2,
)
fact.add(
    "$ (have|is at|is on|(have|is|'s) taken|take) $ commander damage",
    lambda who, amount: Standing(who, "commander damage", amount, thing=Thing(kind=Kind(marks=("commander",)))),
    doer,
    number,
)
items.add(
    "$ commander cost $ [mana] and have (die|been cast) $",
    lambda who, price, count: (
        Standing(who, "tax", count),
        Holding(who, Zone.OUTSIDE, (Thing(kind=Kind(marks=("commander",), mana_value=price)),)),
    ),
    whose,
    number,
    times,
)
items.add(
    "$ [have] hit* $ with $ for $ [so far|earlier|before]",
    lambda by, who, one, amount: (Standing(who, "commander damage", amount, thing=replace(one, whose=by)), out(by, ())),
    subject,
    player,
    _a_commander,
    Narrowed(
        number,
        lambda text, amount: bool(re.search(rf"for {amount} (already|so far|earlier|before)", text.lexicon.text)),
    ),
    penalty=-6,
)
items.add(
    "(how much|what) (is $|do $ cost) [to cast] [for] the $ time [i cast (it|him|her)|around]",
    lambda card, place: (
        Standing(card.whose or ME, "tax", place - 1),
        Holding(card.whose or ME, Zone.OUTSIDE, (replace(card, whose=None),)),
        Item(None, Question("cost", card)),
    ),
    Narrowed(thing, lambda text, _: "command" in text.lexicon.text.lower()),
    ordinal,
    penalty=-2,
)
items.add(
    "(it|he|she) cost $ [mana]",
    lambda price: (Identified(IT, Thing(kind=Kind(mana_value=price))),),
    Narrowed(number, lambda text, _: "commander" in text.lexicon.text.lower() and not text.lexicon.mentioned),
)
