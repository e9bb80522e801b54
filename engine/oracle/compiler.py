"""From what is printed on a card to its characteristics and abilities."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import engine.oracle.topics  # noqa: F401  (adds every template to the grammar)
from engine.abilities import actions, amounts, changes, flow, refs, types
from engine.abilities.ability import Group, SpellAbility, Static, expand, unread_words
from engine.abilities.cards import Card, Characteristics
from engine.abilities.changes import Copiable
from engine.abilities.mana import ManaCost
from engine.abilities.node import Ability, Effect, find
from engine.abilities.replacements import EntersShaped, EntersWith, as_this_enters
from engine.abilities.terms import EVERYWHERE, ON_BATTLEFIELD, Layer
from engine.keywords.table import plain
from engine.oracle import granting, sections, tokens
from engine.oracle.ability_words import without_ability_words
from engine.oracle.grammar import Text
from engine.oracle.layouts import PLAYABLE_LAYOUTS
from engine.oracle.lines import Failure, only_reading, read_line, with_text
from engine.oracle.topics.abilities import effect
from engine.oracle.unread import left_unread

_CONTINUES = re.compile(r"•|\+ \{|\{P\}")
_DIE_ROW = re.compile(r"\d+(?:[—-]\d+|\+| or \w+)? \| ")


_X_LOYALTY = Static(
    refs.THIS,
    (as_this_enters(EntersWith(actions.Counters("loyalty", amounts.X()))),),
    text="Its loyalty counters",
    rule="107.3m",
)


class PrintedFace(NamedTuple):
    name: str
    mana_cost: str = ""
    type_line: str = ""
    text: str = ""
    power: str = ""
    toughness: str = ""
    loyalty: str = ""
    defense: str = ""
    color_indicator: str = ""
    """Letters, such as "UB"."""


class PrintedCard(NamedTuple):
    name: str
    faces: tuple[PrintedFace, ...]
    layout: str = "normal"


class Unreadable(NamedTuple):
    text: str
    failure: Failure


def compile_card(printed: PrintedCard) -> Card:
    return compile_with_failures(printed)[0]


def compile_with_failures(printed: PrintedCard) -> tuple[Card, list[Unreadable]]:
    failures: list[Unreadable] = []
    faces = [_face(face, failures) for face in printed.faces]
    if printed.layout == "flip":  # 710.1c
        faces[1:] = [face._replace(mana_cost=faces[0].mana_cost, colors=faces[0].colors) for face in faces[1:]]
    # Until it melds, the front of a meld card is like any card (712.4b).
    front = printed.layout == "meld" and (faces[0].mana_cost is not None or "Land" in faces[0].types)
    if printed.layout not in PLAYABLE_LAYOUTS and not front:
        words = f"The rules for {printed.layout} cards"
        failures.append(Unreadable(words, Failure(f"(layout: {printed.layout})")))
        faces = [face._replace(abilities=(*face.abilities, left_unread(words, words, spell=False))) for face in faces]
    return Card(tuple(faces), printed.layout, identity=_identity(printed, faces)), failures


def _identity(printed: PrintedCard, faces: list[Characteristics]) -> frozenset[str]:
    """903.4"""
    symbols = "".join(re.findall(r"\{[^}]+\}", " ".join(tokens.plain(face.text) for face in printed.faces)))
    letters = re.findall(r"\b[WUBRG]\b", symbols)
    statics = [one for face in faces for one in expand(face.abilities) if isinstance(one, Static) and one.defining]
    defined = [change.colors for one in statics for change in find(one, changes.SetColors)]
    return frozenset(types.COLOR_OF[letter] for letter in letters).union(*(face.colors for face in faces), *defined)


def _face(face: PrintedFace, failures: list[Unreadable]) -> Characteristics:
    words, cost = types.read_type_line(face.type_line), ManaCost.read(face.mana_cost) if face.mana_cost else None
    size = (int(face.power), int(face.toughness)) if face.power.isdigit() and face.toughness.isdigit() else None
    abilities = compile_text(face.text, face.name, words, failures, size)
    if size and sections.has_station(_paragraphs(face.text)):  # 721.2c
        face = face._replace(power="", toughness="")
    sizing = [one for one in expand(abilities) if isinstance(one, Static) and one.subject == refs.THIS]
    defined = sum(Layer.SET_PT in one.layers for one in sizing) > 1 or any(
        Layer.DEFINE_PT in one.layers or find(one, EntersShaped) or find(one, Copiable) for one in sizing
    )
    if face.loyalty == "X":
        abilities, face = (*abilities, _X_LOYALTY), face._replace(loyalty="")
    if not all(re.fullmatch(r"-?\d*", value) for value in (face.power, face.toughness, face.loyalty)) and not (
        defined or failures
    ):
        unknown = f"Its printed {face.loyalty or f'{face.power}/{face.toughness}'}"
        failures.append(Unreadable(unknown, Failure("(undefined size)")))
        abilities += (left_unread(unknown, unknown, spell=False),)
    colors = frozenset(types.COLOR_OF[letter] for letter in face.color_indicator) or (
        cost.colors if cost else frozenset()
    )
    numbers = (
        int(fixed[0]) if (fixed := re.match(r"-?\d+", value)) else 0  # 208.2a
        for value in (face.power, face.toughness, face.loyalty, face.defense)
    )
    power, toughness, loyalty, defense = numbers
    return Characteristics(face.name, cost, colors, words, abilities, power, toughness, loyalty, defense)


def _paragraphs(text: str) -> list[str]:
    """A list of modes, or a die's table of results, belongs to the line that introduces it."""
    found: list[str] = []
    for line in filter(None, map(tokens.plain, text.split("\n"))):
        if found and (_CONTINUES.match(line) or (_DIE_ROW.match(line) and re.search(r"(?i)\broll", found[-1]))):
            found[-1] += "\n" + line
        else:
            found.append(line)
    return found


