"""Reading Scryfall's bulk files: gzipped JSON Lines."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from engine.oracle.compiler import PrintedCard, PrintedFace

_NOT_CARDS = {"art_series", "double_faced_token", "emblem", "front_card", "token"}
UNRANKED = 1_000_000


class CardRecord(NamedTuple):
    printed: PrintedCard
    oracle_id: str = ""
    legal: bool = True
    """False for a novelty that no format has ever allowed."""
    rank: int = UNRANKED
    """Lower is more played."""


class CardRuling(NamedTuple):
    oracle_id: str
    date: str
    text: str


def _objects(path: Path) -> Iterator[dict[str, Any]]:
    with gzip.open(path, "rt", encoding="utf-8-sig") as lines:
        yield from (json.loads(line) for line in lines if line.strip())


def _face(face: dict[str, Any]) -> PrintedFace:
    fields = ("name", "mana_cost", "type_line", "oracle_text", "power", "toughness", "loyalty", "defense")
    return PrintedFace._make([*(face.get(key) or "" for key in fields), "".join(face.get("color_indicator") or ())])


def read_cards(path: Path) -> Iterator[CardRecord]:
    for card in _objects(path):
        if card["layout"] not in _NOT_CARDS:
            faces = tuple(map(_face, card.get("card_faces") or [card]))
            legal = any(status != "not_legal" for status in (card.get("legalities") or {}).values())
            printed = PrintedCard(card["name"], faces, card["layout"])
            yield CardRecord(printed, card.get("oracle_id", ""), legal, card.get("edhrec_rank") or UNRANKED)


def read_rulings(path: Path) -> Iterator[CardRuling]:
    return (CardRuling(one["oracle_id"], one["published_at"], one["comment"]) for one in _objects(path))
