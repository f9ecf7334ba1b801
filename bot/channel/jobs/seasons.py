"""Settling a season, and announcing it."""

from functools import partial

from bot.channel.jobs.members import among_members
from bot.channel.render.seasons import announcement
from bot.channel.service import seasons
from bot.clock import now
from bot.interactions.kit import Kit
from bot.outbox import cards, delivery
from bot.outbox.cards import Card, Drawing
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


async def announce(kit: Kit, job: Job) -> None:
    """Post a podium that is news, or edit the post if its medallists have changed."""
    installation, season = kit.installation, seasons.of(job)
    server = await installation.server(season.server_id)

    async def draw() -> Drawing:
        medals = await seasons.medals(installation.db, season)
        screen = announcement(season, medals, installation.language_of(server))
        return Drawing(cards.digest(medals), lambda _picture: screen)

    card = Card(job, draw, hopeful=seasons.is_fresh(season, now()))
    if not await cards.refresh(kit, card) and await seasons.is_news(installation, server, season):
        await delivery.to_setting(kit, server, "recap_channel", partial(cards.send, kit, card))
    if not server.recap_problem:  # Or it waits for an admin to choose another channel.
        await seasons.close(installation.db, season)
