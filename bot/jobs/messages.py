"""Sending recaps and reminders.

Each is claimed, sent, then recorded. If a process dies in between, the claim expires and the
message is sent again with the same nonce, which makes Discord drop it if it did go out.
"""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, TypeVar

import discord

from bot.interactions.context import now
from bot.interactions.wire import UNKNOWN_MESSAGE, as_edit, as_new, may_pass
from bot.render import rankings, settings
from bot.services import recaps, reminders
from bot.services.installation import Installation
from bot.services.recaps import Report
from bot.services.reminders import Reminder

log = logging.getLogger(__name__)

T = TypeVar("T")

PAUSE = 0.06
"""Between messages, to keep well under Discord's 50 requests a second."""

_CLOSED_DMS = (10013, 50007, 50278)  # No such user, DMs off, and no server in common.
_TOO_MANY_DMS = 40003


async def send_recaps(client: discord.Client, installation: Installation) -> None:
    """Post the recaps that are due, and complete those whose day has ended everywhere."""
    await recaps.queue_due(installation, now())
    while report := await recaps.claim_next(installation, now()):
        await _to_its_end(_send_recap(client, installation, report))
        await asyncio.sleep(PAUSE)


async def send_reminders(client: discord.Client, installation: Installation) -> None:
    """DM the players who asked for it and have not yet played."""
    while reminder := await reminders.claim_next(installation, now()):
        if not await _to_its_end(_send_reminder(client, installation, reminder)):
            return
        await asyncio.sleep(PAUSE)


async def _to_its_end(sending: Coroutine[Any, Any, T]) -> T:
    """Let a message that is on its way be recorded, even as the bot shuts down."""
    task = asyncio.create_task(sending)
    try:
        return await asyncio.shield(task)
    except asyncio.CancelledError:
        await asyncio.wait([task], timeout=2)
        raise


async def _send_recap(client: discord.Client, installation: Installation, report: Report) -> None:
    try:
        message_id = await _deliver(client, report)
    except discord.HTTPException as error:
        log.warning("Could not post the recap in %d: %s", report.recap.server_id, error)
        if not may_pass(error):
            await recaps.abandon(installation, report, _problem(error))
    else:
        await recaps.delivered(installation, report, message_id, now())


async def _send_reminder(
    client: discord.Client, installation: Installation, reminder: Reminder
) -> bool:
    """Return whether to go on. If Discord is struggling, the rest wait for the next tick."""
    player_id, message = reminder.player.id, as_new(settings.reminder(reminder.puzzle))
    try:
        channel = await client.create_dm(discord.Object(player_id))
        await channel.send(**message, nonce=f"m{player_id:x}-{reminder.puzzle}")
    except discord.HTTPException as error:
        log.info("Could not send a reminder: %s", error)
        if may_pass(error) or error.code == _TOO_MANY_DMS:
            return False
        if error.code in _CLOSED_DMS:
            await reminders.stop(installation, player_id)
            return True
    await reminders.done(installation, reminder)
    return True


async def _deliver(client: discord.Client, report: Report) -> int | None:
    recap, screen = report.recap, rankings.recap(report)
    channel = client.get_partial_messageable(recap.channel_id)
    if recap.message_id:
        await channel.get_partial_message(recap.message_id).edit(**as_edit(screen))
    elif report.standings:
        nonce = f"r{recap.server_id:x}-{recap.puzzle}"
        return (await channel.send(**as_new(screen), nonce=nonce)).id
    return recap.message_id


def _problem(error: discord.HTTPException) -> str | None:
    if error.code == UNKNOWN_MESSAGE:
        return None
    if error.status == 404:
        return "The channel was deleted."
    if error.status == 403:
        return "The bot lost a permission there: it needs View Channel, Send Messages, Embed Links."
    return f"Discord refused the post (error {error.code})."
