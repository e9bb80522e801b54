"""What was asked and what was said. A server shares its rulings; a private or DM ruling is its asker's alone."""

import secrets
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from rulings.keys import Keys
from rulings.reference.library import search_query
from rulings.reference.names import name_key
from rulings.result import Ruling, cited_rules
from rulings.store.database import Database, packed, unpacked

_ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_ID_LENGTH = 7
_COLUMNS = "id, member, server, private, board, actions, scenario, version, asked_at, ruling"


class Asker(NamedTuple):
    member: int
    server: int | None


class Request(NamedTuple):
    board: str
    actions: str = ""
    private: bool = False

    @property
    def text(self) -> str:
        return f"{self.board}\n{self.actions}".strip()


class Record(NamedTuple):
    id: str
    asker: Asker
    request: Request
    keys: Keys
    asked_at: int
    ruling: Ruling

    @property
    def is_shared(self) -> bool:
        return self.asker.server is not None and not self.request.private


class Search(NamedTuple):
    words: str = ""
    card: str = ""
    rule: str = ""
    member: int | None = None


class Summary(NamedTuple):
    id: str
    asked_at: int
    text: str
    verdict: str
    private: bool


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


# Each tag is one token, and ends in a digit so that it is never stemmed.
def _card_tag(card: str) -> str:
    return f"card{name_key(card).replace(' ', '')}0"


def _rule_tag(rule: str) -> str:
    return f"rule{name_key(rule).replace(' ', 'x')}0"


def _tags(record: Record) -> str:
    cited = {rule for outcome in record.ruling["outcomes"][:1] for rule in cited_rules(outcome)}
    rules = {wider for rule in cited for wider in (rule, rule[:3], rule.rstrip("abcdefghijklmnopqrstuvwxyz"))}
    audience = f"server{record.asker.server}" if record.is_shared else f"only{record.asker.member}"
    return " ".join(
        [audience, f"by{record.asker.member}", *map(_card_tag, record.ruling["cards"]), *map(_rule_tag, sorted(rules))]
    )


def _record(row: Sequence[Any]) -> Record:
    return Record(
        row[0],
        Asker(row[1], row[2]),
        Request(row[4], row[5], bool(row[3])),
        Keys(row[6], row[7]),
        row[8],
        unpacked(row[9]),
    )


async def add(database: Database, request: Request, asker: Asker, keys: Keys, ruling: Ruling) -> Record:
    insert = (
        f"INSERT INTO history ({_COLUMNS}, verdict) VALUES ({', '.join('?' * 11)}) ON CONFLICT DO NOTHING "
        "RETURNING number"
    )
    async with database.transaction():
        added: list[Sequence[Any]] = []
        while not added:
            record = Record(new_id(), asker, request, keys, int(time.time()), ruling)
            values = (record.id, *asker, request.private, request.board, request.actions, *keys, record.asked_at)
            added = await database.rows(insert, *values, packed(ruling), ruling["verdict"])
        words = " ".join([request.text, ruling["verdict"], *ruling["cards"]])
        await database.rows(
            "INSERT INTO history_words (rowid, words, tags) VALUES (?, ?, ?)", added[0][0], words, _tags(record)
        )
    return record


async def get(database: Database, ruling_id: str, viewer: Asker) -> Record | None:
    """None also if it isn't the viewer's to see."""
    for record in map(
        _record, await database.read(f"SELECT {_COLUMNS} FROM history WHERE id = ?", ruling_id.strip(" #`").lower())
    ):
        if record.asker.server == viewer.server if record.is_shared else record.asker.member == viewer.member:
            return record
    return None


def _query(search: Search, viewer: Asker) -> str:
    tags = [f"(server{viewer.server} OR only{viewer.member})"]
    tags += [_card_tag(search.card)] * bool(search.card) + [_rule_tag(search.rule)] * bool(search.rule)
    tags += [f"by{search.member}"] * bool(search.member)
    return f"tags : ({' AND '.join(tags)})" + f" AND words : ({search_query(search.words)})" * bool(
        search.words.strip()
    )


async def _matching(
    database: Database, columns: str, search: Search, viewer: Asker, most: int, skipped: int
) -> list[Sequence[Any]]:
    numbers = "SELECT rowid FROM history_words WHERE history_words MATCH ? ORDER BY rowid DESC LIMIT ? OFFSET ?"
    query = f"SELECT {columns} FROM history WHERE number IN ({numbers}) ORDER BY number DESC"
    return await database.read(query, _query(search, viewer), most, skipped)


async def find(database: Database, search: Search, viewer: Asker, most: int, skipped: int = 0) -> list[Summary]:
    """The newest first."""
    columns = "id, asked_at, board || ' ' || actions, verdict, private OR server IS NULL"
    return list(map(Summary._make, await _matching(database, columns, search, viewer, most, skipped)))


async def records(database: Database, viewer: Asker, most: int, skipped: int = 0) -> list[Record]:
    return list(map(_record, await _matching(database, _COLUMNS, Search(), viewer, most, skipped)))
