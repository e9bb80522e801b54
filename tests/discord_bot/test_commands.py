"""Every command, button, form and menu, on a simulated Discord."""

import json
from datetime import timedelta

import discord
import pytest

from cogs.client import StackTrace
from rulings.store import retention, reviews

BOLT = {
    "board": "I control Grizzly Bears",
    "actions": "opp casts Lightning Bolt on it; in response I cast Giant Growth on the Bears. Does it survive?",
}


def shown(result):
    assert result.acknowledged
    return result.followups[-1] if result.followups else result.response


def text(result):
    return shown(result).embeds[0].description


def id_of(result):
    return shown(result).embeds[0].footer.text.split()[-1]


def labels(result):
    return [item.get("label") for row in shown(result).components for item in row["components"]]


async def test_a_ruling_and_each_of_its_buttons(table):
    ann = table.ann
    ruling = await ann.slash(table.channel, "ruling", **BOLT)
    (acknowledgement,) = (request.json for request in table.env.http_requests if request.path.endswith("/callback"))
    assert acknowledgement["type"] == discord.InteractionResponseType.deferred_channel_message.value
    assert not ruling.ephemeral
    assert "**Yes. Grizzly Bears survives as a 5/5 with 3 damage.**" in text(ruling) and "`601.2i`" in text(ruling)
    (picture,) = shown(ruling).attachments
    assert picture.filename == "board.png" and "Grizzly Bears 5/5 3 damage" in picture.description

    trace = await table.ben.click(shown(ruling), label="Full trace")
    assert (
        trace.ephemeral
        and "Opp passes priority" in text(trace)
        and "Stack, top first: Giant Growth ▸ Lightning Bolt" in text(trace)
    )
    await table.ben.click(shown(trace), label="⏭")
    assert "Stack, top first: empty" in text(trace) and shown(trace).embeds[0].footer.text.startswith("Page 2")
    assert "**704.5g**" in text(await ann.click(shown(ruling), label="Rules"))
    assert "Lightning Bolt deals 3 damage to any target" in text(await ann.click(shown(ruling), label="Cards"))
    (file,) = shown(await ann.click(shown(ruling), label="Markdown")).attachments
    assert "| Opp passes priority. | 117.3d |" in (await file.read()).decode()

    form = await ann.click(shown(ruling), label="Edit and rerun")
    assert BOLT["board"] in json.dumps(form.modal)
    assert "Grizzly Bears dies" in text(await ann.submit_modal(form, {**BOLT, "actions": "Opp Bolts it"}))


async def test_the_form_the_menu_and_a_dm(table):
    form = await table.ann.slash(table.channel, "ruling", private=True)
    assert "Giant Growth" in json.dumps(form.modal)
    filled = await table.ann.submit_modal(form, BOLT)
    assert filled.ephemeral and "survives" in text(filled)
    message = await table.ben.send(table.channel, "hey, I cast **Shock** at opp. thanks!")
    assert "Opp goes from 20 to 18 life" in text(await table.ann.context_menu(table.channel, "Rule on this", message))
    assert "survives" in text(await table.ann_alone.slash("ruling", **BOLT))


async def test_other_outcomes_and_warnings(table):
    ruling = await table.ann.slash(
        table.channel, "ruling", board="I control Isamaru", actions="I cast Clone copying Isamaru"
    )
    assert "to keep" in text(await table.ann.click(shown(ruling), label="2 outcomes"))
    partial = text(
        await table.ann.slash(
            table.channel, "ruling", board='I control a 1/1 with "Zibble the wobble."', actions="I cast Opt"
        )
    )
    assert partial.index("This may be wrong") < partial.index("You draw 1 card")


async def test_a_typo_is_private_and_can_be_mended(table):
    error = await table.ann.slash(table.channel, "ruling", actions="I cast Lightning on opp")
    assert shown(error).ephemeral and "I cast Lightning on opp" in text(error)
    assert table.channel.history() == []
    assert "Opp goes from 20 to 17" in text(await table.ann.select(shown(error), ["Lightning Helix"]))
    assert "I cast Lightning on opp" in json.dumps((await table.ann.click(shown(error), label="Edit and rerun")).modal)


async def test_no_reply_pings_links_or_passes_a_limit(table):
    hostile = "@everyone <@&1> [a](https://a.example) [b](https://b.example) discord.gg/x {{ 7*7 }} # ||x|| " * 30
    for board in (
        f'I control a 1/1 with "{hostile}"',
        hostile,
        "I control " + ", ".join(["Soul Warden"] * 30) + ". I cast Raise the Alarm",
    ):
        reply = await table.ann.slash(table.channel, "ruling", board=board)
        assert not any(danger in text(reply) for danger in ("@everyone", "<@&", "https://", "discord.gg", "49 "))
    await table.ann.click(shown(reply), label="Full trace")
    assert table.env.bot.allowed_mentions.to_dict() == {"parse": []}


