"""One interaction, and answering it: in one request, or in two if Discord's deadline draws near."""

import asyncio
import logging
from collections.abc import Awaitable, Mapping
from typing import Any, NamedTuple, TypeVar

import aiohttp
import discord
from discord import InteractionResponseType

from bot.clock import now
from bot.core.render.screen import Form, Screen, notice, pointer
from bot.core.service.visit import Caller
from bot.interactions import wire
from bot.interactions.kit import Kit, deliver
from bot.interactions.pace import paced
from engine.text import _
from engine.words import Refusal
from model.cards import Posting
from model.servers import NO_SERVER, Problem
from storage.database import StorageError

log = logging.getLogger(__name__)

T = TypeVar("T")

DEFER_AFTER = 1.5
FORM_WAIT = 0.8
"""A form cannot be deferred, so it waits only this long for the database."""

_MODERATOR = discord.Permissions(manage_messages=True, manage_guild=True, administrator=True).value


class Posted(NamedTuple):
    """A message meant for everyone. It is `private` if Discord overruled that."""

    posting: Posting
    private: bool


class Picked(NamedTuple):
    """Someone who was chosen in a member picker."""

    name: str
    is_bot: bool


class Exchange:
    """What a handler is given. If it is slow to answer, the interaction is deferred for it."""

    def __init__(
        self,
        interaction: discord.Interaction,
        kit: Kit,
        session: aiohttp.ClientSession,
        waited: float,
    ) -> None:
        self._session = session
        self.interaction = interaction
        self.kit = kit
        self.caller = Caller(
            installation=kit.installation,
            id=interaction.user.id,
            name=interaction.user.display_name,
            server_id=interaction.guild_id or NO_SERVER,
            channel_id=interaction.channel_id or 0,
            interaction_id=interaction.id,
            at=now(),
            reachable=interaction.app_permissions.view_channel
            if interaction.guild_id
            else interaction.context.dm_channel,
            moderator=bool(interaction.permissions.value & _MODERATOR),
            locale=interaction.locale.value,
        )
        # Asking `interaction.response` would tie the two in a cycle that only the collector frees.
        self._answered = self._thinking = False
        self._play_channel: int | None = None
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(
            max(DEFER_AFTER - waited, 0), self._run_late
        )

    @property
    def on_public_message(self) -> bool:
        """Whether it came from a button, or its form, on a message that everyone sees."""
        message = self.interaction.message
        return bool(message and not message.flags.ephemeral)

    @property
    def lasting_dm(self) -> int | None:
        """The id of that message, if it is in the caller's own DM with the bot."""
        message, in_dm = self.interaction.message, self.interaction.context.dm_channel
        return message.id if message and in_dm and self.on_public_message else None

    @property
    def in_thread(self) -> bool:
        """Whether it came from a thread or a forum's post."""
        return isinstance(self.interaction.channel, discord.Thread)

    @property
    def can_write(self) -> bool:
        """Whether the caller could send a message here themselves."""
        granted = self.interaction.permissions
        if self.in_thread:
            return granted.send_messages_in_threads or granted.administrator
        return not self.interaction.guild_id or granted.send_messages or granted.administrator

    @property
    def is_admin(self) -> bool:
        """Whether the caller has Manage Server here."""
        granted = self.interaction.permissions
        return bool(self.interaction.guild_id) and (granted.manage_guild or granted.administrator)

    async def play_channel(self) -> int | None:
        """The channel to which the server keeps posts, unless this is it or a thread of it."""
        if self._play_channel is None:
            self._play_channel = await self._find_play_channel() or 0
        return self._play_channel or None

    async def may_post(self) -> bool:
        """Whether the bot will post here for the caller."""
        return self.can_write and not await self.play_channel()

    async def require_play_channel(self) -> None:
        """Point the caller to the play channel, if they are outside it."""
        if elsewhere := await self.play_channel():
            raise Refusal(pointer(elsewhere))

    def picked_channel(self, channel_id: int) -> discord.ChannelType:
        """What kind of channel was chosen in the picker that this came from."""
        data: Mapping[str, Any] = self.interaction.data or {}
        return discord.ChannelType(data["resolved"]["channels"][str(channel_id)]["type"])

    def picked(self, user_id: int) -> Picked:
        """Who was chosen in the member picker that this came from."""
        data: Mapping[str, Any] = self.interaction.data or {}
        user, member = (
            data["resolved"].get(kind, {}).get(str(user_id), {}) for kind in ("users", "members")
        )
        name = member.get("nick") or user.get("global_name") or user["username"]
        return Picked(name, bool(user.get("bot")))

    def posting(self, message_id: int) -> Posting:
        """Where the message is that this interaction's response drew."""
        caller = self.caller
        return Posting(
            caller.channel_id, caller.reachable, message_id, self.interaction.token, caller.at
        )

    async def think(self) -> None:
        """Show that a private message is on its way."""
        if not await self._is_answered():
            await self._defer(thinking=True)

    async def reply(self, screen: Screen) -> None:
        """Send a new private message."""
        await deliver(screen, self._reply)

    async def update(self, screen: Screen) -> None:
        """Redraw the message whose button was pressed. A command has none, so gets a reply."""
        await deliver(screen, self._update if self.interaction.message else self._reply)

    async def show(self, screen: Screen) -> None:
        """Show something in private: on the message that was pressed, if no one else sees that."""
        await (self.reply(screen) if self.on_public_message else self.update(screen))

    async def post(self, screen: Screen) -> Posted:
        """Send a new message that everyone can see."""
        await self.require_play_channel()
        if not self.can_write:
            raise Refusal(
                _("You cannot send messages in this channel, so the bot will not post for you.")
            )
        return await deliver(screen, self._post)

    async def ask(self, form: Form) -> None:
        """Open a form, which only the first response can do."""
        if await self._is_answered():
            raise Refusal(_("That took too long to open. Please try again."))
        await self.interaction.response.send_modal(wire.as_modal(form, self.interaction.id))
        self._answered = True

    async def close(self) -> None:
        """Stop the clock, and wait for a deferral that is already on its way."""
        self._timer.cancel()
        if self._deferral:
            await self._deferral

    async def _reply(self, screen: Screen) -> None:
        interaction = self.interaction
        if not await self._is_answered():
            await self._respond(InteractionResponseType.channel_message, screen)
        elif self._thinking:
            await interaction.edit_original_response(**wire.as_edit(screen))
            self._thinking = False
        else:
            await interaction.followup.send(**wire.as_new(screen), ephemeral=True)

    async def _update(self, screen: Screen) -> None:
        if await self._is_answered():
            await self.interaction.edit_original_response(**wire.as_edit(screen))
        else:
            await self._respond(InteractionResponseType.message_update, screen)

    async def _post(self, screen: Screen) -> Posted:
        interaction, caller = self.interaction, self.caller
        if not await self._is_answered():
            sent = await interaction.response.send_message(**wire.as_new(screen))
            self._answered = True
            message_id = sent.message_id or (await interaction.original_response()).id
            return Posted(self.posting(message_id), sent.is_ephemeral())
        if self._thinking:  # That was private, and the first message after it takes its place.
            await self.reply(notice(_("Posting it in the channel.")))
        message = await interaction.followup.send(**wire.as_new(screen), wait=True)
        return Posted(
            Posting(caller.channel_id, caller.reachable, message.id), message.flags.ephemeral
        )

    async def _respond(self, kind: InteractionResponseType, screen: Screen) -> None:
        await wire.respond(self.interaction, self._session, kind, screen)
        self._answered = True

    async def _find_play_channel(self) -> int | None:
        installation, here = self.kit.installation, self.interaction.channel
        server = await installation.server(self.caller.server_id)
        parent_id = here.parent_id if isinstance(here, discord.Thread) else None
        if not server.plays_in or server.plays_in in (self.caller.channel_id, parent_id):
            return None
        try:
            with paced():
                await self.kit.client.fetch_channel(server.plays_in)
        except discord.NotFound:
            await installation.halt(server, "play_channel", Problem.CHANNEL_DELETED)
            return None
        except wire.FAILURES as error:
            log.info("Could not see whether a play channel is still there: %s", error)
        return server.plays_in

    async def _is_answered(self) -> bool:
        await self.close()
        return self._answered

    def _run_late(self) -> None:
        self._deferral = asyncio.create_task(self._defer(thinking=not self.interaction.message))

    async def _defer(self, *, thinking: bool) -> None:
        try:
            await self.interaction.response.defer(ephemeral=True, thinking=thinking)
            self._answered, self._thinking = True, thinking
        except wire.FAILURES as error:
            log.warning("Could not defer a slow reply: %s", error)


async def in_time(reading: Awaitable[T]) -> T | None:
    """What a form can do without."""
    try:
        return await asyncio.wait_for(reading, FORM_WAIT)
    except (TimeoutError, StorageError):
        return None
