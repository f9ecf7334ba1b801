"""Settling a season, and announcing it."""

from functools import partial

from bot.channel.render.seasons import announcement
from bot.channel.service import seasons
from bot.clock import now
from bot.interactions.kit import Kit
from bot.outbox import delivery
from engine.calendar import DAY
from locales import using
from model.jobs import Again, Job, Kind
from model.rankings import OFFICIAL, Standing
from storage.queries import official, outbox, servers
from storage.queries import seasons as stored
from storage.queries.seasons import Season

_STILL_NEWS = 3 * DAY
_MAX_CHECKED = 40
_IMPORT_WAIT = 15.0


async def send(kit: Kit, job: Job) -> Again | None:
    """Our own podiums are stored once. An official one follows the results that an import adds."""
    installation, db, season = kit.installation, kit.installation.db, Season(*job[1:])
    closes = seasons.closes_at(season.season)
    if now() < closes:
        return Again(closes)
    announced = await stored.announced(db, season, now())
    server = await servers.get(db, season.server_id)
    voice, loading = installation.language_of(server), partial(seasons.podium, db, season, now())
    if season.language == OFFICIAL:
        reading = await official.get_import(db, server.id)
        if reading and reading.following and not (reading.caught_up or reading.problem):
            return Again(now() + _IMPORT_WAIT)
        await db.write(*stored.settle(season, await loading(), now(), bool(announced)))
    elif announced is None:
        podium = await delivery.among_members(kit, server.id, loading, _winners)
        await db.write(
            *stored.settle(season, podium, now(), False),
            outbox.ask(Job(Kind.CHAMPION, server.id), now()),
        )
    if announced:
        return None
    wanted = (
        now() - closes < _STILL_NEWS if season.language == OFFICIAL else season.language == voice
    )
    if wanted and server.recaps_to and (medals := await stored.podium(db, season)):
        with using(voice):
            screen = announcement(season.language, medals)
        await delivery.or_halt(
            kit, server, "recap_channel", lambda to: delivery.send(kit, to, job, screen)
        )
    await db.write(stored.mark_announced(season))
    return None


def _winners(podium: list[Standing]) -> list[int]:
    return [standing.player_id for standing in podium[:_MAX_CHECKED] if standing.place == 1]
