"""A server's rankings."""

from dataclasses import dataclass
from enum import StrEnum
from math import ceil

from bot.services.visit import Visit, visiting
from engine.calendar import DAY, day_of
from engine.words import Refusal
from storage.queries import results, servers
from storage.queries.players import NO_SERVER
from storage.queries.results import Group, Standing

ACTIVE_DAYS = 60
MIN_GAMES = 10
PAGE_SIZE = 10


class Period(StrEnum):
    """What a leaderboard covers. Weeks begin on Monday."""

    TODAY = "today"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"


@dataclass(frozen=True)
class Leaderboard:
    """One page of a ranking, and the caller's own line. `unlisted` is why they cannot have one."""

    period: Period
    first: int
    today: int
    page: int
    pages: int
    standings: list[Standing]
    own: Standing | None
    unlisted: str | None


def group(server_id: int, now: float) -> Group:
    """The players whom a server ranks."""
    return Group(server_id, now - ACTIVE_DAYS * DAY)


@visiting
async def leaderboard(visit: Visit, period: Period, page: int = 1) -> Leaderboard:
    """A page of this server's ranking, by the caller's calendar."""
    if visit.caller.server_id == NO_SERVER:
        raise Refusal("Leaderboards belong to servers. Use /leaderboard in one, or /stats here.")
    await visit.commit()
    today = visit.today
    day = day_of(today)
    first = max(1, today - {Period.WEEK: day.weekday(), Period.MONTH: day.day - 1}.get(period, 0))
    while True:
        lines = range((page - 1) * PAGE_SIZE + 1, page * PAGE_SIZE + 1)
        found = await _standings(visit, period, first, lines)
        pages = ceil(found[0].out_of / PAGE_SIZE) if found else 1
        if page <= pages:
            break
        page = pages
    own = next((standing for standing in found if standing.player_id == visit.player.id), None)
    shown = [standing for standing in found if standing.line in lines]
    unlisted = None if own else await _why_unlisted(visit)
    return Leaderboard(period, first, today, page, pages, shown, own, unlisted)


async def _standings(visit: Visit, period: Period, first: int, lines: range) -> list[Standing]:
    ranked, me = group(visit.caller.server_id, visit.now), visit.player.id
    if period is Period.TODAY:
        return await results.by_guesses(visit.db, ranked, first, lines, me)
    if period is Period.ALL:
        return await results.by_average(visit.db, ranked, MIN_GAMES, lines, me)
    return await results.by_points(visit.db, ranked, first, visit.today, lines, me)


async def _why_unlisted(visit: Visit) -> str | None:
    if not visit.player.public:
        return "you have turned `public` off in /settings"
    if visit.player.id in await servers.hidden(visit.db, visit.caller.server_id):
        return "an admin has hidden you here"
    return None
