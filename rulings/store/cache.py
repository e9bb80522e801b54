"""Rulings by what was asked, in nobody's wording. The oldest make room."""

from collections.abc import Awaitable, Callable

from rulings.keys import Keys
from rulings.result import Ruling
from rulings.store.database import Database, StoreError, packed, unpacked


async def get(database: Database, keys: Keys) -> Ruling | None:
    rows = await database.read("SELECT ruling FROM cache WHERE scenario = ? AND version = ?", *keys)
    try:
        return unpacked(rows[0][0]) if rows else None
    except StoreError:  # A damaged entry is worked out again, and replaced.
        return None


async def put(database: Database, keys: Keys, ruling: Ruling, size: int) -> None:
    if ruling["error"]:
        return
    async with database.transaction():
        await database.rows("INSERT OR REPLACE INTO cache VALUES (?, ?, ?)", *keys, packed(ruling))
        await database.rows("DELETE FROM cache WHERE rowid <= last_insert_rowid() - ?", size)


async def through(database: Database, keys: Keys, simulate: Callable[[], Awaitable[Ruling]], size: int) -> Ruling:
    if (ruling := await get(database, keys)) is None:
        ruling = await simulate()
        await put(database, keys, ruling, size)
    return ruling