async def test_a_mention_is_a_player(table):
    ruling = await table.ann.slash(table.channel, "ruling", actions=f"{table.ben.mention} casts Shock on me")
    assert "You go from 20 to 18" in text(ruling) and str(table.ben.id) not in shown(ruling).embeds[0].footer.text


async def test_history_is_shared_in_a_server_and_nowhere_else(table):
    public = await table.ann.slash(table.channel, "ruling", **BOLT)
    private = await table.ann.slash(table.channel, "ruling", actions="I cast Opt", private=True)
    direct = await table.ann_alone.slash("ruling", actions="I cast Fog")
    ids = [id_of(one) for one in (public, private, direct)]
    for viewer, channel, visible in (
        (table.ann, table.channel, [True, True, True]),
        (table.ben, table.channel, [True, False, False]),
        (table.ann_away, table.away_channel, [False, True, True]),
    ):
        listing = await viewer.slash(channel, "history search")
        assert listing.ephemeral and [one in text(listing) for one in ids] == visible
        again = [await viewer.slash(channel, "history show", id=one) for one in ids[:2]]
        assert ["no such ruling" not in text(one) for one in again] == visible[:2] and again[1].ephemeral
        (file,) = shown(await viewer.slash(channel, "history export", format="JSON Lines")).attachments
        exported = [json.loads(line)["id"] for line in (await file.read()).splitlines()]
        assert [one in exported for one in ids] == visible


async def test_history_search_and_markdown_export(table):
    ruling = await table.ann.slash(table.channel, "ruling", **BOLT)
    for search, found in (
        ({"words": "survive"}, True),
        ({"card": "bolt"}, True),
        ({"rule": "704.5g"}, True),
        ({"member": table.ben}, False),
    ):
        assert (id_of(ruling) in text(await table.ben.slash(table.channel, "history search", **search))) == found
    listing = await table.ben.slash(table.channel, "history search")
    assert "survives" in text(await table.ben.select(shown(listing), [id_of(ruling)]))
    (file,) = shown(await table.ben.slash(table.channel, "history export")).attachments
    assert (await file.read()).decode().startswith(f"# Ruling {id_of(ruling)}")
    assert (await table.ben.autocomplete(table.channel, "history search", "card", "grizz"))[0][
        "value"
    ] == "Grizzly Bears"


async def test_a_judges_note_shows_for_the_same_scenario_in_that_server_only(table):
    ruling = await table.ben.slash(table.channel, "ruling", **BOLT)
    assert "Only members with" in text(await table.ben.click(shown(ruling), label="Judge"))
    choice = await table.ann.click(shown(ruling), label="Judge")
    await table.ann.submit_modal(await table.ann.click(shown(choice), label="Dispute"), {"note": "See me."})
    reworded = {"board": "i have grizzly bears", "actions": BOLT["actions"].upper()}
    assert "disputes this**: See me." in text(await table.ben.slash(table.channel, "ruling", **reworded))
    assert "See me" not in text(await table.ann_away.slash(table.away_channel, "ruling", **BOLT))
    assert "confirmed this" in text(
        await table.ann.submit_modal(await table.ann.click(shown(choice), label="Confirm"), {})
    )


async def test_anyone_can_report_and_forget(table):
    ruling, database = await table.ann.slash(table.channel, "ruling", **BOLT), table.env.bot.services.database
    await table.ben.submit_modal(await table.ben.click(shown(ruling), label="Report"), {"note": "Looks off."})
    assert [(one.id, one.notes) for one in await reviews.reports(database)] == [(id_of(ruling), "Looks off.")]
    asking = await table.ann.slash(table.channel, "forget")
    await table.ann.click(shown(asking), label="Delete my data")
    assert "Rulings deleted: 1" in text(asking)
    assert "no such ruling" in text(await table.ben.click(shown(ruling), label="Full trace"))
    assert await database.rows("SELECT * FROM cache") == await reviews.reports(database) == []


async def test_after_a_restart_buttons_work_and_an_old_ruling_says_so(table, settings, monkeypatch):
    ruling = await table.ann.slash(table.channel, "ruling", **BOLT)
    await table.env.restart_bot(StackTrace(settings))
    assert (
        sum(request.method == "PUT" and request.path.endswith("/commands") for request in table.env.http_requests) == 1
    )
    assert "Opp passes priority" in text(await table.ann.click(shown(ruling), label="Full trace"))
    with monkeypatch.context() as upgraded:
        upgraded.setattr("rulings.keys.source_hash", lambda: "a later engine")
        old = await table.ann.slash(table.channel, "history show", id=id_of(ruling))
    assert "older engine" in text(old)
    again = await table.ann.click(shown(old), label="Rule again")
    assert "survives" in text(again) and "Rule again" not in labels(again)


