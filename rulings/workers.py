"""Running simulations in other processes, under a time and a memory limit."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from rulings import judge
from rulings.keys import Keys, keys_of
from rulings.memory import collect_garbage_rarely
from rulings.problems import Trouble
from rulings.reference.current import current_library, synced_at
from rulings.render.picture import draw_board
from rulings.result import Ruling, failure
from rulings.scenario.script import Scenario
from rulings.settings import Settings

T = TypeVar("T")
_MOST_READINGS = 1_000


class Read(NamedTuple):
    """What the cache needs to know of a scenario."""

    keys: Keys
    wording: judge.Wording


class WorkerFailed(Exception):
    def __init__(self, ruling: Ruling) -> None:
        self.ruling = ruling


def _end_with_the_bot() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def follow_the_bot() -> None:
    """Makes a child process end when the bot does, and no sooner."""
    # A signal to the whole group must leave the bot its workers, to finish the replies under way.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_bot, daemon=True).start()


def _start(home: Path, megabytes: int) -> int:
    follow_the_bot()
    collect_garbage_rarely()
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))
    with suppress(Trouble):  # Each ruling then says what is wrong with the data, until a sync mends it.
        judge.rule("I control a 2/2. I attack with it.", current_library(home))  # The first builds the grammars.
    return os.getpid()


def _read(home: Path, text: str) -> Read | Ruling:
    library = current_library(home)
    found = judge.read(text, library)
    if not isinstance(found, Scenario):
        return found
    return Read(keys_of(found.script, library), judge.wording_of(found, library))


def _simulate(home: Path, text: str) -> Ruling:
    library = current_library(home)
    found = judge.read(text, library)
    return judge.simulate(found, library) if isinstance(found, Scenario) else found


class _Worker:
    """One process, so that stopping it disturbs no other ruling."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._start()

    def _start(self) -> None:
        self._process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        self._started = self._process.submit(_start, self._settings.home, self._settings.worker_megabytes)

    def run(self, task: Callable[..., T], *arguments: object) -> T:
        """Blocks. The time limit doesn't count the process's start."""
        seconds = self._settings.seconds_a_ruling
        try:
            return self._submit(task, *arguments).result(seconds)
        except TimeoutError as error:
            self._replace()
            problem = f"That takes longer to simulate than the limit of {seconds:g} seconds."
            raise WorkerFailed(failure(problem, "Try a smaller case of the same question.")) from error
        except MemoryError as error:
            self._replace()
            problem = f"That takes more memory than the limit of {self._settings.worker_megabytes:,} MB."
            raise WorkerFailed(failure(problem, "Try a smaller case of the same question.")) from error
        except BrokenExecutor as error:
            self._replace()
            problem = "The simulation was stopped before it finished, so there is no ruling."
            raise WorkerFailed(failure(problem, "Try again, or try a smaller case.")) from error

    def _submit(self, task: Callable[..., T], *arguments: object) -> Future[T]:
        self._started.result()
        try:
            return self._process.submit(task, *arguments)
        except BrokenExecutor:  # It died while idle, which needn't cost a ruling.
            self._replace()
            self._started.result()
            return self._process.submit(task, *arguments)

    def _replace(self) -> None:
        self.stop()
        self._start()

    def stop(self) -> None:
        pid = None if self._started.exception() else self._started.result()
        for process in multiprocessing.active_children():
            if process.pid == pid:
                process.kill()
        self._process.shutdown()


class Workers:
    """A worker that dies or overruns is replaced, and its task raises `WorkerFailed`."""

    def __init__(self, settings: Settings) -> None:
        self._home = settings.home
        self._all = [_Worker(settings) for _ in range(settings.workers)]
        self._idle, self._free = list(self._all), asyncio.Semaphore(settings.workers)
        self._threads = ThreadPoolExecutor(settings.workers)
        self._readings: dict[tuple[str, int], Read] = {}

    async def _run(self, task: Callable[..., T], *arguments: object) -> T:
        async with self._free:
            worker = self._idle.pop(0)
            try:
                return await asyncio.get_running_loop().run_in_executor(self._threads, worker.run, task, *arguments)
            finally:
                self._idle.append(worker)

    async def read(self, text: str) -> Read | Ruling:
        """The latest texts aren't read again until the next sync: reading takes longer than the cache does."""
        key = text, synced_at(self._home)
        found: Read | Ruling = self._readings.get(key) or await self._run(_read, self._home, text)
        if isinstance(found, Read):
            self._readings[key] = found
            if len(self._readings) > _MOST_READINGS:
                del self._readings[next(iter(self._readings))]
        return found

    def forget_readings(self) -> None:
        self._readings.clear()

    async def simulate(self, text: str) -> Ruling:
        return await self._run(_simulate, self._home, text)

    async def draw(self, ruling: Ruling) -> bytes:
        return await self._run(draw_board, ruling["before"], ruling["outcomes"][0]["players"])

    def close(self) -> None:
        self._threads.shutdown()
        for worker in self._all:
            worker.stop()