def compile_text(
    text: str, name: str, type_words: frozenset[str], failures: list[Unreadable], size: sections.Size | None = None
) -> tuple[Ability, ...]:
    abilities: list[Ability] = []
    for section in sections.sections(_paragraphs(text), type_words, size):
        found = _compile_lines(section.lines, name, type_words, failures)
        # Unread text stays in view whatever the section's condition, so that it is always reported.
        unread = [one for one in found if section.only_if and unread_words(one)]
        abilities += [*section.abilities([one for one in found if one not in unread]), *unread]
    return tuple(abilities)


def _compile_lines(
    lines: list[str], name: str, type_words: frozenset[str], failures: list[Unreadable]
) -> tuple[Ability, ...]:
    names, spell = tokens.own_names(name, "Legendary" in type_words), not type_words.isdisjoint(("Instant", "Sorcery"))
    abilities: list[Ability] = []
    spell_lines: list[tuple[str, str]] = []
    for written in lines:
        line = _best_spelling(written, names, "Legendary" in type_words, spell)
        written, found = written.replace("\n", " ").replace("~", name), _read(line, names)
        if isinstance(found, Static) and _only_gains_flash(found):
            found = replace(found, zones=EVERYWHERE)  # 113.6e
        if not isinstance(found, Failure) and not (
            spell and all(one.zones == ON_BATTLEFIELD for one in expand([found])) and list(expand([found]))
        ):
            abilities += _flattened(with_text(found, written))
        elif spell and _is_spell_text(line):
            spell_lines.append((written, line))
        else:
            failures.append(Unreadable(written, found if isinstance(found, Failure) else Failure("(not on a spell)")))
            abilities.append(left_unread(line, written, spell=False))
    return (*abilities, *_spell_ability(spell_lines, failures))


def _best_spelling(written: str, names: list[str], legendary: bool, spell: bool) -> str:
    """The line with `~` for its object. A name can also be a type or a verb, and then only reading it can tell."""
    first = re.split("[ ,]", names[0])[0]
    guesses = [names, *[[*names, first]] * legendary, *[[one for one in names if one != first]] * (first in names)]
    usual, *others = dict.fromkeys(
        " ".join(map(without_ability_words, tokens.with_tildes(written, guess).split("\n"))) for guess in guesses
    )
    for line in (usual, *others) if others else ():
        if not isinstance(_read(line, names), Failure) or (spell and _as_effects(line)[0]):
            return line
    return usual


def _read(line: str, names: list[str]) -> Ability | Failure:
    marked = granting.marked(line, names)
    if marked == line or not isinstance(unmarked := read_line(line), Failure):
        return read_line(line)
    found = read_line(marked)
    return found if isinstance(found, Failure) else granting.with_granter(found, names[0]) or unmarked


def _only_gains_flash(static: Static) -> bool:
    return static.subject == refs.THIS and static.traits == (changes.Gain((plain.keywords["flash"](),)),)


def _flattened(found: Ability) -> Iterator[Ability]:
    if isinstance(found, Group):
        for part in found.abilities:
            yield from _flattened(part)
    else:
        yield found


@lru_cache(maxsize=16)
def _as_effects(line: str) -> tuple[list[list[Effect]], Text]:
    text = Text(tokens.tokenize(line))
    return effect.parses(text), text


def _is_spell_text(line: str) -> bool:
    """Whether a line of an instant or sorcery is sure to matter only as the spell resolves."""
    if _as_effects(line)[0]:
        return True
    elsewhere = re.match(
        r"(?i)(?:when|at the beginning|as long as|while|if ~ (?:is|would)|[^.\"]*:)", line
    ) or re.search(r"(?i)\bcast ~|~ (?:from|costs|can't|has)", line)
    return line.endswith((".", '"')) and "—" not in line.split(" ")[0] and not elsewhere


def _spell_ability(lines: list[tuple[str, str]], failures: list[Unreadable]) -> list[Ability]:
    """All the lines are one ability here, since later ones refer to earlier ones."""
    if not lines:
        return []
    whole = " ".join(written for written, _ in lines)
    done: Effect = flow.NOTHING
    found: Ability | Failure = Failure("")
    for place, (written, line) in enumerate(lines):
        groups, text = _as_effects(line)
        found = only_reading([[SpellAbility(flow.then(done, one)) for one in group] for group in groups], text)
        if isinstance(found, Failure):
            failures.append(Unreadable(written, found))
            return [left_unread(line, written, spell=True)]
        if place + 1 < len(lines):
            joined = (flow.then(done, one) for group in groups for one in group)
            done = next(one for one in joined if only_reading([[SpellAbility(one)]], text) == found)
    return [replace(found, text=whole)] if isinstance(found, Ability) else []


def unread_texts(card: Card) -> list[str]:
    found = (unread_words(one) for face in card.faces for one in expand(face.abilities))
    return list(dict.fromkeys(words for words in found if words))
