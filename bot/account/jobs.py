"""The DM for a player who has not yet played, and the scrubbing that follows Delete."""

import logging

import discord

from bot.account.render.reminder import reminder
from bot.account.service import reminders
from bot.clock import now
from bot.interactions import wire
from bot.interactions.kit import Kit
from bot.outbox import delivery
from bot.outbox.queue import RETRY
from model.jobs import Again, Job

log = logging.getLogger(__name__)

_CLOSED_DMS = (10013, 50007, 50278)  # No such user, DMs off, and no server in common.
_TOO_MANY_DMS = 40003
_BACK_OFF = 120.0


async def remind(kit: Kit, job: Job) -> Again | None:
    """Send today's reminder if it is wanted, and schedule tomorrow's."""
    db, player_id = kit.installation.db, job.subject
    due, next_at = await reminders.due(kit.installation, player_id, now())
    if due:
        try:
            channel_id = (
                due.dm_channel or (await kit.client.create_dm(discord.Object(player_id))).id
            )
            await delivery.send(kit, channel_id, due.puzzle, reminder(due))
            await reminders.note(db, player_id, due.puzzle, channel_id)
        except discord.HTTPException as error:
            if wire.may_pass(error):
                raise
            log.info("Could not send a reminder: %s", error)
            if error.code in _CLOSED_DMS:
                await reminders.turn_off(db, player_id)
                return None
            if error.code == _TOO_MANY_DMS:
                return Again(now() + _BACK_OFF)
            if due.dm_channel:  # It may be another application's.
                await reminders.note(db, player_id, None, None)
                return Again(now())
    return Again(next_at) if next_at else None


async def scrub(kit: Kit, job: Job) -> Again | None:
    """Clear deleted rows from the database's files, which a reader can hold up."""
    return None if await kit.installation.db.scrub() else Again(now() + RETRY)
