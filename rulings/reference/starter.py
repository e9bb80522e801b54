"""The starter cards, on which the product runs until the first sync.

In `starter_cards.txt` a blank line separates cards, and `// layout` separates faces. A face is a line of
`name | cost | type line | size or loyalty or defense | colour indicator`, then its abilities.
"""

import re
from collections.abc import Iterator
from importlib.resources import files

from engine.oracle.compiler import PrintedCard, PrintedFace
from rulings.reference.scryfall import CardRecord


def _face(block: str) -> PrintedFace:
    heading, _, text = block.partition("\n")
    name, cost, type_line, figure, indicator = [*map(str.strip, heading.split("|")), "", ""][:5]
    power, slash, toughness = figure.partition("/")
    loyalty, defense = figure * ("Planeswalker" in type_line), figure * ("Battle" in type_line)
    return PrintedFace(name, cost, type_line, text, power * bool(slash), toughness, loyalty, defense, indicator)


def starter_cards() -> Iterator[CardRecord]:
    for block in files(__package__).joinpath("starter_cards.txt").read_text(encoding="utf-8").strip().split("\n\n"):
        pieces = re.split(r"\n// (\w+)\n", block)
        faces = tuple(map(_face, pieces[::2]))
        layout = pieces[1] if len(pieces) > 1 else "saga" if "Saga" in faces[0].type_line else "normal"
        yield CardRecord(PrintedCard(" // ".join(face.name for face in faces), faces, layout))
