""" "What if…?" after a question: the same story with something changed, and the same question."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from engine.abilities.node import find
from engine.abilities.terms import Zone
from rulings.scenario import script as said
from rulings.scenario.errors import Unreadable
from rulings.scenario.ordering import asks
from rulings.scenario.phrases import Clause
from rulings.scenario.script import Holding, Item, Question

MOST_SUPPOSITIONS = 4
FRAGMENT = "and"
"""The `word` of the question in "And the Angel?"."""
_OPENING = re.compile(
    r"((and|but|or|ok|okay|so|also|now|then)\W+)*"
    r"((what|how) (about|if)|what (happens|changes) if|(is|would|does|will) \w+ (be )?(\w+ ){1,2}if|same if)\b"
    r"|(and|but|or)\W+(with|without)\b"
)
_CONDITION = re.compile(r"((and|but|or|ok|okay|so)\W+)*if\b")
_BUILDS_ON = re.compile(r"\b(also|too|as well)\W*$|\balso\b")

Sentences = list[list[Clause]]


class Supposition(NamedTuple):
    words: str
    sentences: Sentences


def _is_a_fragment(item: Item) -> bool:
    return isinstance(item.deed, said.Amended) or (isinstance(item.deed, Question) and item.deed.word == FRAGMENT)


def _supposes(words: str, sentence: Sequence[Clause]) -> bool:
    if any(one.for_real for clause in sentence for one in find(clause, said.Likewise)):
        return False
    if words.startswith("and ") and any(_is_a_fragment(one) for clause in sentence for one in find(clause, Item)):
        return True
    if _OPENING.match(words):
        return not re.match(r"(\w+\W+)?(is|would|does|will)\b", words) or not any(map(asks, sentence))
    responds = any(one.when.at_once for clause in sentence[:1] for one in find(clause, Item))
    return bool(_CONDITION.match(words)) and (responds or not any(map(asks, sentence)))


def _as_a_what_if(words: str) -> str:
    """A "yes" after "does it matter if…?" would answer another question than the one that is asked again."""
    words = re.sub(r"(?i)^(\w+\W+)?(is|would|does|will) (\w+ )+?if\b", "What if", words)
    return words[:1].upper() + words[1:]


def set_apart(sentences: Sentences, typed: Sequence[str]) -> tuple[Sentences, list[Supposition]]:
    """What is told of the game as it is, and each "what if" that follows a question about it."""
    told: Sentences = []
    others: list[Supposition] = []
    for sentence, words in zip(sentences, typed, strict=True):
        was_asked = any(map(asks, next((one for one in told[::-1] if any(c.statements for c in one)), ())))
        if was_asked and _supposes(words.lower(), sentence):
            earlier = others[-1].sentences if others and _BUILDS_ON.search(words.lower()) else []
            others.append(Supposition(_as_a_what_if(words), [*earlier, sentence]))
        else:
            (others[-1].sentences if others else told).append(sentence)
    if len(others) > MOST_SUPPOSITIONS:
        raise Unreadable(f"A scenario may have at most {MOST_SUPPOSITIONS} “what if” questions.", "Ask in two parts.")
    return told, others


def asks_afresh(supposition: Supposition) -> bool:
    """Whether it has a question of its own. "What about X?" and "What happens if…?" only repeat the last one."""
    clauses = [one for sentence in supposition.sentences for one in sentence]
    repeats = bool(re.match(r"(\w+\W+)?(what|how) about (?!if)", supposition.words.lower()))
    repeats |= any(_is_a_fragment(one) for clause in clauses[:1] for one in find(clause, Item))
    return any(asks(one) and Question("happens") not in one.below for one in clauses[repeats:])


def is_news(other: said.Script, script: said.Script) -> bool:
    def gist(one: said.Script) -> object:
        facts = {
            fact
            for fact in one.facts
            if not isinstance(fact, Holding) or fact.things or fact.zone is not Zone.BATTLEFIELD
        }
        facts -= {fact for fact in facts if isinstance(fact, said.InState) and not fact.thing.state}
        return facts, [item for item in one.items if item.deed != Question("unknown")]

    return gist(other) != gist(script) and all(one.deed != Question("unknown") for one in other.items)


def last_questions(items: Sequence[Item]) -> list[int]:
    """The places of those that no action follows."""
    tail = takewhile(
        lambda at: items[at].is_question or isinstance(items[at].deed, said.Answer), range(len(items))[::-1]
    )
    return [at for at in tail if items[at].is_question][::-1]
