"""Each month is a season: when it is settled, who is on its podium, and whether that is news."""

import logging

from bot.core.service.installation import Installation
from bot.core.service.series import OFFICIAL, PASTED
from bot.play.service import endings
from engine.stats import rank
from model.claims import Extent
from model.imports import Import
from model.jobs import Job, Kind
from model.rankings import PODIUM, Award, Medal, Season, Standing, closes_at, month_of
from model.servers import Server
from storage.database import Database, StorageError
from storage.queries import awards, cards, days, imports, months, outbox, results, seasons

log = logging.getLogger(__name__)

MAX_SHARING = 3
LEAST = {Award.DAYS_ON_TOP: 3, Award.STREAK: 5, Award.IMPROVED: 10}
"""An award is not given for less, or if more than MAX_SHARING would have it."""

MAX_MEDALS = 500
MAX_CHECKED = 40
IMPORT_WAIT = 3600.0
"""An import that ends asks for its server's seasons, so this is only in case."""


def of(job: Job) -> Season:
    """The season that a job is about."""
    return Season(job.subject, job.series, month_of(job.puzzle).start)


async def waits_until(db: Database, season: Season, now: float) -> float | None:
    """When to look again at a season that can still gain results, by play or from an import."""
    if now < closes_at(season.season):
        return closes_at(season.season)
    read = await _imports(db, season)
    busy = any(job.following and not (job.caught_up or job.problem) for job in read)
    return now + IMPORT_WAIT if busy else None


async def _imports(db: Database, season: Season) -> list[Import]:
    return await imports.of_server(db, season.server_id) if season.series in PASTED else []


async def podium(db: Database, season: Season, now: float) -> list[Standing]:
    """The first three places by points. A medallist who is no longer shown keeps theirs."""
    await endings.lapse_dailies(db, now)
    ranking = await months.ranking(db, season, range(MAX_MEDALS))
    shown = {standing.player_id for standing in ranking.lines}
    nameless = [
        Standing(medal.player_id, "", await _points(db, season, medal), medal.place)
        for medal in await seasons.podium(db, season)
        if medal.player_id not in shown and not medal.name
    ]
    ranked = rank([*ranking.lines, *nameless], key=lambda standing: -standing.value)
    return [each._replace(place=place) for place, each in ranked if place <= PODIUM and each.value]


async def _points(db: Database, season: Season, medal: Medal) -> int:
    if medal.player_id < 0:  # They have deleted their results.
        return medal.points
    own = Extent([season.series], [medal.player_id], month_of(season.season))
    return sum(result.points for result in await results.within(db, season.server_id, own))


def to_check(podium: list[Standing]) -> list[int]:
    """The winners who must still be in the server."""
    return [each.player_id for each in podium[:MAX_CHECKED] if each.place == 1 and each.name]


async def settle(
    db: Database, season: Season, podium: list[Standing], now: float, *, is_news: bool
) -> None:
    """Store a podium and, for its post, the awards. Only a change to the results does so again.

    A season that had closed when an import began is history.
    """
    is_news &= all(job.began_at < closes_at(season.season) for job in await _imports(db, season))
    crown = outbox.ask(Job(Kind.CHAMPION, season.server_id), now)
    tell = days.ask(Kind.PODIUM, days.only(season.server_id), *season[1:], now)
    show = tell if is_news else seasons.redraw(season, now)
    old = [] if is_news else [seasons.mark_announced(season)]
    places = [Medal(season.season, s.place, int(s.value), s.player_id, s.name) for s in podium]
    is_shown = is_news or await cards.get(db, Job(Kind.PODIUM, *season))
    given = places + (await _awards(db, season) if is_shown and len(podium) > 1 else [])
    await db.write(*seasons.settle(season, given, now), *old, crown, show)


async def _awards(db: Database, season: Season) -> list[Medal]:
    given = []
    for award, least in LEAST.items():
        try:  # A podium must not wait for a query that may always time out.
            best = await awards.best(db, season, award, MAX_SHARING + 1)
        except StorageError as error:
            log.warning("A season of server %d lacks an award: %s", season.server_id, error)
            continue
        winners = [(player, figure) for player, figure in best if least <= figure == best[0][1]]
        if len(winners) <= MAX_SHARING:
            given += [Medal(season.season, 0, figure, who, None, award) for who, figure in winners]
    return given


async def medals(db: Database, season: Season) -> list[Medal]:
    """A season's podium and awards, as they may now be shown."""
    return await seasons.podium(db, season) + await seasons.awards(db, season)


async def is_news(installation: Installation, server: Server, season: Season) -> bool:
    """Whether a season is the main game's latest, and is yet to be told.

    Where that is the bot's own Wordle, the official one's is told too.
    """
    db = installation.db
    followed = [installation.main_series(server), *[OFFICIAL.key] * (not server.game)]
    return bool(
        server.recaps_to
        and season.series in followed
        and await seasons.awaits_announcement(db, season)
        and await seasons.latest(db, *season[:2]) == season
        and await seasons.podium(db, season)
    )


def is_fresh(season: Season, now: float) -> bool:
    """Whether an edit of its announcement that Discord refuses is worth trying again."""
    return now < closes_at(month_of(season.season).stop)


async def close(db: Database, season: Season) -> None:
    """Note that a season needs no announcement any more."""
    await db.write(seasons.mark_announced(season))
