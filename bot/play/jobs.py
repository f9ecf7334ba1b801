"""Taking the buttons off a board in a DM that a newer one has followed."""

from bot.interactions import wire
from bot.interactions.kit import Kit
from bot.outbox import delivery
from bot.play.service import dms
from model.jobs import Job


async def retire_board(kit: Kit, job: Job) -> None:
    """Its rows stay. A click since the job was asked for has made it the newest again."""
    channel_id, newest = await dms.latest(kit.installation.db, job.subject)
    if channel_id and newest != (old := int(job.series)):
        await wire.unless_refused(delivery.message_at(kit.client, channel_id, old).edit(view=None))
