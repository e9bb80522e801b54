"""What is told of an action afterwards: "it's kicked", "X is 5", "putting me to 2"."""

from collections.abc import Iterator

from engine.oracle.grammar import Rule
from rulings.scenario.phrases import Narrowed, Words, checking, item
from rulings.scenario.script import (
    ME,
    OPP,
    PLAIN,
    UNTIMED,
    Amended,
    Answer,
    Details,
    Item,
    Likewise,
    Meant,
    Question,
    Reached,
    Who,
)
from rulings.scenario.supposing import FRAGMENT
from rulings.scenario.topics.absences import follows_a_question
from rulings.scenario.topics.actions import participle, way_as_a_verb
from rulings.scenario.topics.numbers import number
from rulings.scenario.topics.players import doer, player, subject
from rulings.scenario.topics.things import thing
from rulings.scenario.topics.timing import optional_timing, timing

_DECLINED = Amended(Details(answers=(Answer(word="no"),)))
_a_way = Narrowed(participle, lambda _, word: word != "face down")


def _is_all_that_is_asked(text: Words, one: object) -> bool:
    ending = [token.word for token in text.lexicon.tokens[text.offset + text.length :][:1]]
    return follows_a_question(text, one) and text.tokens[0] == "and" and ending == ["?"] and text.length < _SHORT


_SHORT = 8
item.add("it is $", lambda word: Item(None, Amended(Details(keywords=(word,)))), _a_way)
item.add("it is not $", lambda _: Item(None, _DECLINED), _a_way)
item.add("$ do not $ it", lambda *_: Item(None, _DECLINED), doer, way_as_a_verb)
item.add("x (is|=|equals) $", lambda x: Item(None, Amended(Details(x=x))), number, penalty=2)
item.add(
    "((what|how) about|and) $",
    lambda when: Item(None, Amended(PLAIN), when),
    Narrowed(timing, follows_a_question),
)
item.add("((what|how) about|and) [for] $", lambda who: Item(who, Amended(PLAIN)), Narrowed(player, follows_a_question))
item.add(
    "and $",
    lambda one: Item(None, Question("fate", one, word=FRAGMENT)),
    Narrowed(thing, _is_all_that_is_asked),
    penalty=-3,
)
item.add("i (mean|meant) [to say] $", lambda one: Item(None, Meant(one)), thing)
item.add(
    "can $ do (it|that|this) (again|twice|a second time) $",
    lambda who, when: Item(who, Likewise(), when or UNTIMED, asked=True),
    subject,
    optional_timing,
    penalty=-4,
)
item.add("if $ do [it|that|so]", lambda who: Item(who, Likewise(for_real=True)), subject)
item.add(
    "$ do [it|that|so]",
    lambda who: Item(who, Likewise(for_real=True)),
    Narrowed(subject, follows_a_question),
    penalty=3,
)

# A life total that the actions have led to


def _after(*words: str) -> Rule[bool]:
    return checking(lambda text, at: [(True, at)] * (at > 0 and text.tokens[at - 1] in words))


def _is_told_why(text: Words, at: int) -> Iterator[tuple[bool, int]]:
    if text.tokens[at + 1 :][:1] not in (["that"], ["all"]):
        yield True, at


def _reached(who: Who, life: int) -> Item:
    return Item(who, Reached(life))


_AT = "(at|on|down to)"
item.add(f"(now $ is {_AT}|$ is now {_AT}) $ [life]", _reached, subject, number, penalty=-3)
item.add(f"$ $ is {_AT} $ [life]", lambda _, who, life: _reached(who, life), _after("so"), subject, number, penalty=-2)
item.add(
    f"$ is {_AT} $ [life] $",
    lambda who, life, _: _reached(who, life),
    subject,
    number,
    checking(_is_told_why, "after".__eq__),
    penalty=-2,
)
item.add("$ (go|drop*|fall*|fell) [down] to $ [life]", _reached, doer, number, penalty=4)
item.add(
    "(putting|taking|bringing|leaving|dropping|knocking|(which|that) (put|take|bring*|leave*|drop*))"
    " $ [down] (to|at) $ [life]",
    _reached,
    player,
    number,
)
item.add("$ down to $ [life]", lambda _, life: _reached(ME, life), _after("me"), number)
item.add("$ down to $ [life]", lambda _, life: _reached(OPP, life), _after("opp", "opponent", "them", "him"), number)
