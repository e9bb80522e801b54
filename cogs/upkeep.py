"""What the bot does by itself: refreshing the data, and deleting what it may no longer keep."""

import asyncio
import logging
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta

import discord
from discord.ext import commands, tasks

from cogs.services import Services
from rulings.reference.citations import change_warning
from rulings.reference.download import download, is_older
from rulings.reference.library import FILE_NAME
from rulings.reference.sync import SyncError
from rulings.store import retention
from rulings.workers import follow_the_bot

_log = logging.getLogger(__name__)


class Upkeep(commands.Cog):
    def __init__(self, services: Services, bot: commands.AutoShardedBot) -> None:
        self.services, self.bot = services, bot

    async def cog_load(self) -> None:
        self.hourly.start()

    async def cog_unload(self) -> None:
        self.hourly.cancel()

    @tasks.loop(hours=1)
    async def hourly(self) -> None:
        settings = self.services.settings
        try:
            await retention.expire(self.services.database, timedelta(days=settings.grace_days))
            if settings.auto_sync and is_older(settings.home / FILE_NAME, timedelta(days=1)):
                await self._refresh()
        except SyncError as error:
            _log.warning("%s The data in hand stays in use.", error)
        except Exception:  # An escaping one would end the loop.
            _log.exception("Upkeep failed")

    async def _refresh(self) -> None:
        settings = self.services.settings
        process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), follow_the_bot)
        try:
            task = process.submit(download, settings.home, settings.scryfall_url, settings.rules_url)
            _log.info("Synced: %s", await asyncio.to_thread(task.result))
        finally:
            process.shutdown(wait=False)
        if warning := change_warning(self.services.library):
            _log.warning(warning)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Servers may have added or removed the bot while it was down."""
        database, shards = self.services.database, self.bot.shard_count or 1
        known, present = await retention.joined_servers(database), {guild.id for guild in self.bot.guilds}
        for server in present.difference(known):
            await retention.note_arrival(database, server)
        for server in known:
            if server not in present and (server >> 22) % shards in self.bot.shards:
                await retention.note_departure(database, server)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await retention.note_arrival(self.services.database, guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await retention.note_departure(self.services.database, guild.id)
