"""`/ruling`, and the message menu "Rule on this"."""

import re

import discord
from discord import app_commands
from discord.ext import commands

from cogs import replies
from cogs.components import FIELD_LENGTH, scenario_form
from cogs.services import Interaction, Refused, Services, asker_of
from rulings.result import Problem
from rulings.store import drafts
from rulings.store.history import Record, Request


def _with_names(text: str, interaction: Interaction) -> str:
    """Each mention as a word that can stand for a player."""
    resolved = dict(interaction.data or {}).get("resolved")
    users = resolved.get("users", {}) if isinstance(resolved, dict) else {}
    names: dict[str, str] = {}

    def name(mention: re.Match[str]) -> str:
        known = interaction.client.get_user(int(mention[1]))
        user = users.get(mention[1], {})
        shown = "".join(
            filter(
                str.isalpha, user.get("global_name") or user.get("username") or (known.display_name if known else "")
            )
        )
        usable = len(shown) > 2 and shown.capitalize() not in names.values()
        return names.setdefault(
            mention[1], shown.capitalize() if usable else f"Player {chr(ord('A') + len(names) % 26)}"
        )

    return re.sub(r"<@!?(\d{1,20})>", name, text)


async def give_ruling(services: Services, interaction: Interaction, request: Request) -> None:
    request = Request(
        _with_names(request.board, interaction), _with_names(request.actions, interaction), request.private
    )
    if not request.text:
        raise Refused("There is no scenario here. /help shows how to write one.")
    asker = asker_of(interaction)
    try:
        with services.place_in_the_queue(interaction):
            await interaction.response.defer(thinking=True, ephemeral=request.private)
            interaction.extras["public"] = not request.private
            found = await services.desk.rule(request, asker)
            if isinstance(found, Record):
                await interaction.edit_original_response(**await replies.ruling_message(services, found, asker.server))
            elif problem := found["error"]:
                draft_id = await drafts.keep(services.database, drafts.Draft(request, problem["words"]), asker)
                await replies.tell(interaction, replies.problem_message(problem, request.text, draft_id))
    except Refused as refused:
        draft_id = await drafts.keep(services.database, drafts.Draft(request, ""), asker)
        problem = Problem(message=str(refused), hint="", words="", suggestions=[])
        await replies.tell(interaction, replies.problem_message(problem, request.text, draft_id))


class Rulings(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services
        self.menu = app_commands.ContextMenu(name="Rule on this", callback=self.rule_on_this)

    @app_commands.command()
    @app_commands.describe(
        board="The cards that matter, such as: I control Grizzly Bears",
        actions="What happens, and your question, such as: opp casts Lightning Bolt on it. Does it die?",
        private="Show it only to you, and keep it out of the server's history",
    )
    async def ruling(
        self,
        interaction: Interaction,
        board: app_commands.Range[str, 1, FIELD_LENGTH] = "",
        actions: app_commands.Range[str, 1, FIELD_LENGTH] = "",
        private: bool = False,
    ) -> None:
        """Play out a situation and get the ruling. With no options, opens a form."""
        request = Request(board, actions, private)
        if request.text:
            await give_ruling(self.services, interaction, request)
        else:
            await interaction.response.send_modal(scenario_form(request))

    async def rule_on_this(self, interaction: Interaction, message: discord.Message) -> None:
        await give_ruling(self.services, interaction, Request("", message.content))
