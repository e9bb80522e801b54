"""What a ruling is filed under: its scenario, and the version of all that it depends on."""

import hashlib
import json
import os
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import engine
from engine.abilities.node import Node
from rulings.reference.library import Library
from rulings.result import Ruling
from rulings.scenario.script import Script


class Keys(NamedTuple):
    scenario: str
    """The same for every wording of one scenario, in every release."""
    version: str
    """Changes with the engine, and with the text of the scenario's cards."""


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, default=_plain, sort_keys=True).encode()).hexdigest()[:32]


def _plain(value: object) -> object:
    """Only what differs from a node's defaults, so that adding a field changes no key."""
    if isinstance(value, Node):
        return [
            type(value).__name__,
            {name: part for name, part in value.parts.items() if part != getattr(type(value), name, ...)},
        ]
    return sorted(value, key=repr) if isinstance(value, frozenset) else repr(value)


@cache
def source_hash() -> str:
    """Of the code that makes rulings."""
    digest = hashlib.sha256()
    for folder in (Path(engine.__file__).parent, Path(__file__).parent):
        # Paths are plain strings here: with `pathlib`, this takes twice as long.
        for path in sorted(f"{within}/{name}" for within, _, names in os.walk(folder) for name in names):
            if path.endswith(".py"):
                with open(path, "rb", buffering=0) as file:
                    digest.update(file.read())
    return digest.hexdigest()


def version_of(cards: list[str], library: Library) -> str:
    texts = " ".join(face.text for name in cards if library.has_card(name) for face in library.printed(name).faces)
    played = [*cards, *re.findall(r"meld them into ([^.]+)", texts)]
    return _digest(source_hash(), [library.printed(name) if library.has_card(name) else name for name in played])


def is_stale(keys: Keys, ruling: Ruling, library: Library) -> bool:
    """Whether the engine, or the text of a card, has changed since."""
    return keys.version != version_of(ruling["cards"], library)


def keys_of(script: Script, library: Library) -> Keys:
    # Judges' notes are filed under this, so its shape must not change.
    what_ifs = [(one.facts, one.items, one.players, ()) for one in script.what_ifs]
    told = script.facts, script.items, script.players, *[what_ifs] * bool(what_ifs)
    return Keys(_digest(told), version_of(script.cards, library))
