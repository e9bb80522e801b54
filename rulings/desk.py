"""Where the bot's requests are served: through the cache, once each, and into the history."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from rulings import judge
from rulings.keys import Keys
from rulings.result import Ruling
from rulings.settings import Settings
from rulings.store import cache, history, retention
from rulings.store.database import Database
from rulings.store.history import Asker, Record, Request
from rulings.workers import Read, WorkerFailed, Workers

T = TypeVar("T")


class Desk:
    def __init__(self, settings: Settings, database: Database, workers: Workers) -> None:
        self._settings, self._database, self._workers = settings, database, workers
        self._under_way: dict[Hashable, asyncio.Future[Any]] = {}
        self._turns = WeakValueDictionary[int, asyncio.Lock]()

    async def _once(self, key: Hashable, work: Callable[[], Awaitable[T]]) -> T:
        """Requests that are identical and at the same time share one piece of work."""
        if key not in self._under_way:
            self._under_way[key] = asyncio.ensure_future(work())
            self._under_way[key].add_done_callback(lambda _: self._under_way.pop(key))
        result: T = await asyncio.shield(self._under_way[key])
        return result

    async def rule(self, request: Request, asker: Asker) -> Record | Ruling:
        """The ruling as stored in the history, or one that says why there is none."""
        try:
            # One at a time for each member, so that nobody's runaways hold every worker.
            async with self._turns.setdefault(asker.member, asyncio.Lock()):
                read = await self._once(request.text, lambda: self._workers.read(request.text))
                if not isinstance(read, Read):
                    return read
                ruling = await self._once(read.keys, lambda: self._through_the_cache(read.keys, request.text))
        except WorkerFailed as failed:
            return failed.ruling
        if ruling["error"]:
            return ruling
        return await history.add(self._database, request, asker, read.keys, judge.in_their_words(ruling, read.wording))

    async def _through_the_cache(self, keys: Keys, text: str) -> Ruling:
        simulate = partial(self._workers.simulate, text)
        return await cache.through(self._database, keys, simulate, self._settings.cache_size)

    async def forget(self, member: int) -> int:
        """Delete what is stored of a member, and count their rulings. The readings in memory may hold their words."""
        self._workers.forget_readings()
        return await retention.forget(self._database, member)

    async def picture(self, record: Record) -> bytes | None:
        """None if there is no board to show, or it couldn't be drawn in time."""
        try:
            return (
                await self._once((record.keys, "picture"), lambda: self._workers.draw(record.ruling))
                if record.ruling["outcomes"]
                else None
            )
        except WorkerFailed:
            return None
