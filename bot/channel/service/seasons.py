"""Each month is a season, which goes by its first puzzle."""

from datetime import date

from bot.play.service import endings
from engine.calendar import closed_everywhere, day_of, puzzle_on
from model.jobs import Job, Kind
from model.rankings import Group, Standing
from storage.database import Database, Statement
from storage.queries import outbox, rankings
from storage.queries.seasons import Season

PODIUM = 3
MAX_MEDALS = 500


def month_of(puzzle: int, back: int = 0) -> range:
    """The puzzles of a puzzle's month, or of one some months before it."""
    day = day_of(puzzle)
    index = 12 * day.year + day.month - 1 - back
    first, following = (date(i // 12, i % 12 + 1, 1) for i in (index, index + 1))
    return range(puzzle_on(first), puzzle_on(following))


def closes_at(puzzle: int) -> float:
    """When no time zone can still be playing the last puzzle of a puzzle's month."""
    return closed_everywhere(month_of(puzzle)[-1])


def ask(server_id: int, language: str, puzzle: int, now: float) -> Statement:
    """Have the season of a puzzle settled once it closes."""
    job = Job(Kind.SEASON, server_id, language, month_of(puzzle).start)
    return outbox.ask(job, now, at=max(closes_at(puzzle), now))


async def podium(db: Database, season: Season, now: float) -> list[Standing]:
    """The first three places by points, among those who were ranked as the season closed."""
    await endings.lapse_dailies(db, now)
    group = Group(season.server_id, season.language, closes_at(season.season))
    ranked = await rankings.by_points(db, group, month_of(season.season), range(MAX_MEDALS + 1))
    return [standing for standing in ranked if standing.place <= PODIUM and standing.value]
