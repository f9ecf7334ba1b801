"""What the outbox does for each kind of job."""

from bot.account import jobs as reminders
from bot.channel.jobs import champions, recaps, seasons, today
from bot.clock import now
from bot.interactions.kit import Kit
from bot.matches import jobs as match_cards
from bot.outbox.queue import RETRY, Sender
from bot.pasted.jobs import imports
from model.jobs import Again, Job, Kind


async def _scrub(kit: Kit, job: Job) -> Again | None:
    return None if await kit.installation.db.scrub() else Again(now() + RETRY)


SENDERS = {
    Kind.CARD: Sender(match_cards.send, pause=1.5),
    Kind.TODAY: Sender(today.send, pause=3.0),
    Kind.REMINDER: Sender(reminders.send),
    Kind.RECAP: Sender(recaps.send),
    Kind.SEASON: Sender(seasons.send),
    Kind.CHAMPION: Sender(champions.send),
    Kind.IMPORT: Sender(imports.send),
    Kind.SCRUB: Sender(_scrub),
}
