"""The real `python bot.py` process under load, runaways and signals."""

import asyncio
import sqlite3
from contextlib import closing

import psutil

from tests.discord_bot.stand_in import TOKEN, StandIn
from tests.rulings.test_sync import server  # noqa: F401

PATIENCE = 240


def scenario(number):
    """Every twentieth is a runaway: a loop that would take millions of rounds, among 400 permanents."""
    if number % 20 == 19:
        return (
            f"Opp is at {number}000000 life. I control Sanguine Bond, Exquisite Blood, 200 Glorious Anthem and "
            "200 Memnite. I gain 1 life."
        )
    return (
        f"I am at {number + 1} life. I control Grizzly Bears. Opp Bolts it. "
        "In response I cast Giant Growth on the Bears."
    )


async def answers(interactions):
    return await asyncio.wait_for(asyncio.gather(*(one.answer for one in interactions)), PATIENCE)


def ruling_id(message):
    return message["embeds"][0].get("footer", {}).get("text", "").rpartition("Ruling ")[2]


def stored_ids(home):
    with closing(sqlite3.connect(home / "rulings.sqlite")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return {row[0] for row in database.execute("SELECT id FROM history")}


async def test_two_hundred_at_once_with_ten_runaways(tmp_path):
    discord = StandIn()
    async with discord.bot(tmp_path, seconds_a_ruling=2):
        sent = [await discord.ask(number + 1, scenario(number)) for number in range(200)]
        messages = await answers(sent)
    print(f"slowest acknowledgement: {max(one.acknowledged_in for one in sent):.2f} s")
    assert all(one.acknowledged_in is not None for one in sent)
    refused = [place for place, one in enumerate(messages) if "limit" in one["embeds"][0]["description"]]
    assert refused == list(range(19, 200, 20))
    assert stored_ids(tmp_path) == set(map(ruling_id, messages)) - {""} and len(stored_ids(tmp_path)) == 190


async def test_sigkill_under_load_loses_nothing_that_was_delivered(tmp_path):
    discord = StandIn()
    async with discord.bot(tmp_path, seconds_a_ruling=2) as process:
        sent = [await discord.ask(number + 1, scenario(number)) for number in range(200)]
        await answers(sent[:15])
        workers = psutil.Process(process.pid).children()
        process.kill()
        await process.wait()
    delivered = [one.answer.result() for one in sent if one.answer.done() and ruling_id(one.answer.result())]
    assert set(map(ruling_id, delivered)) <= stored_ids(tmp_path)
    async with discord.bot(tmp_path):
        (trace,) = await answers([await discord.click(7, delivered[-1]["components"][0]["components"][0]["custom_id"])])
    assert "passes priority" in trace["embeds"][0]["description"] and discord.syncs == 1
    _, alive = psutil.wait_procs(workers, 60)
    assert [one for one in alive if one.status() != psutil.STATUS_ZOMBIE] == []


async def test_a_killed_worker_costs_one_reply_and_sigterm_finishes_the_rest(tmp_path):
    discord = StandIn()
    async with discord.bot(tmp_path, workers=1, seconds_a_ruling=100, log_level="DEBUG") as process:
        await answers([await discord.ask(1, scenario(0))])
        (worker,) = (one for one in psutil.Process(process.pid).children() if "spawn_main" in " ".join(one.cmdline()))
        worker.suspend()
        runaway = await discord.ask(1, scenario(1))
        while runaway.acknowledged_in is None:
            await asyncio.sleep(0.01)
        await asyncio.sleep(1)
        worker.kill()
        assert "was stopped" in (await answers([runaway]))[0]["embeds"][0]["description"]
        sent = [await discord.ask(number + 2, scenario(number)) for number in range(10)]
        while any(one.acknowledged_in is None for one in sent):
            await asyncio.sleep(0.01)
        process.terminate()
        assert all(map(ruling_id, await answers(sent)))
        assert await asyncio.wait_for(process.wait(), 60) == 0
    log = (tmp_path / "bot.log").read_text()
    assert TOKEN not in log and "interaction-secret" not in log and "Commands synced" in log


async def test_fresh_data_is_used_without_a_restart(tmp_path, server):  # noqa: F811
    discord = StandIn()
    async with discord.bot(tmp_path, workers=1, scryfall_url=server.urls[0], rules_url=server.urls[1]):
        async with asyncio.timeout(PATIENCE):
            while "Synced" not in (tmp_path / "bot.log").read_text():
                await asyncio.sleep(0.05)
        (ruling,) = await answers([await discord.ask(1, "I cast Practice Zap on opp")])
    assert "from 20 to 13" in ruling["embeds"][0]["description"]


async def test_sigterm_while_starting_is_a_clean_stop(tmp_path):
    async with StandIn(stalls=True).bot(tmp_path, workers=1) as process:
        process.terminate()
        assert await asyncio.wait_for(process.wait(), 60) == 0
    assert "Traceback" not in (tmp_path / "bot.log").read_text()
