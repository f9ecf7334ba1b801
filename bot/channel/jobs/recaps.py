"""A day's recap: posted at the server's time, and completed when the day has ended everywhere."""

from functools import partial

from bot.channel.jobs.members import among_members
from bot.channel.render import recap as render
from bot.channel.service import recaps, today
from bot.channel.service.recaps import Recap
from bot.clock import now
from bot.interactions.kit import Kit
from bot.outbox import cards, delivery
from bot.outbox.cards import Card, Drawing
from model.jobs import Again, Job
from model.servers import Day


async def send(kit: Kit, job: Job) -> Again | None:
    """This job exists only for a day on which a member has a result."""
    installation, day, began = kit.installation, Day(*job[1:]), now()
    server = await installation.server(day.server_id)
    due = await recaps.due_at(installation, server, day, began)
    if not due or began < due:
        return Again(due) if due else None
    loading = partial(recaps.load, installation, day, began)
    recap = await among_members(kit, server.id, loading, Recap.crowned)

    async def draw() -> Drawing:
        return Drawing(cards.digest(recap), lambda _picture: render.recap(recap))

    card = Card(job, draw, hopeful=today.is_fresh(day, began))
    if not (await cards.refresh(kit, card) or recap.is_empty):
        await delivery.to_setting(kit, server, "recap_channel", partial(cards.send, kit, card))
    return today.last_look(day, began)
