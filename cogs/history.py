"""`/history` and `/forget`."""

from io import BytesIO
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from cogs import replies
from cogs.components import Address, button, pick_list, view_of
from cogs.lookups import card_choices
from cogs.services import Interaction, Refused, Services, asker_of
from rulings.lookups import NotFound, look_up_card
from rulings.render.exports import exported
from rulings.render.text import render
from rulings.store import history
from rulings.store.history import Record, Request, Search

_LISTED = 10
Words = app_commands.Range[str, 1, 100]


async def visible(services: Services, interaction: Interaction, ruling_id: str) -> Record:
    record = await history.get(services.database, ruling_id, asker_of(interaction))
    if record is None:
        raise Refused("There is no such ruling for you here. It may be private, from another server, or deleted.")
    return record


def to_ask_again(record: Record, interaction: Interaction) -> Request:
    """What was asked in a DM stays private in a server."""
    return record.request._replace(private=record.request.private or record.asker.server != interaction.guild_id)


async def show(services: Services, interaction: Interaction, ruling_id: str) -> None:
    record = await visible(services, interaction, ruling_id)
    with services.place_in_the_queue(interaction):
        await interaction.response.defer(thinking=True, ephemeral=not record.is_shared)
        interaction.extras["public"] = record.is_shared
        await interaction.edit_original_response(**await replies.ruling_message(services, record, interaction.guild_id))


class History(commands.Cog):
    group = app_commands.Group(name="history", description="This server's rulings, and your private ones")

    def __init__(self, services: Services) -> None:
        self.services = services

    @group.command()
    @app_commands.describe(
        words="Words in the scenario or the verdict",
        card="A card in it",
        rule="A rule that it cites, such as 704.5g",
        member="Who asked",
        page="For older rulings",
    )
    async def search(
        self,
        interaction: Interaction,
        words: Words = "",
        card: Words = "",
        rule: Words = "",
        member: discord.User | None = None,
        page: app_commands.Range[int, 1, 100_000] = 1,
    ) -> None:
        """List rulings, the newest first. With no options, lists them all."""
        try:
            search = Search(
                words, card and look_up_card(card, self.services.library).name, rule, member.id if member else None
            )
        except NotFound as unknown:
            raise Refused(str(unknown)) from unknown
        found = await history.find(
            self.services.database, search, asker_of(interaction), _LISTED + 1, (page - 1) * _LISTED
        )
        footer = f"There are more: ask again with page {page + 1}." * (len(found) > _LISTED)
        listed = [(one.id, f"{one.id}: {one.verdict}") for one in found[:_LISTED]]
        view = view_of(*([pick_list("Show a ruling…", Address("show"), listed)] if listed else []))
        text = render("discord", "history", found=found[:_LISTED])
        await replies.tell(interaction, {"embed": replies.embed(text, "Rulings", footer), "view": view})

    @search.autocomplete("card")
    async def _cards(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return card_choices(self.services, typed)

    @group.command(name="show")
    @app_commands.describe(id="From the foot of the ruling")
    async def show_one(self, interaction: Interaction, id: Words) -> None:
        """Show a ruling again."""
        await show(self.services, interaction, id.lower().removeprefix("ruling"))

    @group.command()
    @app_commands.describe(
        format="JSON Lines has every step; Markdown is for reading", skip="Leave out this many of the newest"
    )
    async def export(
        self,
        interaction: Interaction,
        format: Literal["Markdown", "JSON Lines"] = "Markdown",
        skip: app_commands.Range[int, 0, 10**9] = 0,
    ) -> None:
        """Get the rulings as a file."""
        with self.services.place_in_the_queue(interaction):
            await interaction.response.defer(thinking=True, ephemeral=True)
            file, count, whole = await exported(
                self.services.database, asker_of(interaction), format == "Markdown", skip, interaction.filesize_limit
            )
            words = (
                f"Rulings in the file: {count}."
                + f" That is all that fits; use skip {skip + max(count, 1)} for the rest." * (not whole)
            )
            name = "rulings.md" if format == "Markdown" else "rulings.jsonl"
            await interaction.edit_original_response(
                content=words, attachments=[discord.File(BytesIO(file), name)] * bool(count)
            )

    @app_commands.command()
    async def forget(self, interaction: Interaction) -> None:
        """Delete everything that this bot has stored about you."""
        words = (
            "This deletes your rulings in every server, with their cached copies, and your reports and "
            "judge's notes. It can't be undone."
        )
        await replies.tell(
            interaction, {"embed": replies.embed(words), "view": view_of(button("Delete my data", Address("forget")))}
        )
