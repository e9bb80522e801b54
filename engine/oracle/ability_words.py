"""Ability words and flavour words."""

import re

# A full stop may not end a sentence. Only one branch takes it, since overlapping ones backtrack exponentially.
_ABILITY_WORD = re.compile(
    r"^(?P<lead>• |[IVX, ]+ — |(?:Solved|Max speed|∞) — )?"
    r"(?P<words>(?:[A-Z~]|\d[\d,]* (?=[A-Z])|\.\.\. ?)(?:[^—.:\"•{|]|(?!(?<![.A-Z])\. )\.){1,45}) — (?=\S)"
)
_LONG_ABILITY_WORDS = (
    "Council's dilemma", "Fateful hour", "Fathomless descent", "Join forces", "Pack tactics", "Secret council",
    "Spell mastery", "Tempting offer", "Will of the council",
)  # fmt: skip
_SMALL_WORD = re.compile(r"an?|and|as|at|but|by|de|for|from|in|into|it|of|on|or|the|to|with")
_NOT_ABILITY_WORDS = re.compile(
    r"(?i)^(?:choose|forecast|max speed|boast|exhaust|solved|to solve|companion|visit|power-up|∞|[ivx, ]+$|when|at )"
    r"|\bchooses?\b"
)


def without_ability_words(line: str) -> str:
    """207.2c-d: they have no rules meaning."""
    found = _ABILITY_WORD.match(line)
    if not found or _NOT_ABILITY_WORDS.search(found["words"]):
        return line
    # A flavour word is in title case, which tells it from a sentence that ends in a dash.
    titled = not any(word.islower() and not _SMALL_WORD.fullmatch(word) for word in found["words"].split())
    return (found["lead"] or "") + line[found.end() :] if titled or found["words"] in _LONG_ABILITY_WORDS else line
