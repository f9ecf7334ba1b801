"""Answering an interaction in one request, or in two if Discord's deadline draws near."""

import asyncio
import logging
from typing import NamedTuple

import aiohttp
import discord
from discord import InteractionResponseType, InteractionType, ui

from bot.interactions.context import Interaction
from bot.interactions.wire import ALREADY_ANSWERED, as_edit, as_new, respond
from bot.render.screen import Screen

log = logging.getLogger(__name__)

DEFER_AFTER = 2.0
FIELD = "word"


class Posted(NamedTuple):
    """A message meant for everyone. `token` can edit it; `private` if Discord overruled us."""

    message_id: int
    token: str | None
    private: bool


class Deadline:
    """Defers an interaction that is still unanswered when time runs short."""

    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._fire)

    async def meet(self) -> None:
        """Stop the clock, and wait for a deferral that is already on its way."""
        self._timer.cancel()
        if self._deferral:
            await self._deferral

    def _fire(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        try:
            await self._interaction.response.defer(ephemeral=True)
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            log.warning("Could not defer a slow reply: %s", error)


async def reply(interaction: Interaction, screen: Screen) -> None:
    """Send a new private message."""
    await _meet_deadline(interaction)
    if interaction.response.is_done():
        await interaction.followup.send(**as_new(screen), ephemeral=True)
    elif screen.upload:
        await interaction.response.send_message(**as_new(screen), ephemeral=True)
    else:
        await respond(interaction, InteractionResponseType.channel_message, screen)


async def update(interaction: Interaction, screen: Screen) -> None:
    """Redraw the message whose button was pressed. A slash command has none, and gets a reply."""
    if interaction.type is InteractionType.application_command or not interaction.message:
        return await reply(interaction, screen)
    await _meet_deadline(interaction)
    if interaction.response.is_done():
        await interaction.edit_original_response(**as_edit(screen))
    else:
        await respond(interaction, InteractionResponseType.message_update, screen)
    return None


async def post(interaction: Interaction, screen: Screen) -> Posted:
    """Send a new message that everyone can see."""
    await _meet_deadline(interaction)
    if not interaction.response.is_done():
        sent = await interaction.response.send_message(**as_new(screen))
        message_id = sent.message_id or (await interaction.original_response()).id
        return Posted(message_id, interaction.token, sent.is_ephemeral())
    if interaction.response.type is InteractionResponseType.deferred_channel_message:
        # The deferral was private, and the first message after it takes its place.
        await interaction.edit_original_response(content="Posting it in the channel.")
    message = await interaction.followup.send(**as_new(screen), wait=True)
    return Posted(message.id, None, message.flags.ephemeral)


def may_have_arrived(error: Exception) -> bool:
    """Whether a post failed only because it was a retry of one that Discord had taken."""
    return isinstance(error, discord.HTTPException) and error.code == ALREADY_ANSWERED


async def ask_for_word(interaction: Interaction, title: str, label: str, route: str) -> None:
    """Open a modal. Its field is roomy, so that the bot can explain a word that does not fit."""
    modal = ui.Modal(title=title, custom_id=route)
    modal.add_item(ui.Label(text=label, component=ui.TextInput(custom_id=FIELD, max_length=60)))
    modal.stop()  # Or discord.py would keep it until it is submitted, which may be never.
    await _meet_deadline(interaction)
    await interaction.response.send_modal(modal)


async def _meet_deadline(interaction: Interaction) -> None:
    if deadline := interaction.extras.get("deadline"):
        await deadline.meet()
