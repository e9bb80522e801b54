"""Card names that are typed in full, and whether the words are sure to mean the card."""

import re
from collections.abc import Iterator

from engine.game.trace import plural
from engine.oracle import phrases as oracle
from rulings.reference.library import Name
from rulings.reference.names import name_key, nicknames, singulars
from rulings.reference.tables import FIRST_NAME
from rulings.scenario.known_names import SUBTYPE_WORDS, Found, KnownNames, Sureness, thing_named

_MOST_WORDS = 20
_BETTER_KNOWN_AS_CARDS = {"atog", "juggernaut", "lhurgoyf", "masticore"}


def full_names(known: KnownNames, at: int) -> Iterator[Found]:
    for typed, end in known.spans(at, _MOST_WORDS):
        key = name_key(typed)
        keys = [key] if typed.endswith(("'s", "'", "]]")) else [key, *singulars(key)]
        if key.endswith(" elf"):
            keys.append(plural(key))
        for one in filter(None, keys):
            if (names := known.library.names(one)) and _could_be_meant(known, names[0], at, end):
                if sureness := _sureness(known, names[0], keys, at, end):
                    yield thing_named(names[0]), end, sureness
                break
        if not any(map(known.library.begins_a_name, (key, *singulars(key)))):
            return


def _could_be_meant(known: KnownNames, name: Name, at: int, end: int) -> bool:
    typed = known.typed(at, end)
    key = name_key(typed)
    if name.standing >= FIRST_NAME or not set(re.findall(r'[.,:?!("]', typed)) <= set(name.label):
        return False
    if name.label.startswith("_") and "_" not in typed:
        return False  # A name with a blank for a sticker.
    if name.label.startswith("A-") and not typed.lstrip("[").upper().startswith("A-"):
        return False  # An Alchemy card, where "a" was the article.
    if key in ("x", "nobody") and not typed.startswith("[["):
        return False  # "What is X?" is about a number, and "nobody attacks" about no card.
    if key == "dread" and known.tokens[at - 1].word.startswith("manifest"):
        return False
    if typed.startswith("the ") and name_key(name.label).removeprefix("the ") in SUBTYPE_WORDS:
        return False  # "The warriors" are no card called The Warrior.
    return not known.is_a_keyword(at, end)


def _sureness(known: KnownNames, name: Name, keys: list[str], at: int, end: int) -> Sureness | None:
    """None if the words mean something else."""
    typed, is_one_word = known.typed(at, end), end == at + 1
    if typed.startswith("[["):
        return Sureness.FULL
    if any(nicknames().get(one, name.card) != name.card for one in keys):
        return None  # "Push" is Fatal Push, and no half of Push // Pull.
    in_the_middle = at > 0 and known.tokens[at - 1].word[-1].isalnum()
    if typed == name.label and (not is_one_word or (in_the_middle and not name.standing)):
        return Sureness.FULL
    ordinary = all(token.word in known.vocabulary for token in known.tokens[at:end])
    ordinary |= is_one_word and typed.islower() and _is_of_the_rules(keys[0])
    if ordinary and typed.islower() and name.standing and (is_one_word or name.standing > 1):
        return None  # "8 life" is no half of Life // Death.
    return Sureness.DOUBTFUL if ordinary or (name.standing > 1 and is_one_word) else Sureness.FULL


def _is_of_the_rules(word: str) -> bool:
    return word in SUBTYPE_WORDS - _BETTER_KNOWN_AS_CARDS or oracle.keyword_name.may_start_at(word)
