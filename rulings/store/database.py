"""Opening, migrating and backing up the database."""

import asyncio
import json
import sqlite3
import zlib
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from rulings.problems import Trouble
from rulings.result import Ruling
from rulings.store.migrations import MIGRATIONS

FILE_NAME = "rulings.sqlite"
_SECONDS_TO_WAIT_FOR_A_LOCK = 30
_ADVICE = {
    "SQLITE_IOERR": "The disk may be full.",
    "SQLITE_CANTOPEN": "Its folder must exist and be writable.",
    "SQLITE_CORRUPT": "Restore it from a backup.",
    "SQLITE_NOTADB": "Restore it from a backup.",
}


class StoreError(Trouble):
    """Nothing that was stored has been changed."""


def packed(ruling: Ruling) -> bytes:
    return zlib.compress(json.dumps(ruling).encode(), 3)


def unpacked(stored: bytes) -> Ruling:
    try:
        ruling: Ruling = json.loads(zlib.decompress(stored))
    except zlib.error as error:
        raise StoreError(f"A ruling in {FILE_NAME} is damaged: {error}.") from error
    return ruling


def _with_advice(error: BaseException | None) -> str:
    code = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
    return f"{error}. {_ADVICE.get(code, '')}".strip()


@contextmanager
def _naming_the_cause(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"Can't use the database {path}: {_with_advice(error)}") from error


async def _connect(path: Path) -> aiosqlite.Connection:
    with _naming_the_cause(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        return await aiosqlite.connect(path, timeout=_SECONDS_TO_WAIT_FOR_A_LOCK, isolation_level=None)


class Database:
    def __init__(self, connection: aiosqlite.Connection, reader: aiosqlite.Connection, path: Path) -> None:
        self._connection, self._reader, self.path = connection, reader, path
        self._writing = asyncio.Lock()

    @staticmethod
    @asynccontextmanager
    async def open(home: Path, create: bool = True) -> AsyncIterator["Database"]:
        path = home / FILE_NAME
        if not create and not path.exists():
            raise StoreError(f"There is no history at {path}. STACKTRACE_HOME must name the bot's data folder.")
        async with AsyncExitStack() as opened:
            opened.push_async_callback((connection := await _connect(path)).close)
            opened.push_async_callback((reader := await _connect(path)).close)
            database = Database(connection, reader, path)
            await database._migrate()
            yield database

    async def _version(self) -> int:
        version: int = (await self.rows("PRAGMA user_version"))[0][0]
        return version

    async def _migrate(self) -> None:
        if (version := await self._version()) > len(MIGRATIONS):
            raise StoreError(
                f"{self.path} is of format {version}, from a newer release. Upgrade Stack Trace to open it."
            )
        for setting in ("journal_mode = WAL", "foreign_keys = ON", "secure_delete = ON"):
            await self.rows(f"PRAGMA {setting}")
        for number, script in list(enumerate(MIGRATIONS, 1))[version:]:
            with _naming_the_cause(self.path):
                try:
                    await self._connection.executescript(
                        f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT"
                    )
                except sqlite3.Error:
                    await self._connection.rollback()
                    if await self._version() < number:  # Otherwise another process got there first.
                        raise

    async def rows(self, query: str, *values: object) -> list[Sequence[Any]]:
        with _naming_the_cause(self.path):
            return list(await self._connection.execute_fetchall(query, values))

    async def read(self, query: str, *values: object) -> list[Sequence[Any]]:
        """What has been committed. It waits for no writer, since a click has three seconds to be answered."""
        with _naming_the_cause(self.path):
            return list(await self._reader.execute_fetchall(query, values))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[None]:
        async with self._writing:
            await self.rows("BEGIN IMMEDIATE")
            try:
                yield
                await self.rows("COMMIT")
            except BaseException:
                await self._connection.rollback()
                raise

    async def write(self, query: str, *values: object) -> list[Sequence[Any]]:
        async with self._writing:
            return await self.rows(query, *values)

    async def back_up(self, to: Path) -> None:
        """A whole, consistent copy, safe to take while the bot runs."""
        if to.exists():
            raise StoreError(f"{to} exists already. Give a new name.")
        try:
            await self.write("VACUUM INTO ?", str(to))
        except StoreError as error:
            if to.exists():  # Part of a copy mustn't pass for a backup.
                to.unlink()
            raise StoreError(f"Can't back up {self.path} to {to}: {_with_advice(error.__cause__)}") from error

    async def recall(self, key: str) -> str | None:
        return next((row[0] for row in await self.rows("SELECT value FROM about WHERE key = ?", key)), None)

    async def remember(self, key: str, value: str) -> None:
        await self.write("INSERT OR REPLACE INTO about VALUES (?, ?)", key, value)
