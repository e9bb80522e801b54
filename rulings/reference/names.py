"""Card names as people type them."""

import re
from functools import cache, lru_cache
from importlib.resources import files

from anyascii import anyascii

_PLURAL_ENDINGS = (("ies", "y"), ("ves", "f"), ("es", ""), ("s", ""), ("men", "man"))


@lru_cache(maxsize=50_000)
def name_key(name: str) -> str:
    """Equal for spellings that differ only in case, accents or punctuation."""
    return " ".join(re.findall(r"[a-z]+|\d+", anyascii(name).lower().replace("'", "").replace("&", " and ")))


@lru_cache(maxsize=50_000)
def singulars(key: str) -> tuple[str, ...]:
    """What the key could be the plural of: "mountains", "walls of stone"."""
    first, of, rest = key.partition(" of ")
    found = []
    for ending, singular in _PLURAL_ENDINGS:
        if key.endswith(ending):
            found.append(key.removesuffix(ending) + singular)
        if of and first.endswith(ending):
            found.append(first.removesuffix(ending) + singular + of + rest)
    return tuple(found)


def first_name(name: str) -> str:
    """What a legend is called for short."""
    return re.split(r", | (?:the|of) ", name)[0]


@cache
def nicknames() -> dict[str, str]:
    """The card that each nickname's key stands for."""
    lines = files(__package__).joinpath("nicknames.txt").read_text(encoding="utf-8").splitlines()
    entries = (line.split(" = ") for line in lines if line and not line.startswith("#"))
    return {name_key(nickname): card for card, short in entries for nickname in short.split(", ")}


@cache
def nickname_starts() -> frozenset[str]:
    """Each run of words that a longer nickname starts with."""
    each = (key.removeprefix("my ").removeprefix("just ").split() for key in nicknames())
    return frozenset(" ".join(words[:end]) for words in each for end in range(1, len(words)))


@cache
def namesakes() -> dict[str, str]:
    """For the first word of each much played card's name, that card."""
    return {card.split()[0]: card for card in nicknames().values() if " " in card}
