"""Near misspellings, and messages for what can't be read."""

import re
from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from engine.abilities.node import find
from engine.oracle import phrases as oracle
from engine.oracle.topics.words import TYPE_WORDS
from rulings.reference.library import Name
from rulings.reference.names import name_key
from rulings.scenario.errors import Unreadable
from rulings.scenario.inflections import base_forms
from rulings.scenario.lexicon import Lexicon, Sureness, thing_named
from rulings.scenario.phrases import Clause, Words
from rulings.scenario.script import Affects, Happening, Item, Kind, Question, Script, Status, Thing

EXAMPLE = "I control Grizzly Bears. Opp casts Lightning Bolt on it. Does it survive?"
_FORMS = (
    "I control Grizzly Bears and 2 Forest",
    "Opp has Hill Giant (tapped, 2 +1/+1 counters)",
    "My hand: Shock, Forest",
    "I have Shock in my graveyard",
    "I am at 3 life",
    "It is my upkeep",
    "I cast Shock targeting Hill Giant",
    "In response, I cast Giant Growth on it",
    "I activate Mogg Fanatic targeting opp",
    "I equip Bonesplitter to Hill Giant",
    "I play Forest",
    "I attack with Hill Giant",
    "Opp blocks Hill Giant with Grizzly Bears",
    "I choose yes",
    "Hill Giant dies",
    "I draw two cards",
    "After Shock resolves, I pass",
    "Continue through my next upkeep",
    "I put Soul Warden's trigger on the stack first",
    "Does Hill Giant survive?",
    "Can I cast Shock targeting opp?",
)
_SURE, _CLEAR_LEAD, _NEAR = 84, 4, 72
"""Likenesses out of 100."""
_MOST_WORDS = 6
_SHOWN = 5
_SHORTEST_CLIPPING = 5
_NO_EDGE = {"a", "and", "at", "for", "from", "i", "in", "is", "it", "my", "of", "on", "out", "the", "to", "with"}

_EXCLUSIVE = re.compile(
    r"(?i)^\W*(can|could|do|does|will|would) (?!only)((?!\b(or|if|with|have|has|my|their|the) only).)*?\bonly "
    r"(?!(\w+ ){0,3}(\d|one\b|two\b|three\b|once|twice|half))"
)

Guess = tuple[float, int, int, Name]


def refuse_ambiguous_names(readings: Sequence[tuple[Clause, ...]]) -> None:
    meanings: dict[str, dict[str, None]] = {}
    for thing in (thing for clauses in readings for clause in clauses for thing in find(clause, Thing)):
        if thing.typed:
            meanings.setdefault(thing.typed, {})[thing.label] = None
    for typed, cards in meanings.items():
        if len(cards) > 1:
            hint = f"Which do you mean: {' or '.join(list(cards)[:_SHOWN])}?"
            raise Unreadable(f"“{typed}” could be several cards.", hint, typed, list(cards))


def refuse_dropped_cards(lexicon: Lexicon, clauses: Sequence[Clause]) -> None:
    """A reading that leaves out a card that was named in full is no reading of what was meant."""
    kept = {one.card for clause in clauses for one in find(clause, Thing)}
    kept_names = " ".join([*kept, *(one.name for clause in clauses for one in find(clause, Kind))])
    if any(one.asks == "unknown" for clause in clauses for one in find(clause, Question)):
        return
    spelt_out = lexicon.spelt_out(besides=kept)
    for label, name in (spelt_out | lexicon.mentioned).items():
        of_the_notation = lexicon.vocabulary.issuperset(name_key(label).split())
        of_the_notation |= " " not in label and is_of_the_game(label.lower())
        if (
            name.card not in kept
            and not of_the_notation
            and label not in kept_names
            and (label in lexicon.text or label in spelt_out)
        ):
            hint = f"Say where it is, or what it does: “I control {label}”, “I cast {label}”."
            raise Unreadable(f"I can't tell what part {label} plays here.", hint, label)


def refuse_exclusives(clause: Clause, typed: str) -> None:
    """ "Does it only hit creatures?" is about every other case, and one play can't show those."""
    asked = [one for one in find(clause, Item) if one.is_question or isinstance(one.deed, Affects)]
    counts = any(
        isinstance(one.deed, Question) and (one.deed.amount is not None or one.deed.asks == "times") for one in asked
    )
    is_a_cap = any(one.asked for one in asked) and re.match(r"(?i)can \w+ only ", typed)
    if asked and not counts and (is_a_cap or _EXCLUSIVE.search(typed)):
        hint = "Ask about a case that might be the exception: “Does Soul Warden trigger when opp casts Memnite?”"
        raise Unreadable("I play one case at a time, so I can't rule on “only”.", hint, "only")


