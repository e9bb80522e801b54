"""The rules that rulings cite, each with a line in our own words and a fingerprint of its text."""

import hashlib
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from rulings.reference.library import Library

EDITION = "August 7, 2026"


class Citation(NamedTuple):
    fingerprint: str
    gist: str


def fingerprint(text: str) -> str:
    """Of the rule itself, without its examples."""
    return hashlib.sha256(text.partition("\n")[0].encode()).hexdigest()[:6]


@cache
def citations() -> dict[str, Citation]:
    lines = files(__package__).joinpath("citations.txt").read_text(encoding="utf-8").splitlines()
    return {number: Citation(mark, gist) for number, mark, gist in (line.split(" ", 2) for line in lines if line)}


def changed_rules(library: Library) -> list[str]:
    """The cited rules whose text in the synced edition isn't what the engine was checked against."""
    if not library.about("edition"):
        return []
    return [
        number for number, cited in citations().items() if fingerprint(library.rule(number) or "") != cited.fingerprint
    ]


def change_warning(library: Library) -> str:
    changed = changed_rules(library)
    return (
        f"{len(changed)} cited rules read differently in the {library.about('edition')} edition than in that of "
        f"{EDITION}, so a rule number in a trace may be off: {', '.join(changed[:20])}{'…' * (len(changed) > 20)}"
    ) * bool(changed)
