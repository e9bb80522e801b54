"""Time what users wait for: `python -m tools.benchmark [--cases FILE] [--data FOLDER] [--peer]`.

Every figure is wall time, so run it on an idle machine, after `stacktrace sync`. Work that fails stops the run.
"""

import asyncio
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import click

from rulings import judge
from rulings.keys import Keys, keys_of
from rulings.memory import collect_garbage_rarely
from rulings.reference.examples import examples
from rulings.reference.library import FILE_NAME, Library
from rulings.result import Ruling
from rulings.scenario.script import Scenario
from rulings.settings import Settings, load_settings
from rulings.store import cache, history
from rulings.store.database import Database
from rulings.store.history import Asker, Request, Search
from rulings.workers import Read, Workers
from tools import peer, refusals

BOLT = "I control Grizzly Bears. Opp casts Lightning Bolt on it; in response I cast Giant Growth on the Bears."
HISTORY = 100_000
_PATH = click.Path(exists=True, path_type=Path)
_ASKER = Asker(1, 1)
# A child's peak memory starts at its parent's, so a small process stands between.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run([sys.executable, "-c", "import cli; cli.main()", *sys.argv[1:]], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)
"""
Rows = Iterator[tuple[str, str]]


def _require(holds: object, what: str) -> None:
    if not holds:
        raise click.ClickException(f"Can't measure this: {what}.")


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
        _require(await work() is not None, "the cache missed")
        taken.append(1000 * (time.perf_counter() - start))
    return statistics.median(taken)


def _as_json(text: str, library: Library) -> str:
    ruling = judge.rule(text, library)
    _require(ruling["status"] == "ruled", ruling["verdict"])
    return json.dumps(ruling)


def _wipe(permanents: int) -> str:
    """Each creature triggers as it dies, and its token enters under all the anthems."""
    anthems = permanents // 10
    return f"I control {anthems} Glorious Anthem and {permanents - anthems} Doomed Traveler. Opp casts Wrath of God."


def _in_a_warm_process(library: Library, with_peer: bool) -> Rows:
    peers = peer.ways_to_play(library) if with_peer else {}
    plays: list[Callable[[], object]] = [partial(_as_json, BOLT, library), *peers.values()]
    # They take turns, so that a change in the host's speed falls on all alike.
    rounds = [[_median(play, 10) for play in plays] for _ in range(20)]
    own, *others = map(statistics.median, zip(*rounds, strict=True))
    yield "Bolt and Giant Growth, text to JSON", f"{own:.1f} ms"
    for way, taken in zip(peers, others, strict=True):
        yield f"The same on phase.rs, {way}", f"{taken:.1f} ms, of which ours is {own / taken:.0%}"
    typing = max(_median(partial(library.completions, typed), 20) for typed in ("", "e", "light", "zzz"))
    yield "Card autocomplete, slowest of 4 prefixes", f"{typing:.1f} ms"
    small, large = (_median(partial(_as_json, _wipe(size), library), 5) for size in (20, 200))
    yield "A wipe of 200 permanents against 20", f"{large:.0f} ms against {small:.0f} ms: {large / small:.0f} times"


def _cases(library: Library, cases: Path) -> Rows:
    """Each once, so a card's first use pays for compiling it."""
    texts = [json.loads(line)["scenario"] for line in cases.read_text(encoding="utf-8").splitlines()]
    taken = [_milliseconds(partial(lambda text: json.dumps(judge.rule(text, library)), one)) for one in texts]
    median, slow = statistics.median(taken), statistics.quantiles(taken, n=100)[98]
    yield f"A case of {cases.name}, of {len(taken):,}", f"median {median:.0f} ms, 99th percentile {slow:.0f} ms"


def _keys(text: str, library: Library) -> Keys:
    scenario = judge.read(text, library)
    assert isinstance(scenario, Scenario)
    return keys_of(scenario.script, library)


async def _cached(database: Database, library: Library, workers: Workers) -> str:
    """From the text to the ruling, as in the bot. More spaces make a text that it hasn't read."""

    async def looked_up(text: str) -> Ruling | None:
        read = await workers.read(text)
        assert isinstance(read, Read)
        found = await cache.get(database, read.keys)
        return found and judge.in_their_words(found, read.wording)

    await cache.put(database, _keys(BOLT, library), judge.rule(BOLT, library), 10)
    same = await _median_awaited(partial(looked_up, BOLT), 200)
    texts = (BOLT + " " * spaces for spaces in range(1, 201))
    reworded = await _median_awaited(lambda: looked_up(next(texts)), 200)
    return f"{same:.1f} ms; {reworded:.1f} ms for a new wording, which a worker has to read"


