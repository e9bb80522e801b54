"""The Discord client, and running it until it is told to stop."""

import asyncio
import hashlib
import json
import logging
import re
import signal
from contextlib import AsyncExitStack, suppress

import discord
from discord import app_commands
from discord.ext import commands

from cogs import replies
from cogs.clicks import Clicks
from cogs.history import History
from cogs.lookups import Lookups
from cogs.ruling import Rulings
from cogs.services import Interaction, Services
from cogs.upkeep import Upkeep
from rulings.lookups import card_entry
from rulings.settings import Settings
from rulings.store.database import Database
from rulings.workers import Workers

_log = logging.getLogger(__name__)


class StackTrace(commands.AutoShardedBot):
    services: Services

    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
            max_messages=None,
        )
        self.settings, self.shard_ids = settings, settings.shard_ids
        if settings.shard_count:
            self.shard_count = settings.shard_count
        self._resources = AsyncExitStack()
        self.tree.error(self._on_command_error)

    async def setup_hook(self) -> None:
        database = await self._resources.enter_async_context(Database.open(self.settings.home))
        workers = Workers(self.settings)
        self._resources.push_async_callback(asyncio.to_thread, workers.close)
        self.services = services = Services(self.settings, database, workers)
        for name in services.library.completions("", 5):  # The first look-ups build the index and the grammar.
            card_entry(name.card, services.library)
        rulings = Rulings(services)
        for cog in (rulings, History(services), Lookups(services), Clicks(services), Upkeep(services, self)):
            await self.add_cog(cog)
        self.tree.add_command(rulings.menu)
        await self._sync_commands(database)

    async def _sync_commands(self, database: Database) -> None:
        """Only when they have changed, since Discord limits how often they may be created."""
        described = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        key, digest = f"commands of {self.application_id}", hashlib.sha256(json.dumps(described).encode()).hexdigest()
        if await database.recall(key) != digest:
            await self.tree.sync()
            await database.remember(key, digest)
            _log.info("Commands synced")

    async def _on_command_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        await replies.apologise(interaction, getattr(error, "original", error))

    async def finish(self) -> None:
        if hasattr(self, "services"):
            await self.services.finish()

    async def close(self) -> None:
        await self.finish()
        await super().close()
        await self._resources.aclose()


class _WithoutTokens(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = re.compile(
            rf"""{re.escape(token)}|(?:(?:webhooks|interactions)/\d+/|["']token["']: ?["'])[\w.-]+"""
        )

    def format(self, record: logging.LogRecord) -> str:
        return self._secrets.sub("[token]", super().format(record))


async def run(settings: Settings) -> None:
    token = settings.discord_token
    discord.utils.setup_logging(formatter=_WithoutTokens(token), level=getattr(logging, settings.log_level))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    discord.http.Route.BASE = settings.discord_api_url
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with StackTrace(settings) as bot:
        running, stopping = asyncio.create_task(bot.start(token)), asyncio.create_task(stop.wait())
        await asyncio.wait((running, stopping), return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        await bot.finish()
        running.cancel()  # It may still be logging in, and closing would pull the connection from under it.
        with suppress(asyncio.CancelledError):
            await running
