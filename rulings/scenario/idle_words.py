"""Words that may be left out of a scenario that can't be read with them, since no ruling turns on them."""

import re
from collections.abc import Iterator

_MOST_TRIES = 6
_LONGEST_TEXT = 600
_PHRASES = """
    both | all | again | then | now | too | even | anyway | afterwards | as well | at (once|all) | right (away|now)
    | at the same time | together(?! with)
    | by (it|her|him)self | on its own | (for|of) (mine|my own) | own | (whole|entire)(?! (lib|deck))
    | otherwise | forever
    | (successful|eventual|final|immediate|instant|definite|probab|apparent|complete|total|original|previous)ly
    | from (my |their |his |her )?hand | in a (1v1|duel|two player game) | with my last card | so far | of course
    | (in )?(this|that|the same) (turn|game) | i (think|guess) | kind of | like | for value | (?<=left )over
    | (on|in) (the )?(board|battlefield|field|play) | there (was|were|is|are)(?= no ) | onto an empty board
    | on the same side | (?<=itself )(dying|entering)
"""
_IDLE = re.compile(r"\b(" + re.sub(r"\s+[|] ", "|", _PHRASES.strip()) + r")\b", re.IGNORECASE)


def without_idle_words(text: str) -> Iterator[str]:
    """Without each in turn, the last first, and then without all of them."""
    found = list(_IDLE.finditer(text))[::-1][:_MOST_TRIES] if len(text) <= _LONGEST_TEXT else []
    yield from (f"{text[: one.start()].rstrip(' ')} {text[one.end() :].lstrip(' ')}" for one in found)
    yield from [_IDLE.sub("", text)] * (len(found) > 1)