async def test_leaving_a_server_starts_the_grace_period(table):
    await table.ann.slash(table.channel, "ruling", **BOLT)
    bot = table.env.bot
    await bot.get_cog("Upkeep").on_guild_remove(bot.get_guild(table.home.id))
    await retention.expire(bot.services.database, timedelta(0))
    assert await bot.services.database.rows("SELECT * FROM history") == []


async def test_look_ups(table):
    ann, channel = table.ann, table.channel
    card = text(await ann.slash(channel, "card", name="jace beleren"))
    assert "`2` −1: Target player draws a card." in card and "I can simulate this card" in card
    assert "Did you mean" in text(await ann.slash(channel, "card", name="Lightnin Blot"))
    assert [choice["value"] for choice in await ann.autocomplete(channel, "card", "name", "urborg")] == [
        "Urborg, Tomb of Yawgmoth"
    ]
    assert "**704.5g**" in text(await ann.slash(channel, "rule", query="704.5g"))
    gallery = await ann.click(shown(await ann.slash(channel, "help")), label="Examples")
    assert "Trample with deathtouch" in text(gallery) == text(await ann.slash(channel, "examples"))
    assert "dealt 4 damage" in text(await ann.select(shown(gallery), ["Trample with deathtouch"]))
    (choice,) = await ann.autocomplete(channel, "examples", "name", "regen")
    assert "regenerates" in text(await ann.slash(channel, "examples", name=choice["value"]))


class TestWithTheRealRules:
    @pytest.fixture
    def settings(self, settings, full_home):
        (settings.home / "reference.sqlite").symlink_to(full_home / "reference.sqlite")
        return settings

    async def test_rules_and_official_rulings(self, table):
        ann, channel = table.ann, table.channel
        first = await ann.slash(channel, "rule", query="702.19")
        assert "**702.19b**" in text(first)
        assert "Example" in text(await ann.click(shown(first), label="▶")) + text(first)
        assert text(await ann.slash(channel, "rule", query="deathtouch")).startswith("**Deathtouch**")
        assert (await ann.autocomplete(channel, "rule", "query", "tramp"))[0]["value"] == "Trample"
        assert (await ann.autocomplete(channel, "rule", "query", "704.5"))[0]["value"] == "704.5"
        assert "*(20" in text(await ann.slash(channel, "card", name="Blood Moon"))


async def test_the_rate_limit_and_the_queue(table):
    replies = [await table.ben.slash(table.channel, "ruling", actions="I cast Opt") for _ in range(9)]
    assert [reply.ephemeral for reply in replies] == [False] * 8 + [True] and "Try again in" in text(replies[-1])
    table.env.bot.settings.queue_size = 0
    assert "Too many rulings" in text(await table.ann.slash(table.channel, "ruling", actions="I cast Opt"))


async def test_a_mention_is_the_same_player_in_both_fields(table):
    ruling = await table.ann.slash(
        table.channel, "ruling", board="<@1> is at 5 life. <@2> is at 9 life", actions="<@2> gains 1 life"
    )
    assert "Player B goes from 9 to 10" in text(ruling)


async def test_a_dm_ruling_stays_private_when_it_is_edited_in_a_server(table):
    direct = await table.ann_alone.slash("ruling", **BOLT)
    again = await table.ann.slash(table.channel, "history show", id=id_of(direct))
    edited = await table.ann.submit_modal(await table.ann.click(shown(again), label="Edit and rerun"), BOLT)
    assert edited.ephemeral and "No ruling matches" in text(await table.ben.slash(table.channel, "history search"))


async def test_a_database_that_takes_nothing_is_named_and_what_was_typed_is_kept(table):
    await table.env.bot.services.database.rows("PRAGMA query_only = ON")
    reply = await table.ann.slash(table.channel, "ruling", actions="I cast Opt")
    assert shown(reply).ephemeral and "readonly database" in text(reply) and "I cast Opt" in text(reply)


async def test_a_huge_number_is_drawn_stored_and_found(table):
    ruling = await table.ann.slash(table.channel, "ruling", actions=f"I control a {2**100}/1. I attack with it")
    assert str(20 - 2**100) in text(ruling) and str(2**100) in shown(ruling).attachments[0].description
    assert id_of(ruling) in text(await table.ben.slash(table.channel, "history search", words=str(2**100)))
