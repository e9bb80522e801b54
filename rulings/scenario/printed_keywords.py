"""The keywords in a card's text, which players use as verbs."""

import re
from functools import lru_cache

from engine.oracle import phrases as oracle

_KEYWORD_ACTIONS = """
    adapt airbend amass blight bolster connive discover earthbend endure expend explore forage incubate monstrosity
    support suspect venture
"""


@lru_cache(maxsize=4096)
def printed_keywords(text: str) -> frozenset[str]:
    """In lower case: the first word of each keyword ability or action, and the last of each ability word."""
    words = {form for word in re.findall(r"\w+", text.lower()) for form in (word, word.removesuffix("s"))}
    keywords = (word for word in words if word in _KEYWORD_ACTIONS.split() or oracle.keyword_name.may_start_at(word))
    return frozenset([*keywords, *re.findall(r"(\w+) — ", text.lower())])
