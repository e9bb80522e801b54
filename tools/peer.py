"""The benchmark's Bolt and Giant Growth on the phase.rs engine. It needs `pip install phase-python`."""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from rulings.reference.library import Library

_DECKS = (["Forest"] * 20 + ["Grizzly Bears", "Giant Growth"] * 10, ["Mountain", "Lightning Bolt"] * 20)
_SEED = 3
"""Deals both players the cards they need."""
_MOST_ACTIONS = 200


def _as_mtgjson(name: str, library: Library) -> dict[str, object]:
    face = library.printed(name).faces[0]
    before, _, subtypes = face.type_line.partition(" — ")
    *supertypes, kind = before.split()
    return {
        "name": name, "manaCost": face.mana_cost or None, "manaValue": 0, "text": face.text, "layout": "normal",
        "type": face.type_line, "supertypes": supertypes, "types": [kind], "subtypes": subtypes.split(),
        "power": face.power, "toughness": face.toughness, "colors": [], "colorIdentity": [], "identifiers": {},
    }  # fmt: skip


class _Recording:
    """A game, and the actions taken in it. Replaying those leaves out the search for legal ones."""

    def __init__(self, game: Any) -> None:
        self.game = game
        self.taken: list[tuple[int, Any]] = []

    def take(self, kind: str, card: str = "", seat: int | None = None) -> bool:
        for action in self.game.actions():
            if action.kind == kind and (not card or self._card_of(action) == card):
                self.taken.append((self.game.priority_player() if seat is None else seat, action))
                self.game.apply(*self.taken[-1])
                return True
        return False

    def _card_of(self, action: Any) -> object:
        number = action.data.get("object_id") or action.data["target"].get("Object")
        return number and self.game.object(number)["name"]

    def out(self, card: str) -> list[Any]:
        return [one for one in self.game.battlefield() if one["name"] == card]


def ways_to_play(library: Library) -> dict[str, Callable[[], None]]:
    """phase.rs can't be handed a board: it loads a saved game, or plays a new one as far as the Bears."""
    phase, names = import_module("phase"), {name for deck in _DECKS for name in deck}
    faces = {name.lower(): phase.build_oracle_face(_as_mtgjson(name, library), None) for name in names}
    engine = phase.Engine.from_json(json.dumps(faces))

    def new_game() -> Any:
        return engine.new_game(*_DECKS, seed=_SEED, first_player=0)

    played = _Recording(new_game())
    for seat in (0, 1):
        played.take("MulliganDecision", seat=seat)
    while len(played.out("Forest")) < 3 and len(played.taken) < _MOST_ACTIONS:
        if not played.take("PlayLand") and not played.take("CastSpell", "Grizzly Bears"):
            played.take("PassPriority")
    saved, opening = played.game.state(), len(played.taken)
    played.take("PassPriority")
    played.take("CastSpell", "Lightning Bolt")
    played.take("ChooseTarget", "Grizzly Bears")
    played.take("PassPriority")
    played.take("CastSpell", "Giant Growth")
    for _ in range(4):
        played.take("PassPriority")
    if [(one["toughness"], one["damage_marked"]) for one in played.out("Grizzly Bears")] != [(5, 3)]:
        raise RuntimeError("phase.rs didn't play it as planned.")

    def replay(game: Any, start: int) -> None:
        for step in played.taken[start:]:
            game.apply(*step)

    return {
        "from a saved game": lambda: replay(engine.load_game(saved), opening),
        "from a new game": lambda: replay(new_game(), 0),
    }
