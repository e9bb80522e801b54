"""Deleting what a member or a server has left behind."""

import time
from collections.abc import Collection
from datetime import timedelta

from rulings.store.database import Database

DRAFTS_LAST = timedelta(days=7)


async def _scrub(database: Database) -> None:
    """Deleted words would otherwise linger in the search index and the write-ahead log."""
    await database.write("INSERT INTO history_words (history_words) VALUES ('optimize')")
    await database.write("PRAGMA wal_checkpoint(TRUNCATE)")


async def forget(database: Database, member: int) -> int:
    """Gives how many rulings were deleted. Their cache entries and reports go with them."""
    async with database.transaction():
        deleted = await database.rows("DELETE FROM history WHERE member = ? RETURNING 1", member)
        for table, column in (("drafts", "member"), ("reports", "member"), ("reviews", "judge")):
            await database.rows(f"DELETE FROM {table} WHERE {column} = ?", member)
    await _scrub(database)
    return len(deleted)


async def note_arrival(database: Database, server: int) -> None:
    await database.write("DELETE FROM departures WHERE server = ?", server)
    await database.remember(f"in {server}", "")


async def note_departure(database: Database, server: int) -> None:
    await database.write("INSERT OR IGNORE INTO departures VALUES (?, ?)", server, int(time.time()))
    await database.write("DELETE FROM about WHERE key = ?", f"in {server}")


async def joined_servers(database: Database) -> Collection[int]:
    """Those that the bot was in when it last looked."""
    return {int(key[3:]) for (key,) in await database.rows("SELECT key FROM about WHERE key GLOB 'in *'")}


async def expire(database: Database, grace: timedelta) -> None:
    """Old drafts, and everything of a server that was left longer ago than the grace period."""
    now = time.time()
    async with database.transaction():
        await database.rows("DELETE FROM drafts WHERE made_at < ?", now - DRAFTS_LAST.total_seconds())
        gone = await database.rows(
            "DELETE FROM departures WHERE left_at <= ? RETURNING server", now - grace.total_seconds()
        )
        for (server,) in gone:
            for table in ("history", "reviews", "drafts"):
                await database.rows(f"DELETE FROM {table} WHERE server = ?", server)
    if gone:
        await _scrub(database)
