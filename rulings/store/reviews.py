"""What people say about rulings: judges' notes for their server, and reports for the operator."""

import time
from typing import NamedTuple

from rulings.store.database import Database
from rulings.store.history import Record


class Review(NamedTuple):
    judge: int
    confirmed: bool
    note: str
    verdict: str
    """The one that the judge saw."""


class Report(NamedTuple):
    id: str
    scenario: str
    verdict: str
    notes: str


async def review(database: Database, record: Record, server: int, judge: int, confirmed: bool, note: str) -> None:
    values = (server, record.keys.scenario, judge, confirmed, note, record.ruling["verdict"], int(time.time()))
    await database.write("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, ?, ?)", *values)


async def reviews_of(database: Database, record: Record, server: int | None) -> list[Review]:
    """Disputes first, then the newest."""
    query = (
        "SELECT judge, confirmed, note, verdict FROM reviews WHERE server = ? AND scenario = ? "
        "ORDER BY confirmed, made_at DESC"
    )
    return list(map(Review._make, await database.read(query, server, record.keys.scenario)))


async def report(database: Database, record: Record, member: int, note: str) -> None:
    await database.write(
        "INSERT OR REPLACE INTO reports VALUES (?, ?, ?, ?)", record.id, member, note, int(time.time())
    )


async def reports(database: Database) -> list[Report]:
    query = """SELECT id, trim(board || char(10) || actions, char(10)), verdict, group_concat(note, char(10))
        FROM reports JOIN history ON reports.ruling = id GROUP BY id ORDER BY number"""
    return list(map(Report._make, await database.read(query)))
