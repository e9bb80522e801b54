"""Questions about one card changing what another does or costs: "Does Thalia make it cost more?"."""

from engine.abilities import actions
from engine.abilities.record import replace
from engine.abilities.terms import Zone
from engine.game.choices import Topic
from engine.oracle.grammar import Rule, mapped, maybe
from rulings.scenario.effects import FIRST
from rulings.scenario.phrases import Narrowed, items
from rulings.scenario.script import (
    ME,
    Activate,
    Answer,
    Details,
    Happening,
    Holding,
    Involved,
    Item,
    Kind,
    Play,
    Question,
    Thing,
    Use,
)
from rulings.scenario.story import opponent_of
from rulings.scenario.topics.actions import details, joined
from rulings.scenario.topics.asking.figure_predicates import counters
from rulings.scenario.topics.asking.interactions import affecting_verb, can_or_does
from rulings.scenario.topics.asking.predicates import of_a_thing
from rulings.scenario.topics.asking.yes_or_no import do
from rulings.scenario.topics.board import zone
from rulings.scenario.topics.kinds import kind
from rulings.scenario.topics.names import name, typed_as
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.players import player
from rulings.scenario.topics.shorthand import out
from rulings.scenario.topics.things import bare_card, named_card, simple_thing, thing

items.add(
    "$ $ make $ pay $ (for|to cast) $ $",
    lambda _, tax, who, __, card, how: (
        Involved(tax, opponent_of(who)),
        Item(who, Play(card, joined(how))),
        Item(None, Question("paid", who)),
    ),
    do,
    name,
    player,
    Rule[object]().include(number).means("(more|extra|anything)", True),
    thing,
    details,
)
items.add(
    "$ $ double the (loyalty|counters) [that] $ (enter|come in|start*) with",
    lambda _, doubler, card: (Involved(doubler), Item(ME, Play(card)), Item(None, Question("counters", card))),
    do,
    name,
    name,
)
items.add(
    "$ $ (pump|buff|boost) the token* (it|she|he) (make|create)",
    lambda _, card: (
        Item(card.whose or ME, Use(replace(card, whose=None), verb="set off")),
        Item(None, Question("what", Thing(kind=Kind(marks=("token",)), definite=True))),
    ),
    do,
    name,
    penalty=-6,
)


items.add(
    "$ $ (let*|allow*) $ [to] $",
    lambda _, card, one, asked: (
        (Involved(card), Involved(one), Item(None, replace(asked, about=one))) if asked.asks == "makes" else None
    ),
    do,
    name,
    thing,
    of_a_thing,
)
items.add(
    "$ $ $ $ (that|which) (enter|come in|i (cast|play)) (later [in the turn|this turn]|after [it|that]|afterwards)",
    lambda _, card, verb, one: (
        (
            Item(card.whose or ME, Play(card)),
            Item(one.whose or ME, Happening((one,), actions.Put(FIRST, Zone.BATTLEFIELD), Zone.OUTSIDE)),
            Item(None, Question(verb, replace(one, definite=True))),
        )
        if verb in ("boosted", "dies") and not one.definite
        else None
    ),
    do,
    name,
    affecting_verb,
    simple_thing,
    penalty=-6,
)
items.add(
    "$ $ $ (from|for|off) (itself [entering]|its own (etb|entering))",
    lambda _, card, asked: (
        (Item(card.whose or ME, Play(card)), Item(None, replace(asked, about=card)))
        if asked.asks == "gets counters"
        else None
    ),
    do,
    name,
    of_a_thing,
)
items.add(
    "$ $ (make $ (cheaper|free|cost less|cost more|more expensive)|reduce the cost of $|tax $) $",
    lambda _, card, spell, where: (
        Holding(card.whose or ME, where, (card,)) if where else Involved(card),
        Item(None, Question("cost", spell)),
    ),
    do,
    bare_card,
    thing,
    maybe(mapped("from [my|the] $", lambda where: where, zone)),
)
items.add(
    "$ $ make $ cost $ [mana]",
    lambda _, card, spell, __: (Involved(card), Item(None, Question("cost", spell))),
    do,
    name,
    thing,
    number,
)
items.add(
    "$ $ $ (from|for|off) [the] storm copies of $",
    lambda _, card, asked, spell: (
        (
            Involved(card),
            Item(ME, Play(spell, Details(earlier_spells=2))),
            Item(None, replace(asked, about=card, word="", either=True, asks="times")),
        )
        if asked.asks in ("gets counters", "triggers")
        else None
    ),
    do,
    name,
    of_a_thing,
    name,
)
items.add(
    "$ $ double $",
    lambda _, one, other: (Involved(one), Item(ME, Use(other)), Item(None, Question("happens"))),
    can_or_does,
    name,
    name,
    penalty=6,
)
items.add(
    "$ $ (put|give) (a|its|the) $ (on|to) (itself|herself|himself)",
    lambda _, card, word: (
        Involved(card),
        Item(card.whose or ME, Answer(card, topic=Topic.TARGET), implied=True),
        Item(None, Question("gets counters", card, word=word)),
    ),
    can_or_does,
    thing,
    counters,
    penalty=-6,
)
items.add(
    "$ $ make $ $",
    lambda _, helper, card, asked: (
        (
            Involved(helper),
            Involved(card),
            Item(None, replace(asked, other=card) if asked.about else replace(asked, about=card)),
        )
        if asked.asks in ("deals", "gains", "draws", "takes", "tokens")
        else None
    ),
    do,
    typed_as(r"\A(?!.*(Instant|Sorcery))", name),
    named_card,
    of_a_thing,
    penalty=3,
)
_A_WALKER = Thing(kind=Kind(types=("Planeswalker",), text=("+1: You gain 1 life.",), loyalty=3))
items.add(
    "$ $ (double|affect|work (on|with)) [my|a|the] ((planeswalker*|walker*) ['s] (+ 1|plus) [ability|abilities]"
    "|loyalty (ability|abilities))",
    lambda _, card: (
        out(ME, (card, _A_WALKER)),
        Item(ME, Activate(replace(_A_WALKER, definite=True))),
        Item(None, Question("gets counters", replace(_A_WALKER, definite=True), word="loyalty", amount=2)),
    ),
    do,
    typed_as("twice that many of (each of )?those [\\w ]*counters"),
    penalty=-4,
)
items.add(
    "$ $ make $ [into] a $",
    lambda _, helper, card, __: (Involved(helper), Involved(card), Item(None, Question("what", card))),
    do,
    typed_as(r"\A(?!.*(Instant|Sorcery|Aura|Equipment))", name),
    named_card,
    Narrowed(kind, lambda _, sort: bool(sort.size)),
    penalty=-2,
)
items.add(
    "$ $ make $ (come in|enter) tapped",
    lambda _, helper, card: (Involved(helper), Item(None, Question("arrives", card, word="tapped"))),
    do,
    named_card,
    thing,
)
