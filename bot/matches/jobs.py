"""Keeping a match's card up to date, and ending the match on time."""

from bot.clock import now
from bot.interactions.kit import Kit
from bot.matches.render import cards as matches
from bot.matches.service import cards as match_cards
from bot.outbox import delivery
from bot.play.service import endings
from model.jobs import Again, Job


async def send(kit: Kit, job: Job) -> Again | None:
    """Redraw the card, and come back when the match is next due to change by itself."""
    await redraw(kit, job.subject)
    match = await endings.settle(kit.installation.db, job.subject, now())
    at = await endings.next_ending(kit.installation.db, match)
    return Again(at, urgent=match.mode.rules.watched) if at else None


async def redraw(kit: Kit, match_id: int) -> None:
    """Edit the card if it is out of date."""
    card = await match_cards.load(kit.installation, match_id, now())
    match, db = card.match, kit.installation.db
    if match.shown != match.version:
        editing = delivery.edit(kit, match.card, matches.card(card, kit.pens))
        await match_cards.shown(db, match, await delivery.keep_up(match.card, editing), now())
