"""Statements that something marks as questions: "So it dies, right?", "It came back. Is that right?"."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from engine.abilities.record import replace
from engine.oracle.grammar import Rule, Text, maybe, table, wordless
from rulings.scenario.phrases import Likeliest, Words, checking, items
from rulings.scenario.script import (
    SAME_PLAYER,
    Involved,
    Item,
    Question,
)
from rulings.scenario.topics.asking.tails import SUPPOSING, trailing
from rulings.scenario.topics.asking.whole import Statements, with_its_tails
from rulings.scenario.topics.asking.yes_or_no import do, fragment, question, statement
from rulings.scenario.topics.keyword_verbs import present_keyword
from rulings.scenario.topics.names import typed_as
from rulings.scenario.topics.numbers import number

# A statement is a question only if something marks it as one.

_tag = table({
    "[,] (right|correct|yes|yeah|no|or (not|no|what|nah))": True,
    "[,] (do|is|will|can|would) [not] (it|he|she|they|i)": True,
})  # fmt: skip
_tag_words = cache(_tag.vocabulary)
_WONDERING = re.compile(r"\b(still|or no|or not)\b", re.IGNORECASE)
_ASKING = frozenset({"can", "could", "do", "how", "what", "who", "will", "would", "is", "which", "where", "why"})


def _may_be_asked(text: Text) -> bool:
    """This only saves time: most sentences have nothing that could mark a statement as a question."""
    if not isinstance(text, Words):
        return False
    marks = [mark for mark, _ in _ending(text, text.length)]
    return marks == ["?"] or (
        bool(marks) and (text.tokens[-2] in _tag_words() or bool(_WONDERING.search(text.lexicon.text)))
    )


def _opening(text: Text, at: int) -> Iterator[tuple[int, int]]:
    """Not in "What if it dies?", nor in "Does it trigger when I draw?"."""
    if not _may_be_asked(text):
        return
    before = text.tokens[:at]
    starts = [word for place, word in enumerate(before) if not place or before[place - 1] in (",", "so")]
    if before in ([], ["and"], ["then"], ["but"]) or (
        before[-1] not in SUPPOSING and _ASKING.isdisjoint(starts) and "what" not in before
    ):
        yield at, at


def _ending(text: Text, at: int) -> Iterator[tuple[str, int]]:
    """The mark that ends the sentence here, which is empty at the end of the scenario."""
    if isinstance(text, Words) and at == text.length:
        after = text.lexicon.tokens[text.offset + at :]
        if after and after[0].word == "?":
            yield "?", at
        elif all(not one.word.isalnum() for one in after):
            yield "", at


def _wonders(text: Text, at: int) -> Iterator[tuple[bool, int]]:
    """Whether the sentence from here has a word that only a question would."""
    if isinstance(text, Words) and at < text.length:
        tokens, start = text.lexicon.tokens, text.offset + at
        typed = text.lexicon.text[tokens[start - 1].end if start else 0 : tokens[text.offset + text.length - 1].end]
        yield bool(_WONDERING.search(typed)), at


_start = wordless(_opening)
_end = wordless(_ending)
_doubt = wordless(_wonders)
_stated: Rule[Statements] = Likeliest()
_stated.add("$ $", with_its_tails, statement, trailing)
_short: Rule[Statements] = Likeliest()
_short.add("$ $", with_its_tails, fragment, trailing)


def _is_set_off(text: Text, at: int) -> Iterator[tuple[bool, int]]:
    if not at or text.tokens[at - 1] in (",", "so", "-", ":", "—") or text.tokens[:at] in (["and"], ["then"], ["but"]):
        yield True, at


_set_off = wordless(_is_set_off)
items.add("$ $ $ $", lambda _, asked, __, ___: asked, _start, _stated, _tag, _end, penalty=-1)
items.add("$ $ mean [that] $", lambda _, __, asked: asked, do, present_keyword, _stated, penalty=1)
items.add("$ $ mean [that] $", lambda _, card, asked: (Involved(card), *asked), do, typed_as(""), _stated, penalty=3)
items.add(
    "$ $ $ $ $",
    lambda _, __, doubt, asked, end: asked if end or doubt else None,
    _set_off,
    _start,
    _doubt,
    _stated,
    _end,
    penalty=-1,
)
items.add(
    "$ $ $ $ $ $",
    lambda _, __, doubt, asked, tag, end: asked if end or doubt or tag else None,
    _set_off,
    _start,
    _doubt,
    _short,
    maybe(_tag),
    _end,
)
items.add(
    "$ $ $", lambda _, __, ___: (Item(None, Question("happens")),), _set_off, table({"(right|correct)": True}), _end
)

_WAS_THAT_RIGHT = re.compile(
    r"\W{0,9}(but |so )?((is|was) (that|this|he|she) (right|correct|true|wrong|legit|how it (works|goes))"
    r"|(is|was|were|are) (they|we|i) (right|wrong|correct)|should(n'?t)? (it|that|i|they|he|she)\b|why( not)?\W*$)",
    re.IGNORECASE,
)


def _is_doubted(text: Text, at: int) -> Iterator[tuple[bool, int]]:
    """Whether what was just told is what the next words call into question."""
    if isinstance(text, Words) and 0 < text.offset + at < len(text.lexicon.tokens):
        following = text.lexicon.text[text.lexicon.tokens[text.offset + at - 1].end :]
        yield from [(True, at)] * bool(_WAS_THAT_RIGHT.match(following))


@lru_cache(maxsize=1)
def _has_a_doubt(text: str) -> bool:
    return bool(_WAS_THAT_RIGHT.search(text))


def _as_reported(asked: Statements) -> Statements | None:
    """A "yes" could be taken for the report or for the event, so the answer has none."""
    match asked[-1]:
        case Item(deed=Question(asks) as told) as last if asks in _REPORTED:
            about = None if told.about == SAME_PLAYER else told.about
            return *asked[:-1], replace(last, deed=replace(told, about=about, either=True, amount=None))
    return None


_REPORTED = frozenset(
    {"draws", "gains", "pays", "takes", "deals", "tokens", "triggers", "returns", "goes", "gets counters", "does"}
)
# The first check only saves time: few scenarios have such words at all.
_may_be_doubted = checking(lambda text, at: [(True, at)] * _has_a_doubt(text.lexicon.text), bool)
items.add(
    "$ $ $", lambda _, asked, __: _as_reported(asked), _may_be_doubted, _stated, wordless(_is_doubted), penalty=-6
)
question.means("should [not] (it|that|i|they|he|she) (have|not have)", Question("happens"), penalty=3)
question.add("should [not] (it|that) (be|have been) $", lambda _: Question("happens"), number, penalty=3)
