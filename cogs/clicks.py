"""Every button, pick list and form, routed by its `custom_id`."""

import asyncio
from io import BytesIO

import discord
from discord.ext import commands

from cogs import components, history, lookups, replies
from cogs.components import Address, button, view_of
from cogs.ruling import give_ruling
from cogs.services import Interaction, Refused, Services
from rulings.lookups import card_entry, rule_text
from rulings.render.exports import as_markdown
from rulings.render.text import render
from rulings.result import cited_rules
from rulings.scenario.tokens import with_words_replaced
from rulings.store import drafts, reviews
from rulings.store.history import Record, Request

_TITLES = {"trace": "Every step", "outcomes": "Outcomes", "rules": "Rules cited", "cards": "Cards"}


class Clicks(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if address := Address.of(interaction):
            with self.services.replying():
                try:
                    await self._route(interaction, address)
                except Exception as error:
                    await replies.apologise(interaction, error)

    async def _route(self, interaction: Interaction, address: Address) -> None:
        services = self.services
        match address.action:
            case "ask":
                fields = components.filled_in(interaction)
                await give_ruling(
                    services,
                    interaction,
                    Request(fields.get("board", ""), fields.get("actions", ""), bool(address.detail)),
                )
            case "mend" | "meant":
                await self._mend(interaction, address)
            case "gallery":
                await replies.tell(interaction, lookups.gallery())
            case "example":
                await lookups.run_example(services, interaction, components.picked(interaction))
            case "card" | "rule":
                await self._show_page(interaction, address, lookups.looked_up(services, address))
            case "show":
                await history.show(services, interaction, components.picked(interaction))
            case "forget":
                await interaction.response.defer()
                deleted = await services.desk.forget(interaction.user.id)
                done = replies.embed(f"Done. Rulings deleted: {deleted}. Nothing of yours is stored now.")
                await interaction.edit_original_response(embed=done, view=None)
            case _:
                await self._about_a_ruling(
                    interaction, address, await history.visible(services, interaction, address.subject)
                )

    async def _about_a_ruling(self, interaction: Interaction, address: Address, record: Record) -> None:
        match address.action:
            case action if action in _TITLES:
                # A long trace takes a second to write, in which other members' commands must be acknowledged.
                text = await asyncio.to_thread(self._text, action, record)
                await self._show_page(interaction, address, replies.page_message(_TITLES[action], text, address))
            case "markdown":
                await self._send_markdown(interaction, record)
            case "edit":
                await interaction.response.send_modal(
                    components.scenario_form(history.to_ask_again(record, interaction))
                )
            case "again":
                await give_ruling(self.services, interaction, history.to_ask_again(record, interaction))
            case "report":
                await interaction.response.send_modal(components.report_form(record.id))
            case "reported":
                await reviews.report(
                    self.services.database, record, interaction.user.id, components.filled_in(interaction)["note"]
                )
                await replies.tell(
                    interaction, {"embed": replies.embed("Thank you. This bot's operator will see your report.")}
                )
            case _:
                await self._review(interaction, address, record)

    def _text(self, action: str, record: Record) -> str:
        library, ruling = self.services.library, record.ruling
        if action == "cards":
            return render(
                "discord",
                "cards",
                cards=[card_entry(name, library) for name in ruling["cards"] if library.has_card(name)],
            )
        if action == "rules":
            return render(
                "discord",
                "rules",
                rules=[(number, rule_text(number, library)) for number in cited_rules(ruling["outcomes"][0])],
            )
        return render("discord", action, ruling=ruling, outcome=ruling["outcomes"][0])

    async def _send_markdown(self, interaction: Interaction, record: Record) -> None:
        written, most = (await asyncio.to_thread(as_markdown, record)).encode(), interaction.filesize_limit
        file = discord.File(BytesIO(written[:most]), f"ruling-{record.id}.md")
        words = "The trace is cut short to fit in one file. Full trace has it all." if len(written) > most else None
        await interaction.response.send_message(words, file=file, ephemeral=True)

    async def _show_page(self, interaction: Interaction, address: Address, message: replies.Message) -> None:
        """Each reader turns the pages of a private copy."""
        flags = interaction.message.flags if interaction.message else None
        if address.detail and flags and flags.ephemeral:
            await interaction.response.edit_message(**message)
        else:
            await replies.tell(interaction, message)

    async def _review(self, interaction: Interaction, address: Address, record: Record) -> None:
        services = self.services
        if interaction.guild_id is None or not record.is_shared or not services.is_judge(interaction):
            raise Refused(
                f"Only members with the “{services.settings.judge_role}” role can confirm or dispute a "
                "ruling. Anyone can use Report."
            )
        if address.action == "judge":
            choices = view_of(
                button("Confirm", Address("review", record.id, "yes"), primary=True),
                button("Dispute", Address("review", record.id)),
            )
            await replies.tell(
                interaction,
                {
                    "embed": replies.embed("Your note will show whenever this server meets the same scenario."),
                    "view": choices,
                },
            )
        elif address.action == "review":
            await interaction.response.send_modal(components.review_form(record.id, bool(address.detail)))
        else:
            note = components.filled_in(interaction).get("note", "")
            await interaction.response.defer(thinking=True)
            interaction.extras["public"] = True
            await reviews.review(
                services.database, record, interaction.guild_id, interaction.user.id, bool(address.detail), note
            )
            await interaction.edit_original_response(
                **await replies.ruling_message(services, record, interaction.guild_id)
            )

    async def _mend(self, interaction: Interaction, address: Address) -> None:
        draft = await drafts.get(self.services.database, address.subject, interaction.user.id)
        if draft is None:
            raise Refused("I no longer have what you typed. Use /ruling again.")
        if address.action == "mend":
            await interaction.response.send_modal(components.scenario_form(draft.request))
            return
        meant = f"[[{components.picked(interaction)}]]"
        board, actions = (with_words_replaced(text, draft.words, meant) for text in draft.request[:2])
        await give_ruling(self.services, interaction, draft.request._replace(board=board, actions=actions))
