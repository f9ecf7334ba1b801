"""A day's recap: posted at the server's time, and completed when the day has ended everywhere."""

from functools import partial

from bot.channel.jobs import bulletin
from bot.channel.jobs.members import among_members
from bot.channel.render import recap as render
from bot.channel.service import recaps, today
from bot.channel.service.recaps import Recap
from bot.clock import now
from bot.interactions.kit import Kit
from bot.outbox import cards
from model.jobs import Again, Job, Kind
from model.servers import Day


async def send(kit: Kit, job: Job) -> Again | None:
    """This job exists only for a day on which a member has a result."""
    installation, day, began = kit.installation, Day(*job[1:]), now()
    server = await installation.server(day.server_id)
    due = await recaps.due_at(installation, server, day, began)
    if not due or began < due:
        return Again(due) if due else None
    if not await recaps.is_posted(installation, day):
        await cards.check(kit, job._replace(kind=Kind.TODAY))  # Without it, this has the scores.
    loading = partial(recaps.load, installation, server, day, began)
    recap = await among_members(kit, server.id, loading, Recap.honoured)
    card = bulletin.card(kit, server, job, render.recap(recap), hopeful=today.is_fresh(day, began))
    if not (await cards.refresh(kit, card) or recap.is_empty):
        await bulletin.post(kit, server, card)
    await recaps.note_told(installation, day, recap, began)
    return today.last_look(day, began)
