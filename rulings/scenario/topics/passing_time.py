"""Letting steps and turns pass, and what waits for them."""

from engine.abilities.record import replace
from engine.abilities.terms import Step, Zone
from engine.game.choices import Topic
from engine.oracle.grammar import Rule, maybe
from rulings.scenario.phrases import Narrowed, fact, item, items
from rulings.scenario.script import (
    ME,
    OPP,
    Answer,
    Holding,
    Involved,
    Item,
    Now,
    Play,
    Question,
    RunOn,
    Statement,
    Status,
    Thing,
    Timing,
)
from rulings.scenario.topics.names import name, typed_as
from rulings.scenario.topics.numbers import how_many
from rulings.scenario.topics.players import doer, subject, whose
from rulings.scenario.topics.shorthand import NO_NEWS, in_state, out
from rulings.scenario.topics.things import thing
from rulings.scenario.topics.timing import steps

item.add(
    "it is $ next turn", lambda who: Item(None, RunOn(), Timing(steps=(Step.UPKEEP,), whose=who, next=True)), whose
)
item.add(
    "$ (draw [(my|their|his|her|a) card] for [the|my|their] turn"
    "|draw [(my|their) first card] (in|during|for) (my|their|his|her) draw step"
    "|(go to|take) [my|their|his|her] [normal|regular] draw [step]"
    "|untap* and draw|untap* for (my|their|his|her|the) turn)",
    lambda who: Item(who, RunOn(), Timing(steps=(Step.DRAW,), whose=who)),
    subject,
)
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
items.add(
    "$ go to $ [,] targeting $",
    lambda who, step, at: (Item(None, RunOn(), Timing(steps=step)), Item(who, Answer(at, topic=Topic.TARGET))),
    doer,
    steps,
    thing,
)
item.add(
    "$ [more|full] turn* (pass*|go by)",
    lambda turns: Item(None, RunOn(), Timing(steps=(Step.CLEANUP,), turn=turns + 1)) if turns else None,
    how_many,
)
item.add("$ (start*|begin*)", lambda step: Item(None, RunOn(), Timing(steps=step)), steps)
items.add(
    "$ (end*|pass*) [the|my|their|his|her] turn without casting (anything|a spell|any spells)",
    lambda _: (Item(None, RunOn(), Timing(steps=(Step.CLEANUP,))),),
    doer,
)


def _unsuspended(card: Thing) -> tuple[Statement, ...]:
    waiting = replace(card, whose=None, definite=False, state=(Status("counters", 1, "time"),))
    who = card.whose or ME
    return Holding(who, Zone.EXILE, (waiting,)), Now(who, Step.UPKEEP)


items.add("$ (lose its last [time] counter|come (off|out of) suspend)", _unsuspended, thing)
items.add(
    "$ (suspended|have suspended) $",
    lambda who, card: _unsuspended(replace(card, whose=who)),
    subject,
    Narrowed(name, lambda text, _: "last counter" in text.lexicon.text),
    penalty=-3,
)
items.add(
    "$ phase* [back] in",
    lambda one: (
        None
        if one.pronoun or one.definite
        else (
            out(one.whose or ME, (in_state(one, Status("phased out")),)),
            Now(one.whose or ME, Step.UNTAP),
            Item(None, RunOn(), Timing(steps=(Step.UPKEEP,))),
        )
    ),
    thing,
)
fact.means("the last [time] counter (come off|is removed)", NO_NEWS, penalty=3)
items.add("[the] last [time] counter (come off [of]|is removed from) $", _unsuspended, thing)
items.add(
    "do $ (get (my|their|his|her) (normal|regular|usual) draw [for [the] turn]|[get to] draw [a card] for [the] turn)",
    lambda who: (Now(who, Step.UPKEEP), Item(None, Question("draws", who, word="any"), Timing(steps=(Step.DRAW,)))),
    Narrowed(subject, lambda text, _: len(text.lexicon.mentioned) == 1 and not text.lexicon.is_printed("instant")),
    penalty=2,
)
items.add(
    "$ (do not|can not|never) pay [the|for] [echo [cost] (on|for)] [my|their] $ $",
    lambda who, card, _: (Item(who, Play(card), Timing(story="last turn")), Item(who, Answer(word="no"))),
    subject,
    Narrowed(
        typed_as("(?m)^Echo|your next upkeep, pay", name),
        lambda text, _: "cast" not in [one.word for one in text.lexicon.tokens] and text.tokens[:1] != ["what"],
    ),
    maybe(Rule[bool]().means("(on|in|during) (my|their) upkeep", True, penalty=-2)),
    penalty=-6,
)
items.add(
    "do $ (stop|prevent|replace) my (normal|regular|usual) draw [for [the] turn]",
    lambda card: (
        Involved(card, OPP),
        Now(ME, Step.UPKEEP),
        Item(None, Question("draws", ME, word="any"), Timing(steps=(Step.DRAW,)), inverted=True),
    ),
    thing,
)
