"""Looking up a card or a rule, for Discord and the terminal alike."""

import re
from typing import NamedTuple

from engine.abilities.ability import Activated, expand
from engine.oracle.compiler import PrintedFace, unread_texts
from engine.oracle.tokens import plain
from rulings.problems import Trouble
from rulings.reference.citations import citations
from rulings.reference.library import Library
from rulings.reference.scryfall import CardRuling

_RULE_NUMBER = re.compile(r"(?:(?:rule|cr) ?)?(\d{3}(?:\.\d+[a-z]{0,2})?)\.?")


class NotFound(Trouble): ...


class FaceEntry(NamedTuple):
    face: PrintedFace
    lines: list[tuple[int, str]]
    """Each line of text, with its place among the activated abilities, or 0."""


class CardEntry(NamedTuple):
    name: str
    faces: list[FaceEntry]
    unread: list[str]
    rulings: list[CardRuling]


def card_entry(name: str, library: Library) -> CardEntry:
    card, faces = library.card(name), []
    for printed, face in zip(library.printed(name).faces, card.faces, strict=False):
        activated = [one.text for one in expand(face.abilities) if isinstance(one, Activated)]
        lines = [line.replace("~", printed.name) for line in printed.text.splitlines()]
        places = [activated.index(plain(line)) + 1 if plain(line) in activated else 0 for line in lines]
        faces.append(FaceEntry(printed, list(zip(places, lines, strict=True))))
    return CardEntry(name, faces, unread_texts(card), library.rulings(name))


def look_up_card(words: str, library: Library) -> CardEntry:
    if name := library.find(words):
        return card_entry(name.card, library)
    near = [name.label for name in (*library.completions(words, 5), *(one for one, _ in library.similar(words)))]
    hint = f" Did you mean: {'; '.join(list(dict.fromkeys(near))[:5])}?" * bool(near)
    raise NotFound(
        f"I don't know a card called “{words}”.{hint}" + " Only the starter cards are loaded." * library.is_starter
    )


def rule_text(number: str, library: Library) -> str:
    """Our own line for it, if the rules haven't been synced."""
    return library.rule(number) or (citations()[number].gist if number in citations() else "")


def look_up_rule(words: str, library: Library) -> list[tuple[str, str]]:
    """Headings and texts: a rule with its subrules, or a glossary entry and the rules that hold the words."""
    wanted = words.strip().lower()
    if numbered := _RULE_NUMBER.fullmatch(wanted):
        found = library.rules_under(numbered[1]) or [
            (numbered[1], text) for text in [rule_text(numbered[1], library)] if text
        ]
    else:
        found = [entry for entry in library.glossary.items() if entry[0].lower() == wanted] + library.search_rules(
            wanted
        )
    if not found:
        synced = library.about("edition")
        raise NotFound(
            f"No rule matches “{words}”." if synced else "The rules aren't loaded yet; `stacktrace sync` gets them."
        )
    return found


def rule_completions(words: str, library: Library) -> list[str]:
    wanted = words.strip().lower()
    if wanted[:1].isdigit():
        return library.rule_numbers(wanted)
    return sorted(
        (term for term in library.glossary if wanted in term.lower()),
        key=lambda term: not term.lower().startswith(wanted),
    )
