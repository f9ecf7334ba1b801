"""Settling a season, and announcing it."""

from functools import partial

from bot.channel.jobs import bulletin
from bot.channel.jobs.members import among_members
from bot.channel.service import seasons, timetable
from bot.clock import now
from bot.interactions.kit import Kit
from bot.outbox import cards
from model.jobs import Again, Job, Kind


async def settle(kit: Kit, job: Job) -> Again | None:
    """Store the podium, once the season has all of its results."""
    db, season = kit.installation.db, seasons.of(job)
    if at := await seasons.waits_until(db, season, now()):
        return Again(at)
    loading = partial(seasons.podium, db, season, now())
    podium = await among_members(kit, season.server_id, loading, seasons.to_check)
    await seasons.settle(db, season, podium, now(), is_news=job.kind is Kind.SEASON)
    return None


async def announce(kit: Kit, job: Job) -> Again | None:
    """Post a podium that is news, or edit the post if its medallists have changed."""
    installation, season = kit.installation, seasons.of(job)
    server = await installation.server(season.server_id)
    card = bulletin.card(kit, server, job, None, hopeful=seasons.is_fresh(season, now()))
    if not await cards.refresh(kit, card) and await seasons.is_news(installation, server, season):
        if now() < (due := timetable.season_at(installation, server, season.season)):
            return Again(due)
        await bulletin.post(kit, server, card)
    if not server.recap_problem:  # Or it waits for an admin to choose another channel.
        await seasons.close(installation.db, season)
    return None
