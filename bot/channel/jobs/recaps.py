"""A day's recap: posted at the server's time, and completed when the day has ended everywhere."""

from functools import partial

from bot.channel.render.recap import recap
from bot.channel.service import recaps, seasons
from bot.channel.service.recaps import Recap
from bot.clock import now
from bot.interactions.kit import Kit
from bot.outbox import delivery
from engine.board import LOSS
from engine.calendar import closed_everywhere
from locales import using
from model.jobs import Again, Job
from model.servers import Day
from storage.queries import days, servers


async def send(kit: Kit, job: Job) -> Again | None:
    """This job exists only for a day on which a member played."""
    installation, db, day = kit.installation, kit.installation.db, Day(*job[1:])
    await db.write(seasons.ask(*day, now()))
    server, posted = await servers.get(db, day.server_id), await days.recap(db, day)
    closes = closed_everywhere(day.puzzle)
    if not posted:
        due, superseded = (recaps.time_of(installation, server, day.puzzle + n) for n in (0, 1))
        if (
            not server.recaps_to
            or day.language != installation.language_of(server)
            or now() >= superseded
        ):
            return None
        if now() < due:
            return Again(due)
    loading = partial(recaps.load, installation, day, now())
    results = await delivery.among_members(kit, server.id, loading, _crowned)
    with using(installation.language_of(server)):
        screen = recap(results)
    if posted:
        await delivery.keep_up(posted, delivery.edit(kit, posted, screen))
    elif server.recaps_to and (results.standings or results.official):
        sending = delivery.send(kit, server.recaps_to, job, screen)
        if posted := await delivery.or_halt(kit, server, "recap_channel", sending):
            await db.write(days.set_recap(day, posted))
    return None if results.closed else Again(closes)


def _crowned(results: Recap) -> list[int]:
    return [each.player_id for each in results.standings if each.place == 1 and each.value < LOSS]
