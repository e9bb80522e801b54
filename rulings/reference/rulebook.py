"""Reading the text file of the Comprehensive Rules."""

import re
from pathlib import Path
from typing import NamedTuple

_NUMBERED = re.compile(r"(\d{3}(?:\.\d+[a-z]*)?)\.? (.+)")


class Rulebook(NamedTuple):
    edition: str
    rules: dict[str, str]
    """The text of each rule by its number, with its examples on further lines."""
    glossary: dict[str, str]


def read_rulebook(path: Path) -> Rulebook:
    text = re.sub(r"[^\S\n]+$", "", path.read_text(encoding="utf-8-sig"), flags=re.MULTILINE)
    edition = re.search(r"effective as of (.+?)\.", text)
    body, _, back = text.rpartition("\nGlossary\n")
    glossary = back.rpartition("\nCredits\n")[0].strip()
    # The contents name the glossary and the credits too, with nothing between them.
    if not edition or not body or not glossary:
        raise ValueError("it has no edition or no whole glossary")
    rules: dict[str, str] = {}
    number = ""
    for line in map(str.strip, body.splitlines()):
        if found := _NUMBERED.fullmatch(line):
            number = found[1]
            rules[number] = found[2]
        elif number and line and not re.match(r"\d\. ", line):
            rules[number] += f"\n{line}"
    entries = (entry.strip().partition("\n") for entry in glossary.split("\n\n"))
    return Rulebook(edition[1], rules, {term: meaning for term, _, meaning in entries if meaning})
