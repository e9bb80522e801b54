"""Near misspellings of names and of the notation's words."""

import re
from collections.abc import Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.oracle import phrases as oracle
from engine.oracle.topics.words import TYPE_WORDS
from rulings.reference.library import Name
from rulings.reference.names import name_key
from rulings.scenario.inflections import base_forms
from rulings.scenario.known_names import Sureness, thing_named
from rulings.scenario.phrases import Words
from rulings.scenario.script import Kind, Thing

SURE, _CLEAR_LEAD, _NEAR = 84, 4, 72
"""Likenesses out of 100."""
MOST_WORDS = 6
SHOWN = 5
_SHORTEST_CLIPPING = 5
_NO_EDGE = {"a", "and", "at", "for", "from", "i", "in", "is", "it", "my", "of", "on", "out", "the", "to", "with"}

Guess = tuple[float, int, int, Name]


def strange_words(words: Words) -> list[int]:
    """The words that are neither of the notation nor part of any name."""
    lexicon = words.lexicon
    named = {
        one
        for at in range(words.length)
        for _, end, _ in lexicon.names_at(words.offset + at)
        for one in range(at, end - words.offset)
    }
    return [
        at
        for at, word in enumerate(words.tokens[:-1])
        if (word.isalpha() or word.startswith("[["))
        and at not in named
        and word not in lexicon.vocabulary
        and word not in lexicon.players
    ]


def is_of_the_game(word: str) -> bool:
    return any(rule.may_start_at(word) for rule in (oracle.type_word, oracle.keyword_name))


def stuck_at(words: Words) -> int:
    """The first strange word that reading met, or else where it stopped."""
    strange = (at for at in strange_words(words) if at <= words.furthest and not is_of_the_game(words.tokens[at]))
    return next(
        (at for at in strange if at or not words.typed(0, 1)[0].isupper() or words.furthest <= 1),
        min(words.furthest, words.length - 1),
    )


def _windows(words: Words) -> Iterator[tuple[int, int]]:
    """Stretches around the place where reading stopped that could be a name."""
    stuck, strange = stuck_at(words), set(strange_words(words))
    for start in range(max(0, stuck - 3), stuck + 1):
        for end in range(max(start + 1, stuck), min(start + MOST_WORDS, words.length) + 1):
            tokens = words.tokens[start:end]
            bracketed = any(word.startswith("[[") for word in tokens)
            edges = tokens[0][0].isalpha() and tokens[-1][-1].isalpha()
            if strange.intersection(range(start, end)) and (len(tokens) == 1 if bracketed else edges):
                yield start, end


def _could_be_meant(words: Words, start: int, end: int, name: Name) -> bool:
    """A guess keeps the first letter, and swallows no word of the notation that the name lacks."""
    typed, key = name_key(words.typed(start, end)), name_key(name.label)
    edges = ((words.tokens[start], key.split()[0]), (words.tokens[end - 1], key.split()[-1]))
    possessive = "'s" in words.tokens[start:end] and "'" not in name.label
    return (
        (typed[:1] == key[:1] or (name.label in words.lexicon.mentioned and f" {typed[:1]}" in key))
        and not possessive
        and all(word not in words.lexicon.vocabulary or word.rstrip("s") == own.rstrip("s") for word, own in edges)
    )


def guesses_at(words: Words) -> list[Guess]:
    """The likeliest first."""
    found = [
        (score, start, end, name)
        for start, end in _windows(words)
        for name, score in words.lexicon.similar(words.typed(start, end), _NEAR)
        if _could_be_meant(words, start, end, name) and not _is_an_ordinary_word(words, start, end)
    ]
    return sorted(found, key=lambda guess: (-guess[0] - 2 * (guess[2] - guess[1]), guess[1]))


def _correct(words: Words, start: int, end: int, thing: Thing) -> bool:
    corrections = words.lexicon.corrections.setdefault(words.offset + start, [])
    correction = (thing, words.offset + end, Sureness.SHORT)
    if correction in corrections:
        return False
    corrections.append(correction)
    return True