async def _searched(database: Database, library: Library) -> str:
    """The gallery's rulings over and over, all in one server, each with one word of its own."""
    texts = [BOLT, *examples().values()]
    for text in texts:
        await history.add(database, Request(text), _ASKER, _keys(text, library), judge.rule(text, library))
    count = len(texts)
    more = f"WITH RECURSIVE more (n) AS (SELECT {count + 1} UNION ALL SELECT n + 1 FROM more WHERE n < {HISTORY})"
    columns = "member, server, private, board, actions, scenario, version, asked_at, verdict, ruling"
    await database.write(
        f"{more} INSERT INTO history (number, id, {columns}) "
        f"SELECT n, n, {columns} FROM more JOIN history ON number = n % {count} + 1"
    )
    await database.write(
        f"{more} INSERT INTO history_words (rowid, words, tags) SELECT n, words || ' w' || n, tags "
        f"FROM more CROSS JOIN history_words ON history_words.rowid = n % {count} + 1"
    )
    common, rare = Search("bears growth", "Lightning Bolt", "601.2"), Search("w777")
    _require(all([await history.find(database, one, _ASKER, 10) for one in (common, rare)]), "a search found nothing")
    searches = (Search(), common, rare, Search("control cast humility", "Lightning Bolt"))
    finds = (partial(history.find, database, search, _ASKER, 10) for search in searches)
    return f"{max([await _median_awaited(find, 20) for find in finds]):.1f} ms"


async def _in_the_store(library: Library, home: Path) -> dict[str, str]:
    async with Database.open(home) as database:
        with closing(Workers(Settings(home=home, workers=1))) as workers:
            cached = await _cached(database, library, workers)
        return {
            "Cached ruling": cached,
            f"Search among {HISTORY:,} rulings, slowest of 4": await _searched(database, library),
        }


def _command(home: Path, *runs: tuple[object, ...]) -> str:
    """Medians of the runs. Bytecode is kept between them, as it is in an installed package."""
    settings = {"STACKTRACE_HOME": str(home), "PYTHONPYCACHEPREFIX": str(home / "code"), "PYTHONDONTWRITEBYTECODE": ""}
    launch = partial(subprocess.check_output, env=os.environ | settings, cwd=Path(__file__).parent.parent)
    figures = [map(float, launch([sys.executable, "-c", _LAUNCHER, *map(str, run)]).split()) for run in runs]
    wall, processor, megabytes = map(statistics.median, zip(*figures, strict=True))
    return f"{wall:.2f} s ({processor:.2f} s of CPU), {megabytes:.0f} MB"


def _commands(home: Path, data: Path | None) -> Rows:
    uncached = [("rule", f"I am at {life} life. {BOLT}") for life in range(1, 12)]
    yield "`stacktrace rule` from a cold start", _command(home, *uncached)
    if data:
        files = {"cards": "oracle-cards.jsonl.gz", "rulings": "rulings.jsonl.gz", "rules": "MagicCompRules.txt"}
        options = [f"--{option}={data.resolve() / name}" for option, name in files.items()]
        yield "`sync` from local files", _command(home, ("sync", *options))
        yield "`coverage` of all cards", _command(home, ("coverage", "--json"))


def _refusals(home: Path) -> Rows:
    with get_context("spawn").Pool(1) as pool:
        found = pool.apply(refusals.seconds_to_refuse, (home,))
    taken = {limit: seconds for limit, seconds in found.items() if seconds is not None}
    _require(len(taken) == len(found), f"these aren't refused: {', '.join(found.keys() - taken.keys())}")
    slowest = ", ".join(f"{taken[limit]:.2f} s ({limit})" for limit in sorted(taken, key=taken.__getitem__)[::-1][:3])
    yield f"A refusal past a limit, of {len(taken)}", f"median {statistics.median(taken.values()):.2f} s; {slowest}"


def measurements(home: Path, cases: Path | None, data: Path | None, with_peer: bool) -> Rows:
    collect_garbage_rarely()
    library = Library(home)
    _require(not library.is_starter, "there is no card data, which `stacktrace sync` gets")
    yield from _in_a_warm_process(library, with_peer)
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(home / FILE_NAME, folder)
        yield from _commands(Path(folder), data)
        yield from asyncio.run(_in_the_store(library, Path(folder))).items()
    yield from _refusals(home)
    if cases:
        yield from _cases(library, cases)


@click.command()
@click.option("--cases", type=_PATH, help="A file of cases, as `stacktrace batch` reads them.")
@click.option("--data", type=_PATH, help="A folder with the files that `stacktrace sync` takes; also times `coverage`.")
@click.option("--peer", "with_peer", is_flag=True, help="Also time phase.rs, which `pip install phase-python` gets.")
def main(cases: Path | None, data: Path | None, with_peer: bool) -> None:
    for what, figure in measurements(load_settings().home, cases, data, with_peer):
        click.echo(f"| {what} | {figure} |")


if __name__ == "__main__":
    main()
