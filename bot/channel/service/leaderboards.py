"""A server's rankings."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil

from bot.channel.service import seasons
from bot.core.service.visit import Visit, visiting
from engine.calendar import DAY, day_of
from engine.official import OFFSET
from engine.text import _
from engine.words import Refusal
from model.rankings import OFFICIAL, Group, Medal, Period, Standing
from storage.queries import rankings, servers
from storage.queries.seasons import winners

MIN_GAMES = 10
PAGE_SIZE = 10
_MAX_BACK = 20_000
_MAX_PAGE = 1_000_000


@dataclass(frozen=True)
class Leaderboard:
    """One page of a ranking, `back` periods ago. `unlisted` is why the caller cannot be on it."""

    language: str
    period: Period
    back: int
    puzzles: range
    has_earlier: bool
    page: int = 1
    pages: int = 1
    standings: list[Standing] = field(default_factory=list)
    winners: list[Medal] = field(default_factory=list)
    own: Standing | None = None
    unlisted: str | None = None


@visiting
async def leaderboard(
    visit: Visit, period: Period, page: int, back: int, language: str | None
) -> Leaderboard:
    """A page of this server's ranking, by the caller's calendar. The language may be OFFICIAL."""
    if not visit.in_server:
        raise Refusal(_("Leaderboards belong to servers. Use /leaderboard in one, or /stats here."))
    await visit.commit()
    language = language if language == OFFICIAL else visit.language(language)
    back, me = min(max(back, 0), _MAX_BACK), visit.player.id
    puzzles = _puzzles(period, visit.today, back)
    dated = period not in (Period.ALL, Period.SEASONS)
    earlier = dated and puzzles[0] > (-OFFSET if language == OFFICIAL else 1)
    board = Leaderboard(language, period, back, puzzles, earlier)
    if period is Period.SEASONS:
        return _seasons(board, await winners(visit.db, visit.server.id, language), page)
    group = Group(visit.server.id, language, visit.now - max(visit.today - puzzles[-1], 0) * DAY)
    page, pages, shown, found = await turn_to(
        page, PAGE_SIZE, partial(_standings, visit, group, board)
    )
    own = next((standing for standing in found if standing.player_id == me), None)
    return replace(
        board,
        page=page,
        pages=pages,
        standings=shown,
        own=own,
        unlisted=None if own else await _why_unlisted(visit),
    )


async def turn_to(
    page: int, size: int, ranking: Callable[[range], Awaitable[list[Standing]]]
) -> tuple[int, int, list[Standing], list[Standing]]:
    """The nearest page that exists, the number of pages, its lines, and all that was read."""
    page = min(max(page, 1), _MAX_PAGE)
    while True:
        lines = range((page - 1) * size + 1, page * size + 1)
        found = await ranking(lines)
        pages = ceil(found[0].out_of / size) if found else 1
        if page <= pages:
            return page, pages, [standing for standing in found if standing.line in lines], found
        page = pages


def _puzzles(period: Period, today: int, back: int) -> range:
    if period is Period.WEEK:
        monday = today - day_of(today).weekday() - 7 * back
        return range(monday, min(monday + 7, today + 1))
    if period is Period.MONTH:
        month = seasons.month_of(today, back)
        return range(month.start, min(month.stop, today + 1))
    day = today - back if period is Period.TODAY else today
    return range(day, day + 1)


def _seasons(board: Leaderboard, medals: list[Medal], page: int) -> Leaderboard:
    months = list(dict.fromkeys(medal.season for medal in medals))
    pages = max(ceil(len(months) / PAGE_SIZE), 1)
    page = min(max(page, 1), pages)
    shown = months[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    return replace(board, page=page, pages=pages, winners=[m for m in medals if m.season in shown])


async def _standings(
    visit: Visit, group: Group, board: Leaderboard, lines: range
) -> list[Standing]:
    db, me = visit.db, visit.player.id
    if board.period is Period.TODAY:
        return await rankings.by_guesses(db, group, board.puzzles[0], lines, me)
    if board.period is Period.ALL:
        return await rankings.by_average(db, group, MIN_GAMES, lines, me)
    return await rankings.by_points(db, group, board.puzzles, lines, me)


async def _why_unlisted(visit: Visit) -> str | None:
    if not visit.player.public:
        return _("You are not ranked: you have turned `public` off in /settings.")
    if visit.player.id in await servers.hidden(visit.db, visit.server.id):
        return _("You are not ranked: an admin has hidden you here.")
    return None
