"""Reading a scenario. Every sentence is read whole, or the error points at the words."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate

import engine.oracle.compiler  # noqa: F401  (fills the rules that the notation borrows)
from engine.abilities.node import find
from engine.oracle import phrases as oracle
from engine.oracle.topics.words import NUMBER_WORDS
from rulings.reference.library import Library
from rulings.scenario import mistakes
from rulings.scenario.binding import Binder
from rulings.scenario.errors import Unreadable
from rulings.scenario.lexicon import Lexicon
from rulings.scenario.phrases import Words
from rulings.scenario.script import Scenario, Thing, Who
from rulings.scenario.tokens import ASIDES, clean, tokenize
from rulings.scenario.topics.sentences import ASKING, Clauses, sentence

MOST_CHARACTERS = 12_000
MOST_PARTS = 120
"""Of one sentence: names in a list, and clauses."""
MOST_WORDS = 700
MOST_BRACKETS = 4
MOST_DIGITS = 100
_ENDS = {"\n", ";", ".", "?", "!"}
_MOST_CORRECTIONS = 6

Span = tuple[int, int]


@cache
def _vocabulary() -> frozenset[str]:
    borrowed = (oracle.keyword_name, oracle.type_word)
    return sentence.vocabulary(without=borrowed) | {*NUMBER_WORDS, *ASKING, *ASIDES, "not", "we", "us", "someone"}


def read_scenario(text: str, library: Library) -> Scenario:
    """Raises `Unreadable`."""
    if len(text) > MOST_CHARACTERS:
        raise Unreadable(
            f"That is longer than the limit of {MOST_CHARACTERS:,} characters.",
            "Leave out the cards that don't matter.",
        )
    if re.search(rf"\d{{{MOST_DIGITS}}}", text):
        raise Unreadable(f"A number must have fewer than {MOST_DIGITS} digits.", "Try a smaller one.")
    lexicon = _lexicon(clean(text), library)
    spans = list(_sentences(lexicon))
    # A second try knows the players and cards of the later sentences.
    first_tries = [_read(Words(lexicon, *span)) for span in spans]
    read = [found or _read_with_repairs(lexicon, span) for span, found in zip(spans, first_tries, strict=True)]
    binder, readings = Binder(library), dict[str, str]()
    for (start, _), clauses in zip(spans, read, strict=True):
        for place, clause in enumerate(clauses):
            for later in clauses[place + 1 :]:
                if later.span < clause.span:
                    binder.foresee(later)
            if not clause.statements:
                continue
            binder.add(clause, lexicon.typed(start + clause.span[0], start + clause.span[1]))
            readings |= {
                thing.typed.lower(): f"“{thing.typed}” is {thing.label}."
                for thing in find(clause, Thing)
                if thing.typed
            }
    if not binder.facts and not binder.items:
        raise Unreadable("There is no scenario here.", f"Describe the board and what happens: {mistakes.EXAMPLE}")
    return Scenario(binder.script(), tuple(binder.typed), tuple(readings.values()))


def _lexicon(text: str, library: Library) -> Lexicon:
    whole = Lexicon(text, tokenize(text), library, _vocabulary())
    kept = [token for at, token in enumerate(whole.tokens) if token.word not in ASIDES or at in whole.within_names]
    return whole if len(kept) == len(whole.tokens) else Lexicon(text, kept, library, _vocabulary())


def _sentences(lexicon: Lexicon) -> Iterator[Span]:
    start, tokens = 0, lexicon.tokens
    for at, token in enumerate([*tokens, None]):
        if token is None or (token.word in _ENDS and at not in lexicon.within_names):
            parts = sum(one.word in (",", "and", "then") for one in tokens[start:at])
            if parts > MOST_PARTS or at - start > MOST_WORDS:
                limit = f"One sentence is past the limit of {MOST_PARTS} parts or {MOST_WORDS} words."
                raise Unreadable(limit, "Split it into several.")
            depths = accumulate((one.word == "(") - (one.word == ")") for one in tokens[start:at])
            if max(depths, default=0) > MOST_BRACKETS:
                raise Unreadable(f"One sentence nests brackets past the limit of {MOST_BRACKETS} deep.", "Split it up.")
            if at > start:
                yield start, at
            start = at + 1


def _read(words: Words) -> Clauses | None:
    try:
        readings = sentence.parse(words)
    except RecursionError:
        raise Unreadable("One sentence nests too deeply to read.", "Split it into several.") from None
    if not readings:
        return None
    mistakes.refuse_ambiguous_names(readings)
    for clause in readings[0]:
        for who in find(clause, Who):
            words.lexicon.meet(who.name)
        for thing in find(clause, Thing):
            words.lexicon.mention(thing)
    return readings[0]


def _read_with_repairs(lexicon: Lexicon, span: Span) -> Clauses:
    for _ in range(_MOST_CORRECTIONS):
        words = Words(lexicon, *span)
        if found := _read(words):
            return found
        if not mistakes.correct_a_name(words):
            break
    if not mistakes.may_be_a_card(words) and (found := _read(Words(lexicon, *span, lenient=True))):
        return found
    raise mistakes.explained(words)
