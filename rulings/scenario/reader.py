"""Reading a scenario. Every sentence is read whole, or the error points at the words."""

from collections.abc import Iterator
from functools import cache

import engine.oracle.compiler  # noqa: F401  (fills the rules that the notation borrows)
from engine.abilities.node import find
from engine.oracle import phrases as oracle
from engine.oracle.topics.words import NUMBER_WORDS
from rulings.reference.library import Library
from rulings.scenario import mistakes
from rulings.scenario.binding import Binder
from rulings.scenario.errors import Unreadable
from rulings.scenario.lexicon import Lexicon
from rulings.scenario.phrases import Clause, Words
from rulings.scenario.script import Item, Question, Scenario, Thing, Who
from rulings.scenario.tokens import clean, tokenize
from rulings.scenario.topics.sentences import sentence

MOST_CHARACTERS = 12_000
MOST_PARTS = 120
"""Of one sentence: names in a list, and clauses."""
_ENDS = {"\n", ";", ".", "?", "!"}
_ASKING = {"can", "could", "do", "how", "is", "may", "what", "when", "where", "which", "who", "why", "will", "would"}
_MOST_CORRECTIONS = 6

Span = tuple[int, int]
Clauses = tuple[Clause, ...]


@cache
def _vocabulary() -> frozenset[str]:
    return sentence.vocabulary(without=(oracle.keyword_name, oracle.type_word)) | {*NUMBER_WORDS, "not", "we"}


def read_scenario(text: str, library: Library) -> Scenario:
    """Raises `Unreadable`."""
    if len(text) > MOST_CHARACTERS:
        raise Unreadable(
            f"That is longer than the limit of {MOST_CHARACTERS:,} characters.",
            "Leave out the cards that don't matter.",
        )
    text = clean(text)
    lexicon = Lexicon(text, tokenize(text), library, _vocabulary())
    spans = list(_sentences(lexicon))
    # A second try knows the players and cards of the later sentences.
    first_tries = [_read(Words(lexicon, *span)) for span in spans]
    read = [found or _read_with_repairs(lexicon, span) for span, found in zip(spans, first_tries, strict=True)]
    binder, readings = Binder(), dict[str, str]()
    for (start, _), clauses in zip(spans, read, strict=True):
        for clause in (one for one in clauses if one.statements):
            typed = lexicon.typed(start + clause.span[0], start + clause.span[1])
            binder.add(
                clause, typed + "?" * any(isinstance(one, Item) and one.is_question for one in clause.statements)
            )
            readings |= {
                thing.typed.lower(): f"“{thing.typed}” is {thing.label}."
                for thing in find(clause, Thing)
                if thing.typed
            }
    if not binder.facts and not binder.items:
        raise Unreadable("There is no scenario here.", f"Describe the board and what happens: {mistakes.EXAMPLE}")
    return Scenario(binder.script(), tuple(binder.typed), tuple(readings.values()))


def _sentences(lexicon: Lexicon) -> Iterator[Span]:
    start, tokens = 0, lexicon.tokens
    for at, token in enumerate([*tokens, None]):
        if token is None or (token.word in _ENDS and at not in lexicon.within_names):
            if sum(one.word in (",", "and", "then") for one in tokens[start:at]) > MOST_PARTS:
                raise Unreadable(
                    f"One sentence has more than the limit of {MOST_PARTS} parts.", "Split it into several."
                )
            if at > start:
                yield start, at
            start = at + 1


def _read(words: Words) -> Clauses | None:
    readings = sentence.parse(words)
    if not readings:
        return None
    mistakes.refuse_ambiguous_names(readings)
    for clause in readings[0]:
        words.lexicon.players.update((who.name.lower(), who.name) for who in find(clause, Who) if who.name.isalpha())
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
    if not mistakes.may_be_a_card(words) and (found := _read(Words(lexicon, *span, strangers=True))):
        return found
    if words.tokens[0] in _ASKING and not mistakes.may_be_a_card(words):
        return (Clause((Item(None, Question("unknown")),), span=(0, words.length)),)
    raise mistakes.explained(words)
