"""Questions with no verb: "Lethal?", "One trigger or two?"."""

from engine.oracle import phrases as oracle
from engine.oracle.grammar import Rule, table
from rulings.scenario.script import IT, ME, OPP, Question
from rulings.scenario.topics.asking.figure_predicates import PLAYER_COUNTERS, counters, made
from rulings.scenario.topics.asking.predicates import (
    ANY,
    of_a_player,
    of_a_thing,
    place,
    thing_is,
)
from rulings.scenario.topics.asking.yes_or_no import about, do, fragment, modal, question, statement
from rulings.scenario.topics.things import thing

fragment.include(table({
    "(lethal|game [over]|gg)": Question("wins"), "(legal|ok|okay|allowed)": Question("legal"),
    "trade": Question("deaths"), "[any] trigger*": Question("triggered"),
    "[a|any] (card*|draw)": Question("draws", word=ANY),
    "([total|any] damage)": Question("damage"), "(result|ruling|outcome|thoughts)": Question("happens"),
    "[any] (life gain|lifegain)": Question("gains", word=ANY),
}))  # fmt: skip
fragment.add(
    "[a|any] $", lambda what: Question("tokens", kind=what, word=ANY) if not what.size else None, made, penalty=2
)
fragment.add(
    "[a|any] $",
    lambda word: Question(
        "gets counters", OPP if word == "poison" else ME if word in PLAYER_COUNTERS else IT, word=word
    ),
    counters,
    penalty=2,
)
fragment.add("$", lambda asked: about(IT, asked) if asked.asks not in ("is", "has") else None, thing_is, penalty=3)
fragment.add("$ or $", lambda *_: Question("fate", IT), place, place)
_counted: Rule[Question] = table({
    "trigger*": Question("times"), "damage": Question("damage"), "card*": Question("draws"),
    "drain*": Question("times"),
})  # fmt: skip
_counted.add("$", lambda what: None if what.size else Question("tokens", kind=what), made)
_counted.add("$", lambda word: Question("counters", IT, word=word), counters)
fragment.add("$ or $ $", lambda _, __, asked: asked, oracle.number, oracle.number, _counted)
fragment.add("$ $", lambda _, asked: asked if asked.asks != "tokens" else None, oracle.number, _counted, penalty=3)
fragment.add("$ $ or $", lambda _, asked, __: asked, oracle.number, _counted, oracle.number, penalty=-2)
fragment.add("$ or $", lambda *_: Question("happens"), oracle.number, oracle.number)
fragment.means("(power [and toughness]|toughness|p / t|stats|size)", Question("what", IT))
statement.add("(that|this) kill $", lambda what: Question("dies", what), thing)
question.add("$ (that|this) kill $", lambda _, what: Question("dies", what), do, thing, penalty=-1)
fragment.means("[a|any] drain*", Question("triggered"))
question.add("is (it|that) $ $ or $", lambda _, asked, __: asked, oracle.number, _counted, oracle.number, penalty=-4)
question.add("is that $", lambda _: Question("happens"), oracle.number, penalty=4)
question.add("is it $ or $ [damage]", lambda *_: Question("happens"), oracle.number, oracle.number)
fragment.add("$ $", lambda _, asked: about(ME, asked), modal, of_a_player, penalty=4)
fragment.add("$", lambda asked: about(IT, asked), of_a_thing, penalty=5)
fragment.means("(deal|do) [combat] damage", Question("deals", IT, word=ANY)).means("(die|survive)", Question("deaths"))
fragment.add("enough to kill $", lambda what: Question("dies", what), thing)
