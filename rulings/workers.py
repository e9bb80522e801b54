"""Running simulations in other processes, under a time and a memory limit."""

import asyncio
import multiprocessing
import signal
import sys
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from pebble import ProcessExpired, ProcessPool

from rulings import judge
from rulings.reference.library import FILE_NAME, Library
from rulings.render.picture import draw_board
from rulings.result import Ruling, failure
from rulings.scenario.script import Scenario
from rulings.settings import Settings

T = TypeVar("T")


class Read(NamedTuple):
    """What the cache needs to know of a scenario."""

    keys: judge.Keys
    typed: tuple[str, ...]
    readings: tuple[str, ...]


class WorkerFailed(Exception):
    def __init__(self, ruling: Ruling) -> None:
        self.ruling = ruling


@lru_cache(maxsize=1)
def _opened(home: Path, changed_at: int) -> Library:
    return Library(home)


def current_library(home: Path) -> Library:
    """Opened anew after a sync."""
    data = home / FILE_NAME
    return _opened(home, data.stat().st_mtime_ns if data.exists() else 0)


def _start(home: Path, megabytes: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))
    judge.rule("I control a 2/2. I attack with it.", current_library(home))  # The first ruling builds the grammars.


def _read(home: Path, text: str) -> Read | Ruling:
    library = current_library(home)
    found = judge.read(text, library)
    if not isinstance(found, Scenario):
        return found
    return Read(judge.keys_of(found, library), found.typed, judge.readings_of(found, library))


def _simulate(home: Path, text: str) -> Ruling:
    library = current_library(home)
    found = judge.read(text, library)
    return judge.simulate(found, library) if isinstance(found, Scenario) else found


class Workers:
    """A worker that dies or overruns is replaced, and its task raises `WorkerFailed`."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._pool = ProcessPool(
            settings.workers,
            initializer=_start,
            initargs=[settings.home, settings.worker_megabytes],
            context=multiprocessing.get_context("spawn"),
        )
        self._free = asyncio.Semaphore(settings.workers)

    async def _run(self, task: Callable[..., T], *arguments: object) -> T:
        seconds = self._settings.seconds_a_ruling
        async with self._free:
            try:
                result: T = await asyncio.to_thread(self._pool.schedule(task, list(arguments), timeout=seconds).result)
            except TimeoutError as error:
                problem = f"That takes longer to simulate than the limit of {seconds:g} seconds."
                raise WorkerFailed(failure(problem, "Try a smaller case of the same question.")) from error
            except (ProcessExpired, MemoryError) as error:
                problem = "The simulation was stopped before it finished, so there is no ruling."
                raise WorkerFailed(failure(problem, "Try again, or try a smaller case.")) from error
        return result

    async def read(self, text: str) -> Read | Ruling:
        return await self._run(_read, self._settings.home, text)

    async def simulate(self, text: str) -> Ruling:
        return await self._run(_simulate, self._settings.home, text)

    async def draw(self, ruling: Ruling) -> bytes:
        return await self._run(draw_board, ruling["before"], ruling["outcomes"][0]["players"])

    def close(self) -> None:
        self._pool.stop()  # type: ignore[no-untyped-call]
        self._pool.join()
