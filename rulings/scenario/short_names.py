"""Cards that are called by a nickname, or by part of a name that stands in full elsewhere."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from engine.abilities.types import PLANESWALKER_TYPES
from engine.oracle.topics.words import NUMBER_WORDS
from rulings.reference.library import Name
from rulings.reference.names import name_key, nickname_starts, nicknames, singulars
from rulings.reference.tables import FIRST_NAME
from rulings.scenario.inflections import base_forms
from rulings.scenario.known_names import SUBTYPE_WORDS, Found, KnownNames, Sureness, thing_named
from rulings.scenario.script import Kind, Thing

_MOST_WORDS = 4
_JOINERS = {"a", "and", "at", "for", "from", "in", "of", "on", "the", "to", "with"}
_BEFORE_A_PERMANENT = {"my", "his", "her", "their", "'s"}
_SUBJECTS = {"i", "they", "he", "she", "opp", "opponent", "and", "then"}
_ALSO_VERBS = {"push"}
"""Nicknames that are words of the notation too, though never right after a subject."""
_SLANG_NOUNS = {"walker", "flyer", "outlet", "rock", "sweeper", "edict", "wipe"}
"""Each is a kind of card, unless a card has been named that is called so."""
_COUNTING = {"a", "other", "many", "any", *NUMBER_WORDS}
_PUNCTUATION = re.compile(r'[.,:?("]')
_WALKERS = {word.lower() for word in PLANESWALKER_TYPES}


class _Stretch(NamedTuple):
    at: int
    end: int
    typed: str
    key: str
    before: str
    """The word before it."""


def short_names(known: KnownNames, at: int, whole: Collection[int]) -> Iterator[Found]:
    """None of them splits a full name. `whole` has the ends of the full names that start here."""
    first, before = known.tokens[at].word, known.tokens[max(0, at - 1)].word
    if first in _JOINERS or known.starts.get(at, at) != at:
        return
    if (first in known.players and len(first) > 1) or (whole and first.startswith("[[")):
        return
    for typed, end in known.spans(at, _MOST_WORDS):
        if end > at + 1 and not _may_go_on(known, known.typed(at, end - 1)):
            return
        if known.tokens[end - 1].word in _JOINERS or known.starts.get(end, end) != end:
            continue
        key = name_key(typed)
        if not key or _PUNCTUATION.search(typed) or (before == "with" and known.is_a_keyword(at, end)):
            continue
        if typed.startswith("[[") and key.endswith(" token"):
            yield Thing(kind=Kind(marks=("token",), name=typed.strip("[]"))), end, Sureness.FULL
        if key in known.given:
            yield Thing(kind=known.given[key]), end, Sureness.GIVEN
        words = _Stretch(at, end, typed, key, before)
        ordinary = _is_ordinary(known, words)
        stands_out = typed[0].isupper() or before in ("the", "cast", "activate") or before in _BEFORE_A_PERMANENT
        if not ordinary or (len(key) > 2 and stands_out):
            yield from _cards_called(known, words, ordinary, end in whole)


def _is_ordinary(known: KnownNames, words: _Stretch) -> bool:
    """Whether they are words of the notation, with nothing to show that a card is meant."""
    at, end, _, key, before = words
    for token in known.tokens[at:end]:
        if token.word not in known.vocabulary or token.word in SUBTYPE_WORDS:
            return False
    if before in _SUBJECTS and key in _ALSO_VERBS:
        return False
    if nicknames().get(key) in known.mentioned and before not in _BEFORE_A_PERMANENT:
        return False
    return not (key in _SLANG_NOUNS and any(key in parts_of(label) for label in known.mentioned))


def _cards_called(known: KnownNames, words: _Stretch, ordinary: bool, is_whole: bool) -> Iterator[Found]:
    at, end, typed, key, before = words
    keys = [key] if known.tokens[end - 1].word == "'s" else [key, *singulars(key), key + "s"]
    if end == at + 1 and _is_a_kind(known, words, keys):
        return
    parts = [name for name in known.mentioned.values() if not parts_of(name.label).isdisjoint(keys)]
    parts = parts or [one for one in _other_faces(known) if not parts_of(one.label).isdisjoint(keys)]
    parts = _likeliest(known, parts, at) or [
        name for name in known.mentioned.values() if not ordinary and is_clipped(key, name.label)
    ]
    of_a_group = bool(parts[1:]) or (
        at > 1 and known.tokens[at - 2].word == "of" and known.tokens[at - 3].word == "one"
    )
    if of_a_group and key not in SUBTYPE_WORDS and not SUBTYPE_WORDS.isdisjoint(singulars(key)):
        return  # "My slivers" are all of them.
    if parts[1:] and key in SUBTYPE_WORDS and before in _BEFORE_A_PERMANENT:
        return  # Whose it is tells "their sliver" from mine.
    for name in parts:
        yield thing_named(name, typed), end, Sureness.DOUBTFUL if ordinary else Sureness.PART
    if not (parts or is_whole or known.is_a_keyword(at, end)) and (not ordinary or key in nicknames()):
        yield from _nicknamed(known, words, keys)


def _is_a_kind(known: KnownNames, word: _Stretch, keys: list[str]) -> bool:
    if (word.before in _COUNTING or word.before.isdigit()) and not SUBTYPE_WORDS.isdisjoint(keys[:-1]):
        return True  # "Two other Angels" aren't the one that is named.
    if word.key in SUBTYPE_WORDS and _is_a_stand_in(known, word.key, word.at):
        return True  # After "a 1/1 goblin", "the goblin" is no Goblin Chieftain.
    return word.typed.islower() and any(_is_a_token(known, one) for one in keys)  # "The shark" is no Shark Typhoon.


def _nicknamed(known: KnownNames, words: _Stretch, keys: list[str]) -> list[Found]:
    _, end, typed, key, before = words
    owned = before in (*_BEFORE_A_PERMANENT, "have", "control", "cast", "play")
    owned |= nicknames().get(f"my {key}") in known.mentioned
    bare = before not in _COUNTING and before not in (*_BEFORE_A_PERMANENT, "the", "/") and not before.isdigit()
    if names := _known_as(known, [*[f"just {key}"] * bare, *keys, *[f"my {key}"] * owned]):
        return [(thing_named(name, typed), end, Sureness.SHORT) for name in names]
    bases = [name_key(typed[:-2])] if typed.endswith("'d") else base_forms(key) * key.endswith(("ed", "ing"))
    return [(thing_named(name, typed), end, Sureness.VERB) for name in _known_as(known, [key, *bases])] if bases else []


def _may_go_on(known: KnownNames, typed: str) -> bool:
    """Whether a longer short name could start with these words."""
    key = name_key(typed)
    return key in nickname_starts() or key.rstrip("s") in known.keys or known.library.begins_a_name(key + " ")


def _is_a_stand_in(known: KnownNames, word: str, at: int) -> bool:
    return any(
        known.tokens[place].word == word and known.tokens[place - 2].word == "/" and place not in known.inside_names
        for place in range(2, at + 1)
    )


def _is_a_token(known: KnownNames, word: str) -> bool:
    faces = [face for name in known.mentioned.values() for face in known.library.printed(name.card).faces]
    made = word in SUBTYPE_WORDS and any(f"{word.title()} creature token" in face.text for face in faces)
    return made and all(word.title() not in face.type_line or "Legendary" in face.type_line for face in faces)


def _other_faces(known: KnownNames) -> Iterator[Name]:
    for name in known.mentioned.values():
        faces = known.library.printed(name.card).faces
        yield from (Name(name.card, place, face.name) for place, face in enumerate(faces) if place)


def _likeliest(known: KnownNames, names: list[Name], at: int) -> list[Name]:
    """ "My giant" is Hill Giant, and not Giant Growth."""
    permanents = [
        name
        for name in names
        if not re.search("Instant|Sorcery", known.library.printed(name.card).faces[max(0, name.face)].type_line)
    ]
    return permanents if permanents and known.tokens[max(0, at - 1)].word in _BEFORE_A_PERMANENT else names


def _known_as(known: KnownNames, keys: list[str]) -> list[Name]:
    for key in keys:
        if key in nicknames() and (name := known.library.find(nicknames()[key])):
            return [name]
        if key not in SUBTYPE_WORDS or key in _WALKERS:
            names = known.library.names(key)
            if names := tuple(name for name in names if name.standing == FIRST_NAME) or tuple(
                name for name in names[:1] if key != keys[0] and not name.standing
            ):
                best = known.library.best_known(rf"^{key}\b") if names[1:] else []
                return [one for one in names if [one.card] == [other.card for other in best]] or list(names)
    return []


@lru_cache(maxsize=4096)
def parts_of(label: str) -> set[str]:
    """Each run of the name's words but the whole."""
    spellings = (name_key(label).split(), name_key(label.replace("'s", "")).split())
    runs = (words[start:end] for words in spellings for start, end in combinations(range(len(words) + 1), 2))
    return set(map(" ".join, runs)) - {name_key(label)}


def is_clipped(key: str, label: str) -> bool:
    """ "Champ" for a Champion, "crawler" for Gravecrawler."""
    whole = name_key(label)
    return len(key) > 3 and " " not in key and key != whole and (f" {key}" in f" {whole}" or whole.endswith(key))
