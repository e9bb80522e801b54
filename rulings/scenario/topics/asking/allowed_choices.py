"""Asking whether something may be chosen: "Can I fetch it?", "Can I send the damage at them?"."""

from engine.abilities.terms import Zone
from engine.game.choices import Topic
from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, mapped, maybe
from rulings.scenario.phrases import items
from rulings.scenario.script import (
    Answer,
    Involved,
    Item,
    Now,
    Question,
    Thing,
    Who,
)
from rulings.scenario.topics.ability_names import party
from rulings.scenario.topics.asking.permissions import Statements, who_can
from rulings.scenario.topics.asking.tails import alternative
from rulings.scenario.topics.players import subject
from rulings.scenario.topics.things import thing
from rulings.scenario.topics.timing import timing

items.add(
    "$ (put|send|move|return) $ [back] (in|into|to) (the|my) command zone $",
    lambda who, commander, _: (
        Item(who, Answer(word="yes"), implied=True),
        Item(None, Question("goes", commander, zone=Zone.COMMAND)),
    ),
    who_can,
    thing,
    maybe(alternative),
)

_chosen: Rule[Thing] = mapped(
    "(get|fetch|find|grab|take|pick|choose|vote for|search (for|up)|tutor [for|up]|go get"
    "|bring back|put in|drop in|make me discard) $",
    lambda card: card,
    thing,
)
_chosen.add("(put|cheat) $ (in|into play|onto the battlefield)", lambda card: card, thing)
_chosen.add("bring $ back", lambda card: card, thing, penalty=4)


def _choosing(who: Who, card: Thing, source: Thing | None) -> Statements:
    first = [Involved(source, who)] if source else []
    return (
        *first,
        Item(who, Answer(word="yes", every_time=True), implied=True),
        Item(who, Answer(card), implied=True),
        Item(None, Question("chosen", card, other=who)),
    )


items.add(
    "$ $ $",
    _choosing,
    who_can,
    _chosen,
    maybe(mapped("(with|off [of]|using|for) $", lambda one: one, thing)),
    penalty=6,
)
items.add(
    "$ [choose to] (bring $ back|return $) (with|using) $",
    lambda _, one, word: (Item(None, Question("returns", one, word=word)),),
    who_can,
    thing,
    oracle.keyword_name,
)
items.add(
    "$ put in $ $",
    lambda who, card, when: (Now(when.whose, *when.steps[:1]), *_choosing(who, card, None)) if when.whose else None,
    who_can,
    thing,
    timing,
)
items.add("(do|will|would) $ put in $", lambda who, card: _choosing(who, card, None), subject, thing, penalty=2)


items.add(
    "$ (put|move) (the|its|those) counters (on|onto|to) $",
    lambda who, at: (
        Involved(at, who),
        Item(who, Answer(word="yes"), implied=True),
        Item(who, Answer(at, topic=Topic.TARGET)),
        Item(None, Question("gets counters", at)),
    ),
    who_can,
    thing,
)
items.add(
    "$ (send|point|aim) (the|that) damage (to|at) $",
    lambda who, at: (
        Item(who, Answer(at, topic=Topic.TARGET)),
        Item(None, Question("takes", at, word="any")),
    ),
    who_can,
    party,
)
