"""Settling a season, and announcing it."""

from functools import partial

from bot.channel.jobs.members import among_members
from bot.channel.render.seasons import announcement
from bot.channel.service import seasons
from bot.clock import now
from bot.core.service.series import series_of
from bot.interactions.kit import Kit
from bot.outbox import delivery
from locales import using
from model.jobs import Again, Job


async def settle(kit: Kit, job: Job) -> Again | None:
    """Store the podium, once the season has all of its results."""
    db, season = kit.installation.db, seasons.of(job)
    if at := await seasons.waits_until(db, season, now()):
        return Again(at)
    loading = partial(seasons.podium, db, season, now())
    podium = await among_members(kit, season.server_id, loading, partial(seasons.to_check, season))
    await seasons.settle(db, season, podium, now())
    return None


async def announce(kit: Kit, job: Job) -> Again | None:
    """The same, and then post it."""
    if again := await settle(kit, job):
        return again
    installation, season = kit.installation, seasons.of(job)
    server = await installation.server(season.server_id)
    if medals := await seasons.news(installation, server, season):
        with using(installation.language_of(server)):
            screen = announcement(series_of(season.series), medals)
        posting = partial(delivery.send, kit, once=season, screen=screen)
        await delivery.or_halt(kit, server, "recap_channel", posting)
    await seasons.close(installation.db, season)
    return None
