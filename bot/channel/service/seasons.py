"""Each month is a season: when it is settled, who is on its podium, and whether that is news."""

from bot.core.service.installation import Installation
from bot.core.service.series import PASTED, series_of
from bot.play.service import endings
from model.jobs import Job, Kind
from model.rankings import Medal, Season, Standing, closes_at, month_of
from model.servers import Server
from storage.database import Database
from storage.queries import imports, outbox, rankings, seasons

PODIUM = 3
MAX_MEDALS = 500
MAX_CHECKED = 40
IMPORT_WAIT = 15.0


def of(job: Job) -> Season:
    """The season that a job is about."""
    return Season(job.subject, job.series, month_of(job.puzzle).start)


async def waits_until(db: Database, season: Season, now: float) -> float | None:
    """When to look again at a season that can still gain results, by play or from an import."""
    if now < closes_at(season.season):
        return closes_at(season.season)
    reading = await imports.get_import(db, season.server_id) if season.series in PASTED else None
    busy = reading and reading.following and not (reading.caught_up or reading.problem)
    return now + IMPORT_WAIT if busy else None


async def podium(db: Database, season: Season, now: float) -> list[Standing]:
    """The first three places by points."""
    await endings.lapse_dailies(db, now)
    ranking = await rankings.by_points(db, *season[:2], month_of(season.season), range(MAX_MEDALS))
    return [standing for standing in ranking.lines if standing.place <= PODIUM and standing.value]


def to_check(season: Season, podium: list[Standing]) -> list[int]:
    """The winners who must still be in the server. A series that does not drop leavers has none."""
    checked = podium[:MAX_CHECKED] if series_of(season.series).lapses else []
    return [standing.player_id for standing in checked if standing.place == 1]


async def settle(db: Database, season: Season, podium: list[Standing], now: float) -> None:
    """Store a podium. Only a result that is counted later has it worked out again."""
    crown = outbox.ask(Job(Kind.CHAMPION, season.server_id), now)
    await db.write(*seasons.settle(season, podium, now), crown)


async def news(installation: Installation, server: Server, season: Season) -> list[Medal]:
    """The medals to announce, if the server follows their series and has not been told."""
    db, followed = installation.db, (installation.main_series(server), *PASTED)
    wanted = server.recaps_to and season.series in followed
    due = wanted and await seasons.awaits_announcement(db, season)
    return await seasons.podium(db, season) if due else []


async def close(db: Database, season: Season) -> None:
    """Note that a season needs no announcement any more."""
    await db.write(seasons.mark_announced(season))
