"""The Discord client: where the commands, the jobs and the installation meet."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.commands import COMMANDS
from bot.interactions import routes
from bot.interactions.boundary import Boundary, explain
from bot.interactions.context import Interaction, now
from bot.jobs import messages
from bot.jobs.cards import CardKeeper
from bot.jobs.command_sync import CommandSync
from bot.jobs.scheduler import Scheduler, attempt
from bot.jobs.tiles import TileKeeper
from bot.services import admin, endings, privacy
from bot.services.analysis import Analyst
from bot.services.installation import Installation
from engine.words import Refusal

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)
SHUTDOWN_WAIT = 8.0
"""Under the ten seconds that Docker allows before it kills."""

_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class WordleBot(discord.AutoShardedClient):
    """One process's bot. It uses the installation's database, but does not close it."""

    def __init__(
        self,
        installation: Installation,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shard_count,
            shard_ids=shard_ids,  # type: ignore[arg-type]
        )
        db = installation.db
        self.installation = installation
        self.boundary = Boundary()
        self.analyst = Analyst(installation.library)
        self.tiles = TileKeeper(self, db)
        self.cards = CardKeeper(self, db, lambda: self.tiles.pens)
        self.tree = app_commands.CommandTree(
            self,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
        )
        self.tree.error(_on_command_error)
        for command in COMMANDS:
            self.tree.add_command(command)
        self._command_sync = CommandSync(self.tree, db)
        self.scheduler = Scheduler(
            {
                "commands": self._command_sync.run,
                "tiles": self.tiles.run,
                "late dailies": lambda: endings.lapse_dailies(db, now()),
                "expiry": lambda: privacy.expire(installation, now()),
                "cards": self.cards.catch_up,
                "recaps": partial(messages.send_recaps, self, installation),
                "reminders": partial(messages.send_reminders, self, installation),
            }
        )

    async def setup_hook(self) -> None:
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Logged in as %s. Invite the bot with %s", self.user, invite)
        await attempt("commands", self._command_sync.run)
        await self.scheduler.start()

    async def on_ready(self) -> None:
        log.info("Ready, in %d servers", len(self.guilds))
        await attempt("servers", partial(admin.forget_departed, self.installation, self._has_left))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await attempt("servers", partial(admin.forget, self.installation, guild.id))

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        # The command tree already has each slash command, so that needs no second task.
        if event != "interaction" or args[0].type in _ROUTED:
            super().dispatch(event, *args, **kwargs)

    async def on_interaction(self, interaction: Interaction) -> None:
        await routes.dispatch(interaction)

    def is_connected(self) -> bool:
        """Whether every shard of this process can receive interactions."""
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())

    async def wind_down(self) -> None:
        """Stop the jobs, and finish the replies and card edits in flight."""
        with suppress(TimeoutError):
            async with asyncio.timeout(SHUTDOWN_WAIT):
                await self.scheduler.stop()
                await self.boundary.drain()
                await self.cards.finish()
        await self.analyst.close()

    def _has_left(self, server_id: int) -> bool:
        ours = (server_id >> 22) % (self.shard_count or 1) in self.shards
        return ours and not self.get_guild(server_id)


async def _on_command_error(interaction: Interaction, error: app_commands.AppCommandError) -> None:
    """Bring what fails before a handler runs to the same boundary."""
    cause: Exception = error
    if isinstance(error, app_commands.TransformerError):
        cause = Refusal("The bot cannot see what you chose for an option. Choose another.")
    elif isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        cause = Refusal("That command has changed. Restart Discord, and try again.")
    await explain(interaction, "a command", cause)
