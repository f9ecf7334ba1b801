"""A server's daily recap: when it is due, and what it says."""

from contextlib import suppress
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from bot.services import endings
from bot.services.installation import Installation
from bot.services.leaderboards import group
from bot.services.reminders import LEASE
from engine.calendar import closed_everywhere, moment, next_moment, puzzle_at
from storage.database import Conflict
from storage.queries import meta, results, servers
from storage.queries.results import Standing
from storage.queries.servers import Recap

MAX_NAMES = 40


@dataclass(frozen=True)
class Report:
    """A recap that this process has claimed. It has the word once no one can still be playing."""

    recap: Recap
    standings: list[Standing]
    streak: int
    word: str | None


async def queue_due(installation: Installation, now: float) -> None:
    """Queue the latest recap of each server whose time has come."""
    db = installation.db
    for server in await servers.wanting_recap(db, now):
        zone, minute = ZoneInfo(server.timezone or installation.timezone), server.recap_minute
        today = puzzle_at(now, zone)
        puzzle = today - 1 if moment(today, zone, minute) <= now else today - 2
        next_at = next_moment(now, zone, minute)
        with suppress(Conflict):
            await db.write(*servers.queue_recap(server, puzzle, now, next_at))


async def claim_next(installation: Installation, now: float) -> Report | None:
    """Claim a recap that is to be posted or edited."""
    db = installation.db
    while recap := await servers.next_recap(db, now):
        try:
            await db.write(servers.move_recap(recap, recap.message_id, now + LEASE))
        except Conflict:
            continue
        await endings.lapse_dailies(db, now)
        ranked = group(recap.server_id, now)
        closed = now >= closed_everywhere(recap.puzzle)
        return Report(
            recap._replace(due_at=now + LEASE),
            await results.by_guesses(db, ranked, recap.puzzle, range(1, MAX_NAMES + 1)),
            await results.group_streak(db, ranked, recap.puzzle),
            await meta.answer(db, recap.puzzle) if closed else None,
        )
    return None


async def delivered(
    installation: Installation, report: Report, message_id: int | None, now: float
) -> None:
    """Record a recap's message, if it has one, and schedule its last edit."""
    closes = closed_everywhere(report.recap.puzzle)
    due_at = None if report.word or (now >= closes and not message_id) else closes
    with suppress(Conflict):
        await installation.db.write(servers.move_recap(report.recap, message_id, due_at))


async def abandon(installation: Installation, report: Report, problem: str | None) -> None:
    """Give a recap up. With a problem, the channel is lost and later recaps stop too."""
    recap = report.recap
    halt = [servers.halt_recaps(recap, problem)] if problem else []
    with suppress(Conflict):
        await installation.db.write(servers.move_recap(recap, recap.message_id, None), *halt)
