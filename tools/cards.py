"""Choosing the cards to measure."""

import random
import re
from collections.abc import Iterator
from itertools import islice

from engine.oracle.compiler import unread_texts
from rulings.reference.library import Library


def supported_cards(library: Library, sample: int | None, seed: int = 0, matching: str = "") -> Iterator[str]:
    """Legal ones, in a seeded random order."""
    cards = [one.printed for one in library.records() if one.legal]
    names = sorted(
        card.name for card in cards if re.search(matching, "\n".join([card.name, *(face.text for face in card.faces)]))
    )
    random.Random(seed).shuffle(names)
    return islice((name for name in names if not unread_texts(library.card(name))), sample)
