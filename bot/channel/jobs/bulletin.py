"""The recap channel's one message of a day: a recap and, at a season's end, its podiums.

Each part is a card with a job of its own. The first that is due posts the message, the others
join it, and any of them redraws the whole.
"""

from functools import partial

from bot.channel.render import recap as recap_page
from bot.channel.render.seasons import announcement
from bot.channel.service import recaps, seasons, timetable
from bot.clock import now
from bot.core.render.screen import Screen
from bot.interactions.kit import Kit
from bot.outbox import cards, delivery
from bot.outbox.cards import Card, Drawing
from model.jobs import Job, Kind
from model.servers import Day, Server


def card(kit: Kit, server: Server, job: Job, own: Screen | None, *, hopeful: bool) -> Card:
    """The card of a part, which may be drawn already."""

    async def draw() -> Drawing:
        screens = [
            own if own and part == job else await _part(kit, server, part)
            for part in await timetable.parts(kit.installation, server, job)
        ]
        whole = screens[-1]._replace(embeds=[embed for each in screens for embed in each.embeds])
        return Drawing(cards.digest(whole), whole)

    return Card(job, draw, hopeful=hopeful)


async def post(kit: Kit, server: Server, part: Card) -> None:
    """Put a part on the day's message, or post that."""
    host = await timetable.host(kit.installation, server, part.job)
    if not (host and await cards.join(kit, part, host)):
        together = timetable.companions(kit.installation, server, part.job)
        sending = partial(cards.send, kit, part, once=together)
        await delivery.to_setting(kit, server, "recap_channel", sending)


async def _part(kit: Kit, server: Server, job: Job) -> Screen:
    installation = kit.installation
    if job.kind is Kind.RECAP:
        return recap_page.recap(await recaps.load(installation, server, Day(*job[1:]), now()))
    season = seasons.of(job)
    medals = await seasons.medals(installation.db, season)
    return announcement(season, medals, installation.language_of(server))
