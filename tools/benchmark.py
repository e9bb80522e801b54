"""Time what users wait for: `python -m tools.benchmark [--cases FILE] [--data FOLDER]`."""

import asyncio
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from pathlib import Path

import click

from rulings import judge
from rulings.memory import collect_garbage_rarely
from rulings.reference.library import FILE_NAME, Library
from rulings.scenario.script import Scenario
from rulings.settings import load_settings
from rulings.store import cache, history
from rulings.store.database import Database
from rulings.store.history import Asker, Request, Search

BOLT = "I control Grizzly Bears. Opp casts Lightning Bolt on it; in response I cast Giant Growth on the Bears."
HISTORY = 100_000
_PATH = click.Path(exists=True, path_type=Path)


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def _median(work: Callable[[], object], times: int) -> float:
    work()
    return statistics.median(_milliseconds(work) for _ in range(times))


async def _median_awaited(work: Callable[[], Awaitable[object]], times: int) -> float:
    taken = []
    for _ in range(times):
        start = time.perf_counter()
        await work()
        taken.append(1000 * (time.perf_counter() - start))
    return statistics.median(taken)


def _command(home: Path, *arguments: object) -> str:
    """Its wall time, and its peak memory."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "cli", *map(str, arguments)]
    process = subprocess.Popen(command, env={**os.environ, "STACKTRACE_HOME": str(home)}, stdout=subprocess.DEVNULL)
    usage = os.wait4(process.pid, 0)[2]
    return f"{time.perf_counter() - start:.1f} s, {usage.ru_maxrss // 1024} MB"


def _wipe(permanents: int) -> str:
    return (
        f"I control {permanents // 10} Glorious Anthem and {permanents * 9 // 10} Doomed Traveler. "
        "Opp casts Wrath of God."
    )


async def _stored(library: Library, home: Path) -> dict[str, str]:
    scenario = judge.read(BOLT, library)
    assert isinstance(scenario, Scenario)
    keys, ruling, asker = judge.keys_of(scenario, library), judge.rule(BOLT, library), Asker(1, 1)
    async with Database.open(home) as database:
        await cache.put(database, keys, ruling, 10)
        await history.add(database, Request(BOLT), asker, keys, ruling)
        numbers = f"WITH RECURSIVE more (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM more LIMIT {HISTORY})"
        columns = "member, server, private, board, actions, scenario, version, asked_at, verdict, ruling"
        await database.write(f"{numbers} INSERT INTO history (id, {columns}) SELECT n, {columns} FROM more, history")
        await database.write(
            f"{numbers} INSERT INTO history_words (rowid, words, tags) SELECT n, words || ' w' |"
            "| n, tags FROM more, history_words"
        )

        async def cached() -> object:
            return judge.in_their_words(await cache.get(database, keys) or ruling, judge.wording_of(scenario, library))

        searches = [Search("bears growth", "Lightning Bolt", "601.2"), Search("w777")]
        slowest = max(
            [await _median_awaited(partial(history.find, database, search, asker, 10), 20) for search in searches]
        )
        return {
            "Cached ruling, once read": f"{await _median_awaited(cached, 200):.1f} ms",
            f"Search among {HISTORY:,} rulings": f"{slowest:.1f} ms",
        }


def measurements(home: Path, cases: Path | None, data: Path | None) -> Iterator[tuple[str, str]]:
    collect_garbage_rarely()
    library = Library(home)
    yield "Bolt and Giant Growth, text to JSON", f"{_median(lambda: json.dumps(judge.rule(BOLT, library)), 200):.1f} ms"
    yield "Reading it alone", f"{_median(lambda: judge.read(BOLT, library), 200):.1f} ms"
    yield (
        "Card autocomplete",
        f"{max(_median(partial(library.completions, typed), 20) for typed in ('', 'e', 'light', 'zzz')):.1f} ms",
    )
    small, large = (_median(partial(judge.rule, _wipe(size), library), 3) for size in (20, 200))
    yield (
        "A board wipe of 200 permanents against 20",
        f"{large:.0f} ms against {small:.0f} ms: {large / small:.0f} times",
    )
    if cases:
        scenarios = [json.loads(line)["scenario"] for line in cases.read_text(encoding="utf-8").splitlines()]
        taken = [_milliseconds(partial(judge.rule, text, library)) for text in scenarios]
        yield (
            f"A case of {cases.name}",
            (
                f"median {statistics.median(taken):.0f} ms, 99th percentile "
                f"{statistics.quantiles(taken, n=100)[98]:.0f} ms"
            ),
        )
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        (scratch / FILE_NAME).symlink_to(home.resolve() / FILE_NAME)
        yield "`stacktrace rule` from a cold start", _command(scratch, "rule", f"I am at 7 life. {BOLT}")
        yield from asyncio.run(_stored(library, scratch)).items()
        if data:
            yield "`coverage` of all cards", _command(scratch, "coverage", "--json")
            files = (
                "--cards",
                data / "oracle-cards.jsonl.gz",
                "--rulings",
                data / "rulings.jsonl.gz",
                "--rules",
                data / "MagicCompRules.txt",
            )
            yield "`sync` from local files", _command(scratch, "sync", *files)


@click.command()
@click.option("--cases", type=_PATH, help="A file of cases, as `stacktrace batch` reads them.")
@click.option("--data", type=_PATH, help="A folder with the files that `stacktrace sync` takes; also times `coverage`.")
def main(cases: Path | None, data: Path | None) -> None:
    for what, figure in measurements(load_settings().home, cases, data):
        click.echo(f"| {what} | {figure} |")


if __name__ == "__main__":
    main()
