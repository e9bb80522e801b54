"""`/ruling`, and the message menu "Rule on this"."""

import re
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from cogs import replies
from cogs.components import FIELD_LENGTH, scenario_form
from cogs.services import Interaction, Refused, Services, asker_of
from rulings.problems import Trouble
from rulings.result import Problem
from rulings.store import drafts
from rulings.store.database import StoreError
from rulings.store.history import Record, Request

_MENTION = re.compile(r"<@!?(\d{1,20})>")


def _with_names(request: Request, interaction: Interaction) -> Request:
    """Each mention as a word that can stand for a player, the same in both fields."""
    resolved = dict(interaction.data or {}).get("resolved")
    users = resolved.get("users", {}) if isinstance(resolved, dict) else {}
    names: dict[str, str] = {}

    def name(mention: re.Match[str]) -> str:
        known, user = interaction.client.get_user(int(mention[1])), users.get(mention[1], {})
        shown = user.get("global_name") or user.get("username") or (known.display_name if known else "")
        word = "".join(filter(str.isalpha, shown)).capitalize()
        usable = len(word) > 2 and word not in names.values()
        return names.setdefault(mention[1], word if usable else f"Player {chr(ord('A') + len(names) % 26)}")

    return request._replace(board=_MENTION.sub(name, request.board), actions=_MENTION.sub(name, request.actions))


async def give_ruling(services: Services, interaction: Interaction, request: Request) -> None:
    request = _with_names(request, interaction)
    if not request.text:
        raise Refused("There is no scenario here. /help shows how to write one.")
    with services.replying():
        try:
            await _rule_in_turn(services, interaction, request)
        except Refused as refused:
            await _turn_away(services, interaction, request, _plain_problem(str(refused)))
        except Trouble as trouble:
            await _turn_away(services, interaction, request, _plain_problem(replies.explained(trouble)))


async def _rule_in_turn(services: Services, interaction: Interaction, request: Request) -> None:
    asker = asker_of(interaction)
    with services.place_in_the_queue(interaction):
        await interaction.response.defer(thinking=True, ephemeral=request.private)
        interaction.extras["public"] = not request.private
        found = await services.desk.rule(request, asker)
        if isinstance(found, Record):
            await interaction.edit_original_response(**await replies.ruling_message(services, found, asker.server))
        elif problem := found["error"]:
            await _turn_away(services, interaction, request, problem)


def _plain_problem(message: str) -> Problem:
    return Problem(message=message, hint="", words="", suggestions=[])


async def _turn_away(services: Services, interaction: Interaction, request: Request, problem: Problem) -> None:
    """In private, and with what was typed, even if it can't be stored."""
    if not interaction.response.is_done():
        await interaction.response.defer(thinking=True, ephemeral=True)
    draft_id = None
    with suppress(StoreError):
        draft_id = await drafts.keep(services.database, drafts.Draft(request, problem["words"]), asker_of(interaction))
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
