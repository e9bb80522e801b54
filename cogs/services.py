"""What the commands share while the bot runs."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeAlias

import discord
from discord.ext import commands

from rulings.desk import Desk
from rulings.reference.current import current_library
from rulings.reference.library import Library
from rulings.settings import Settings
from rulings.store.database import Database
from rulings.store.history import Asker
from rulings.workers import Workers

Interaction: TypeAlias = discord.Interaction[discord.Client]


class Refused(Exception):
    """Its message is for the member, in private."""


def asker_of(interaction: Interaction) -> Asker:
    return Asker(interaction.user.id, interaction.guild_id)


class Services:
    def __init__(self, settings: Settings, database: Database, workers: Workers) -> None:
        self.settings, self.database = settings, database
        self.desk = Desk(settings, database, workers)
        self._allowances = commands.CooldownMapping.from_cooldown(settings.rulings_a_minute, 60, _member)
        self._waiting = self._under_way = 0
        self._idle = asyncio.Event()
        self._stopping = False

    @property
    def library(self) -> Library:
        return current_library(self.settings.home)

    @contextmanager
    def place_in_the_queue(self, interaction: Interaction) -> Iterator[None]:
        """Held until the reply has been sent. Raises `Refused`."""
        if self._stopping:
            raise Refused("I'm restarting. Try again in a minute.")
        if self._waiting >= self.settings.queue_size:
            raise Refused("Too many rulings are waiting just now. Try again in a minute.")
        if seconds := self._allowances.update_rate_limit(interaction):
            raise Refused(
                f"That is more than {self.settings.rulings_a_minute} a minute. Try again in {seconds:.0f} seconds."
            )
        self._waiting += 1
        try:
            with self.replying():
                yield
        finally:
            self._waiting -= 1

    @contextmanager
    def replying(self) -> Iterator[None]:
        """The bot doesn't stop meanwhile."""
        self._under_way += 1
        self._idle.clear()
        try:
            yield
        finally:
            self._under_way -= 1
            if not self._under_way:
                self._idle.set()

    async def finish(self) -> None:
        """Take no more rulings, and wait for the replies under way."""
        self._stopping = True
        if self._under_way:
            await self._idle.wait()

    def is_judge(self, interaction: Interaction) -> bool:
        roles = interaction.user.roles if isinstance(interaction.user, discord.Member) else []
        return any(self.settings.judge_role.lower() in (role.name.lower(), str(role.id)) for role in roles)


def _member(interaction: Interaction) -> int:
    return interaction.user.id
