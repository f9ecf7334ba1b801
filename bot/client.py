"""The Discord client: where the commands, the jobs and the installation meet."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

import discord
from discord import app_commands

from bot.account.service import privacy
from bot.channel.service import members
from bot.clock import now
from bot.core.render.grid import Pens
from bot.core.service import presence
from bot.core.service.installation import Installation
from bot.events.service import clock
from bot.features import COMMANDS, HEAR, ROUTES, SENDERS
from bot.interactions import internals
from bot.interactions.boundary import Boundary
from bot.interactions.exchange import Exchange
from bot.interactions.kit import Kit
from bot.interactions.pace import Pace
from bot.interactions.routes import Router
from bot.outbox import command_sync, permissions, tiles
from bot.outbox.queue import Outbox
from bot.outbox.scheduler import Chore, Scheduler, attempt
from bot.pasted.jobs.listening import Listener
from bot.play.service import endings
from bot.play.service.analysis import Analyst
from engine.calendar import HOUR
from engine.text import _
from engine.words import Refusal

log = logging.getLogger(__name__)

GRACE = 2.5
"""A shutdown waits three times this at most, which is under the ten seconds that Docker allows."""

UPLOAD_WAIT = 3.0
"""How long the gateway waits for the commands to upload. A 429 can hold them for hours."""

_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class WordleBot(internals.Client):
    """One process's bot. It uses the installation's database, but does not close it."""

    def __init__(
        self,
        installation: Installation,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
    ) -> None:
        self.pace = Pace(len(shard_ids) / shard_count if shard_ids and shard_count else 1)
        super().__init__(
            # With no `guilds`, discord.py keeps no server's channels or roles.
            intents=discord.Intents(dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=self.pace.trace,
            shard_count=shard_count,
            shard_ids=shard_ids,
        )
        db, shelf = installation.db, installation.shelf
        self.analyst = Analyst(shelf)
        self.kit = Kit(
            self, installation, Pens(shelf.home.language), self.analyst.review, self._retune
        )
        self.servers = 0
        self.boundary = Boundary(self.kit, self.pace.watch)
        self.outbox = Outbox(self.kit, SENDERS, owner=min(shard_ids or [0]))
        self.listener = Listener(self, db, self.outbox)
        self.tree = app_commands.CommandTree[discord.Client](
            self,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
        )
        self.tree.error(self._on_command_error)
        for command in COMMANDS:
            self.tree.add_command(command)
        self._router = Router(self.boundary, ROUTES)
        chores = {
            "outbox": Chore(self.outbox.tidy),
            "commands": Chore(partial(command_sync.upload, self.tree, db), every=HOUR),
            "tiles": Chore(partial(tiles.stock, self.kit), every=HOUR),
            "servers": Chore(self._count_servers, every=HOUR),
            "listening": Chore(self.listener.tune, every=HOUR),
            "late dailies": Chore(lambda: endings.lapse_dailies(db, now())),
            "rounds": Chore(lambda: clock.attend(db, self.serves, now())),
            "expiry": Chore(lambda: privacy.expire(db, now())),
        }
        self.scheduler = Scheduler(chores, after=self.outbox.wake)
        self.boundary.observers.append(self.outbox.wake)
        self.kit.pens.on_new_language = partial(self.scheduler.hurry, "tiles")

    async def setup_hook(self) -> None:
        log.info(
            "Logged in as %s. Invite the bot with %s", self.user, permissions.invite_link(self)
        )
        await self.scheduler.hurry("listening")
        await attempt("rounds", partial(clock.note_absence, self.kit.installation.db, self._owns))
        await self.outbox.start()
        await asyncio.wait([self.scheduler.hurry("commands")], timeout=UPLOAD_WAIT)
        self.scheduler.tick()

    async def on_ready(self) -> None:
        log.info("Ready, in %d servers", len(self.guilds))
        self.scheduler.hurry("rounds")

    def admit(self, interaction: discord.Interaction) -> bool:
        self.boundary.greet(interaction)
        return interaction.type in _ROUTED  # The command tree already has each slash command.

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self._router.dispatch(interaction)

    def hear(self, sign: internals.Sign) -> None:
        self.listener.hear(sign)

    def hear_directly(self, message: internals.Direct) -> None:
        self.dispatch("direct_message", message)

    async def on_direct_message(self, message: internals.Direct) -> None:
        await self.boundary.hear(message, HEAR)

    def is_connected(self) -> bool:
        """Whether every shard of this process can receive interactions."""
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())

    def serves(self, server_id: int) -> bool:
        """Whether this process can now receive a server's interactions."""
        shard = self.get_shard(self._shard_of(server_id))
        return self.is_ready() and bool(shard and not shard.is_closed())

    async def wind_down(self) -> None:
        """Finish the replies and the messages that are on their way."""
        await self.scheduler.stop()
        await self.listener.stop()
        sending = asyncio.create_task(self.outbox.stop(2 * GRACE))
        await self._drain(GRACE)
        self.analyst.close()  # Whoever still waits for a review is then told so.
        await self._drain(2 * GRACE)
        await self.scheduler.stop()
        await self.boundary.close()
        await sending

    def _shard_of(self, server_id: int) -> int:
        return (server_id >> 22) % (self.shard_count or 1)

    def _owns(self, server_id: int) -> bool:
        return not self.shard_ids or self._shard_of(server_id) in self.shard_ids

    def _retune(self) -> None:
        self.scheduler.hurry("listening")

    async def _drain(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.boundary.drain(), seconds)

    async def _count_servers(self) -> None:
        joined, db = set[int](), self.kit.installation.db
        while page := await self._servers_after(max(joined, default=0)):  # A short one is no end.
            joined |= page
        self.servers = sum(map(self._owns, joined))
        await presence.sweep(db, joined, self._may_be_in, now())
        await members.keep_calling(db, now())

    async def _servers_after(self, last: int) -> set[int]:
        page = self.fetch_guilds(after=discord.Object(last), with_counts=False)
        return {guild.id async for guild in page if guild.id > last}

    async def _may_be_in(self, server_id: int) -> bool:
        try:
            return bool(await permissions.fetch_server(self, server_id))
        except discord.HTTPException:
            return True

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Bring what fails before a handler runs to the same boundary."""

        async def fail(_exchange: Exchange) -> None:
            if isinstance(error, app_commands.TransformerError):
                raise Refusal(_("The bot cannot see what you chose for an option. Choose another."))
            if isinstance(
                error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch
            ):
                raise Refusal(_("That command has changed. Restart Discord, and try again."))
            raise error

        await self.boundary.run(interaction, "unknown", fail)
