"""A server's rankings."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bot.core.service import catalogue, meant
from bot.core.service.paging import page_of, turn_to
from bot.core.service.series import TOGETHER, Series
from bot.core.service.visit import Visit, visiting
from engine.text import _
from engine.words import Refusal
from model.rankings import Medal, Period, Ranking, Season, month_of, week_of
from model.servers import Day
from storage.queries import events, months, rankings, servers
from storage.queries.seasons import winners

MIN_GAMES = 10
AWAY_AFTER = 14
"""So many days behind the group's latest result, a player no longer leads it for all time."""

PAGE_SIZE = 10
_MAX_BACK = 20_000


class Leaderboard(NamedTuple):
    """One page of a ranking. `unlisted` is why the caller cannot be on it.

    `games` are those that the server plays, this one among them.
    """

    series: Series
    period: Period
    is_past: bool
    puzzles: range
    page: int = 1
    pages: int = 1
    ranking: Ranking = Ranking()
    winners: Sequence[Medal] = ()
    unlisted: str | None = None
    games: Sequence[Series] = ()
    has_events: bool = False

    @property
    def is_by_points(self) -> bool:
        return self.series is TOGETHER or self.period in (Period.WEEK, Period.MONTH)


@visiting
async def leaderboard(
    visit: Visit, period: Period, page: int, key: str, puzzle: int | None = None, back: int = 0
) -> Leaderboard:
    """A page of this server's ranking in a series, for the period of a puzzle or one before it.

    By default, that is today's by the caller's calendar.
    """
    if not visit.in_server:
        raise Refusal(_("Leaderboards belong to servers. Use /leaderboard in one, or /stats here."))
    await visit.commit()
    series = TOGETHER if key == TOGETHER.key else await meant.series(visit, key)
    if series is TOGETHER and period is Period.SEASONS:
        raise Refusal(_("Each game has seasons of its own. Choose one with `game`."))
    today = visit.today
    puzzle = today if puzzle is None else min(max(puzzle, -_MAX_BACK), today)
    puzzles = _puzzles(period, puzzle, min(max(back, 0), _MAX_BACK))
    board = Leaderboard(
        series, period, today not in puzzles, puzzles, games=await _games(visit, series)
    )
    if period is Period.SEASONS:
        board = board._replace(has_events=bool(await events.won(visit.db, visit.server.id)))
        return _seasons(board, await winners(visit.db, visit.server.id, series.key), page)
    page, pages, ranking = await turn_to(page, PAGE_SIZE, partial(_ranking, visit, board))
    unlisted = None if ranking.own else await why_unlisted(visit)
    return board._replace(page=page, pages=pages, ranking=ranking, unlisted=unlisted)


async def _games(visit: Visit, shown: Series) -> list[Series]:
    played = await catalogue.played(visit.db, visit.server.id, visit.now)
    games = [visit.series(), *([] if shown is TOGETHER else [shown]), *played]
    return list(dict.fromkeys(games))


def _puzzles(period: Period, puzzle: int, back: int) -> range:
    """The period of a puzzle, or one some periods before it."""
    if period is Period.WEEK:
        return week_of(puzzle, back)
    return (
        month_of(puzzle, back)
        if period is Period.MONTH
        else range(puzzle - back, puzzle - back + 1)
    )


def _seasons(board: Leaderboard, medals: list[Medal], page: int) -> Leaderboard:
    seasons = list(dict.fromkeys(medal.season for medal in medals))
    page, pages, shown = page_of(seasons, page, PAGE_SIZE)
    return board._replace(page=page, pages=pages, winners=[m for m in medals if m.season in shown])


async def _ranking(visit: Visit, board: Leaderboard, lines: range) -> Ranking:
    db, where, me = visit.db, (visit.server.id, board.series.key), visit.player.id
    if board.series is TOGETHER:
        puzzles = None if board.period is Period.ALL else board.puzzles
        return await rankings.together(db, visit.server.id, puzzles, lines, me)
    if board.period is Period.TODAY:
        return await rankings.by_score(db, Day(*where, board.puzzles[0]), lines, me)
    if board.period is Period.ALL:
        since = Day(*where, (await rankings.latest_puzzle(db, *where) or 0) - AWAY_AFTER + 1)
        return await rankings.by_average(db, since, MIN_GAMES, visit.now, lines, me)
    if board.period is Period.MONTH:
        return await months.ranking(db, Season(*where, board.puzzles.start), lines, me)
    return await rankings.by_points(db, *where, board.puzzles, lines, me)


async def why_unlisted(visit: Visit) -> str | None:
    """Why the caller is in none of this server's rankings, if that is so."""
    if not visit.player.public:
        return _("You are not ranked: you have turned `public` off in /settings.")
    if visit.player.id in await servers.hidden(visit.db, visit.server.id):
        return _("You are not ranked: an admin has hidden you here.")
    return None
