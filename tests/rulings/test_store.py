"""The cache and the history."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from rulings import judge
from rulings.desk import Desk
from rulings.keys import keys_of
from rulings.settings import Settings
from rulings.store import cache, drafts, history, retention, reviews
from rulings.store import database as databases
from rulings.store.database import FILE_NAME, Database, StoreError
from rulings.store.history import Asker, Request, Search
from rulings.workers import Read

ANN, BEN = Asker(1, 100), Asker(2, 100)
BOLT = "I control Grizzly Bears. Opp casts Lightning Bolt on Grizzly Bears."


class InProcess:
    """Workers without processes, which count their simulations."""

    def __init__(self, library):
        self.library, self.simulations = library, 0

    async def read(self, text):
        scenario = judge.read(text, self.library)
        return Read(keys_of(scenario.script, self.library), judge.wording_of(scenario, self.library))

    async def simulate(self, text):
        self.simulations += 1
        await asyncio.sleep(0.01)
        return judge.simulate(judge.read(text, self.library), self.library)


@pytest.fixture
async def database(tmp_path):
    async with Database.open(tmp_path) as opened:
        yield opened


@pytest.fixture
def workers(starter_library):
    return InProcess(starter_library)


@pytest.fixture
def desk(database, workers):
    return Desk(Settings(cache_size=3), database, workers)


async def test_another_wording_is_served_from_the_cache_in_its_own_words(desk, workers):
    await desk.rule(Request(BOLT + " DOES GRIZZLY BEARS DIE?"), ANN)
    second = await desk.rule(
        Request("i have [[grizzly bears]]; my opponent casts Bolt at grizzly bears; will grizzly bears die"), BEN
    )
    assert workers.simulations == 1
    assert second.ruling["outcomes"][0]["answers"][0]["question"] == "will grizzly bears die?"
    assert "DOES" not in str(second.ruling)


async def test_identical_requests_at_once_are_computed_once(desk, workers):
    records = await asyncio.gather(*(desk.rule(Request(BOLT), Asker(member, 100)) for member in range(10)))
    assert workers.simulations == 1 and len({record.id for record in records}) == 10


async def test_another_engine_or_card_text_misses_the_cache(desk, database, workers, monkeypatch):
    await desk.rule(Request(BOLT), ANN)
    monkeypatch.setattr("rulings.keys.source_hash", lambda: "another")
    await desk.rule(Request(BOLT), ANN)
    printed = workers.library.printed
    monkeypatch.setattr(
        workers.library,
        "printed",
        lambda name: printed(name)._replace(faces=(printed(name).faces[0]._replace(defense="1"),)),
    )
    await desk.rule(Request(BOLT), ANN)
    assert workers.simulations == 3


async def test_the_cache_is_bounded_and_the_history_is_not(desk, database):
    records = [await desk.rule(Request(f"I gain {life} life"), ANN) for life in range(1, 7)]
    assert [bool(await cache.get(database, record.keys)) for record in records] == [False] * 3 + [True] * 3
    assert len(await history.find(database, Search(), ANN, 10)) == 6


@pytest.mark.parametrize(
    ("search", "found"),
    [
        (Search("bear"), 1),
        (Search(card="Lightning Bolt"), 1),
        (Search(rule="704.5g"), 1),
        (Search(rule="704.5"), 1),
        (Search(rule="704.5f"), 0),
        (Search(member=2), 1),
        (Search(), 2),
        (Search('" OR tags:* NEAR( ;-- server100'), 0),
        (Search("?!"), 0),
        (Search(rule='") OR ("'), 0),
    ],
)
async def test_search(desk, database, search, found):
    await desk.rule(Request(BOLT), ANN)
    await desk.rule(Request("I cast Opt"), BEN)
    assert len(await history.find(database, search, ANN, 10)) == found


async def test_forgetting_leaves_no_trace_in_the_file(desk, database, tmp_path):
    secret = await desk.rule(Request("Zanzibar controls Memnite. Zanzibar attacks with it."), ANN)
    kept = await desk.rule(Request(BOLT), BEN)
    await reviews.report(database, kept, ANN.member, "Zanzibar disagrees")
    assert await retention.forget(database, ANN.member) == 1
    assert await cache.get(database, secret.keys) is None and await history.get(database, kept.id, BEN)
    assert not any(b"zanzibar" in path.read_bytes().lower() for path in tmp_path.iterdir())


async def test_a_servers_history_goes_after_the_grace_period(desk, database):
    here, elsewhere = await desk.rule(Request(BOLT), ANN), await desk.rule(Request(BOLT), Asker(1, 200))
    await retention.note_departure(database, 100)
    await retention.expire(database, timedelta(days=1))
    assert await history.get(database, here.id, ANN)
    await retention.expire(database, timedelta(0))
    assert not await history.get(database, here.id, ANN) and await history.get(database, elsewhere.id, Asker(1, 200))


async def test_a_backup_opens_whole(desk, database, tmp_path):
    record = await desk.rule(Request(BOLT), ANN)
    (tmp_path / "copy").mkdir()
    await database.back_up(tmp_path / "copy" / FILE_NAME)
    async with Database.open(tmp_path / "copy") as copy:
        assert await history.get(copy, record.id, ANN) == record
    with pytest.raises(StoreError, match="exists"):
        await database.back_up(tmp_path / "copy" / FILE_NAME)


async def test_a_full_disk_loses_nothing(desk, database):
    record = await desk.rule(Request(BOLT), ANN)
    await database.rows("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="disk is full"):
        for life in range(1, 50):
            await desk.rule(Request(f"I gain {life} life"), ANN)
    assert await history.get(database, record.id, ANN) == record


async def test_a_newer_or_corrupt_database_is_named_and_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as newer:
        newer.execute("PRAGMA user_version = 999")
    for content, cause in (
        ((tmp_path / FILE_NAME).read_bytes(), "newer release"),
        (b"rubbish" * 999, "not a database"),
    ):
        (tmp_path / FILE_NAME).write_bytes(content)
        with pytest.raises(StoreError, match=cause):
            async with Database.open(tmp_path):
                pass
        assert (tmp_path / FILE_NAME).read_bytes() == content


async def test_a_failed_migration_changes_nothing(tmp_path, monkeypatch):
    async with Database.open(tmp_path):
        pass
    monkeypatch.setattr(databases, "MIGRATIONS", (*databases.MIGRATIONS, "DROP TABLE history; nonsense"))
    with pytest.raises(StoreError):
        async with Database.open(tmp_path):
            pass
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as after:
        assert after.execute("SELECT count(*) FROM history").fetchone() == (0,)


async def test_a_database_of_format_1_opens_whole(tmp_path, starter_library):
    """The file was written by the first release, and is never written again."""
    (tmp_path / FILE_NAME).write_bytes((Path(__file__).parent / "format-1.sqlite").read_bytes())
    async with Database.open(tmp_path) as database:
        (record,) = await history.records(database, ANN, 10)
        assert (record.request.text, record.ruling["verdict"]) == (BOLT, "Grizzly Bears dies.")
        assert [one.note for one in await reviews.reviews_of(database, record, 100)] == ["Three damage is lethal."]
        assert [one.notes for one in await reviews.reports(database)] == ["Is it?"]
    assert keys_of(judge.read(BOLT, starter_library).script, starter_library).scenario == record.keys.scenario


async def test_a_damaged_ruling_is_named_and_a_damaged_cache_entry_is_replaced(desk, database):
    record = await desk.rule(Request(BOLT), ANN)
    for table in ("cache", "history"):
        await database.write(f"UPDATE {table} SET ruling = x'0102'")
    with pytest.raises(StoreError, match="damaged"):
        await history.get(database, record.id, ANN)
    assert (await desk.rule(Request(BOLT), ANN)).ruling == record.ruling


async def test_a_missing_history_is_not_made_up_for_a_backup(tmp_path):
    with pytest.raises(StoreError, match="no history"):
        async with Database.open(tmp_path, create=False):
            pass
    assert list(tmp_path.iterdir()) == []


async def test_a_failed_backup_leaves_no_file(database, tmp_path):
    await database.rows("PRAGMA query_only = ON")
    with pytest.raises(StoreError, match="Can't back up"):
        await database.back_up(tmp_path / "copy.sqlite")
    assert not (tmp_path / "copy.sqlite").exists()


async def test_a_backup_into_a_missing_folder_names_the_cause(database, tmp_path):
    with pytest.raises(StoreError, match="folder must exist"):
        await database.back_up(tmp_path / "missing" / "copy.sqlite")


async def test_reading_waits_for_no_writer(desk, database, tmp_path):
    record = await desk.rule(Request(BOLT), ANN)
    async with Database.open(tmp_path) as other_shard, other_shard.transaction():
        blocked = asyncio.create_task(database.remember("key", "value"))
        await asyncio.sleep(0.01)
        assert await history.get(database, record.id, ANN) == record and not blocked.done()
    await blocked


async def test_one_member_holds_one_worker_at_most(desk):
    finished = []

    async def ask(life, asker):
        await desk.rule(Request(f"I gain {life} life"), asker)
        finished.append(asker)

    await asyncio.gather(*(ask(life, ANN) for life in range(1, 5)), ask(9, BEN))
    assert BEN in finished[:2]


async def test_a_members_drafts_are_bounded(database):
    draft = drafts.Draft(Request("zzz"), "")
    others = await drafts.keep(database, draft, BEN)
    kept = [await drafts.keep(database, draft, ANN) for _ in range(27)]
    assert [bool(await drafts.get(database, one, ANN.member)) for one in kept] == [False] * 2 + [True] * 25
    assert await drafts.get(database, others, BEN.member) == draft
