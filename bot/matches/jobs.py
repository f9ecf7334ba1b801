"""Keeping a match's card up to date, and ending the match on time."""

from bot.clock import now
from bot.interactions.kit import Kit
from bot.matches.render import cards as render
from bot.matches.service import cards as service
from bot.outbox import cards
from bot.outbox.cards import Card, Drawing
from model.jobs import Again, Job, Kind


def card(kit: Kit, match_id: int) -> Card:
    """A match's card."""

    async def draw() -> Drawing:
        state = await service.load(kit.installation, match_id, now())
        return Drawing(str(state.match.version), render.card(state, kit.pens), render.moved(state))

    return Card(Job(Kind.CARD, match_id), draw, if_lost=service.withdrawal(match_id, now()))


async def send(kit: Kit, job: Job) -> Again | None:
    """Redraw the card, and come back when the match is next due to change by itself."""
    await cards.refresh(kit, card(kit, job.subject))
    return await service.next_change(kit.installation.db, job.subject, now())