def _is_an_ordinary_word(words: Words, start: int, end: int) -> bool:
    """The rulebook serves as the dictionary."""
    typed = words.typed(start, end)
    return end == start + 1 and typed.islower() and bool(words.lexicon.library.search_rules(typed, 1))


def _correct_a_short_name(words: Words) -> bool:
    """ "Plating", "grand arbiter", "galv blast": words of a much played card, or their beginnings."""
    for start, end in sorted(_windows(words), key=lambda window: window[0] - window[1]):
        typed, edges = words.typed(start, end), (words.tokens[start], words.tokens[end - 1])
        parts = name_key(typed).split()
        plain = any(word in _NO_EDGE for word in edges) or re.search(r"[^\w '-]", typed)
        if plain or len(typed) < _SHORTEST_CLIPPING - 1 or _is_an_ordinary_word(words, start, end):
            continue
        clipped = r"\w* (\w+ )?".join(parts) + r"\w*" * (len(parts) > 1)
        for pattern in (rf"\b{' '.join(parts)}s?\b", rf"^{clipped}\b"):
            if found := words.lexicon.library.best_known(pattern):
                return len(found) == 1 and _correct(words, start, end, thing_named(found[0], typed))
    return False


def correct_a_name(words: Words) -> bool:
    """Teach the lexicon a token that a named card creates, or a misspelling with one clear meaning."""
    lexicon = words.lexicon
    texts = " ".join(
        face.text for name in lexicon.mentioned.values() for face in lexicon.library.printed(name.card).faces
    )
    for start, end in sorted(_windows(words), key=lambda window: window[0] - window[1]):
        typed = words.typed(start, end).strip("[]")
        if made := re.search(rf"(?i:named|creates?(?: an?)?) (?=[A-Z])((?i:{re.escape(typed)}))\b", texts):
            return _correct(words, start, end, Thing(kind=Kind(name=made[1])))
    for start, end in sorted(_windows(words), key=lambda window: window[0] - window[1]):
        typed = words.typed(start, end)
        begun = [
            one for one in lexicon.library.completions(typed, 2) if name_key(one.label).startswith(name_key(typed))
        ]
        if len(begun) == 1 and len(typed) >= _SHORTEST_CLIPPING and typed[0].isupper() and start:
            return _correct(words, start, end, thing_named(begun[0], typed))
    guesses = guesses_at(words)
    if not guesses or guesses[0][0] < SURE:
        return _correct_a_short_name(words)
    score, start, end, name = guesses[0]
    if name.label not in lexicon.mentioned and any(
        other.card != name.card and rival > score - _CLEAR_LEAD and (at, to) == (start, end)
        for rival, at, to, other in guesses
    ):
        return False
    return _correct(words, start, end, thing_named(name, words.typed(start, end)))


def respellings(words: Words) -> Iterator[tuple[int, str]]:
    """The words of the notation that are one slip away from a strange one, each with its place in the text."""
    for at in strange_words(words)[:SHOWN]:
        word = words.tokens[at]
        near = process.extract(word, sorted(words.lexicon.vocabulary), scorer=OSA.distance, score_cutoff=1)
        if not near and len(word) > _SHORTEST_CLIPPING and word.endswith("s"):  # "Atacks"
            near = process.extract(word[:-1], sorted(words.lexicon.vocabulary), scorer=OSA.distance, score_cutoff=1)
        if len(word) > _SHORTEST_CLIPPING:
            near += process.extract(
                word, [*TYPE_WORDS, *(f"{one}s" for one in TYPE_WORDS)], scorer=OSA.distance, score_cutoff=1
            )
        for other, _, _ in near if len(word) > 3 and not is_of_the_game(word) else ():
            if other[0] == word[0]:
                yield words.offset + at, other
    # Some templates have "flipped" or "named" as it stands, and so it was left as it was typed.
    for at, word in enumerate(
        words.tokens[: words.furthest + 1][-MOST_WORDS:], max(0, words.furthest + 1 - MOST_WORDS)
    ):
        bases = base_forms(word) if word in words.lexicon.vocabulary and word.endswith("ed") else ()
        yield from ((words.offset + at, base) for base in bases if base in words.lexicon.vocabulary)