def unused_sizes(lexicon: Lexicon, script: Script, typed_items: Sequence[str]) -> tuple[str, ...]:
    """A sign that part of the board was lost. One that is offered as the answer is left out."""
    typed = re.findall(r"(?<![\w+/-])(?<!or a )(?<!or )(?<!be a )\d+/\d+(?!,? or )", lexicon.text)
    if not typed:
        return ()
    parts = [part for one in (script, *script.what_ifs) for part in (*one.facts, *one.items)]
    faces = (face for one in lexicon.mentioned.values() for face in lexicon.library.printed(one.card).faces)
    known = {f"{face.power}/{face.toughness}" for face in faces}
    known |= {f"{one.size[0]}/{one.size[1]}" for part in parts for one in find(part, Kind) if one.size}
    known |= {one.word for part in parts for one in find(part, Status)}
    events = (words for item, words in zip(script.items, typed_items, strict=False) if isinstance(item.deed, Happening))
    texts = " ".join([lexicon.printed_text, *events])
    return tuple(one for one in typed if one not in known and one not in texts)


def _strange(words: Words) -> list[int]:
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


def _stuck_at(words: Words) -> int:
    """The first strange word that reading met, or else where it stopped."""
    strange = (at for at in _strange(words) if at <= words.furthest and not is_of_the_game(words.tokens[at]))
    return next(
        (at for at in strange if at or not words.typed(0, 1)[0].isupper() or words.furthest <= 1),
        min(words.furthest, words.length - 1),
    )


def _windows(words: Words) -> Iterator[tuple[int, int]]:
    """Stretches around the place where reading stopped that could be a name."""
    stuck, strange = _stuck_at(words), set(_strange(words))
    for start in range(max(0, stuck - 3), stuck + 1):
        for end in range(max(start + 1, stuck), min(start + _MOST_WORDS, words.length) + 1):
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


def _guesses(words: Words) -> list[Guess]:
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
    guesses = _guesses(words)
    if not guesses or guesses[0][0] < _SURE:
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
    for at in _strange(words)[:_SHOWN]:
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
        words.tokens[: words.furthest + 1][-_MOST_WORDS:], max(0, words.furthest + 1 - _MOST_WORDS)
    ):
        bases = base_forms(word) if word in words.lexicon.vocabulary and word.endswith("ed") else ()
        yield from ((words.offset + at, base) for base in bases if base in words.lexicon.vocabulary)


def may_be_a_card(words: Words) -> bool:
    return words.tokens[_stuck_at(words)].startswith("[[") or any(guess[0] >= _SURE for guess in _guesses(words))


def _looks_like_a_name(words: Words, at: int) -> bool:
    return not words.typed(at, at + 1)[0].islower() or words.tokens[at - 1] in (
        "activate",
        "cast",
        "control",
        "have",
        "play",
        "targeting",
    )


def explained(words: Words) -> Unreadable:
    whole, stuck = words.typed(0, words.length), _stuck_at(words)
    starter = " Only the starter cards are loaded: `stacktrace sync` gets the rest." * words.lexicon.library.is_starter
    if (guesses := _guesses(words)) and (guesses[0][0] >= _SURE or _looks_like_a_name(words, guesses[0][1])):
        _, start, end, _ = guesses[0]
        names = list(dict.fromkeys(name.label for _, at, to, name in guesses if (at, to) == (start, end)))
        typed = words.typed(start, end)
        return Unreadable(
            f"I don't know a card called “{typed}”.", f"Did you mean {' or '.join(names)}?{starter}", typed, names
        )
    nearest = process.extract(whole.lower(), _FORMS, scorer=fuzz.token_set_ratio, processor=str.lower, limit=1)[0][0]
    hint = f"A form that works: “{nearest}”."
    if words.furthest >= words.length and stuck not in _strange(words):
        return Unreadable(f"“{_shortened(whole)}” stops too soon.", hint, whole)
    rest = words.typed(stuck, min(words.length, stuck + _MOST_WORDS))
    holding = (
        words.lexicon.library.completions(words.typed(stuck, stuck + 1), _SHOWN) if len(words.tokens[stuck]) > 3 else []
    )
    names = [name.label for name in holding] * (words.tokens[stuck] not in words.lexicon.vocabulary)
    hint = f"If that is a card, give its full name, such as {' or '.join(names[:3])}. {hint}" if names else hint
    return Unreadable(
        f"I can't read “{_shortened(rest)}” in “{_shortened(whole)}”.",
        hint + starter,
        words.typed(stuck, stuck + 1),
        names,
    )


def _shortened(text: str, most: int = 200) -> str:
    return text if len(text) <= most else text[:most] + "…"
