"""Deciding whether a player is to be reminded of today's puzzle."""

from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.core.service.installation import Installation
from engine.calendar import HOUR, moment, next_moment, puzzle_at
from engine.stats import streaks
from storage.database import Database
from storage.queries import games, players, records

TOO_LATE = 3 * HOUR


class Reminder(NamedTuple):
    """A reminder to send, and the streak that is at stake."""

    language: str
    puzzle: int
    streak: int
    dm_channel: int | None


async def due(
    installation: Installation, player_id: int, now: float
) -> tuple[Reminder | None, float | None]:
    """What to send a player now, if anything, and when to look again."""
    db = installation.db
    found = await players.recipient(db, player_id)
    if not found or found.player.reminder_minute is None:
        return None, None
    minute = found.player.reminder_minute
    zone = ZoneInfo(found.player.timezone or installation.timezone)
    today, next_at = puzzle_at(now, zone), next_moment(now, zone, minute)
    if found.reminded == today or not 0 <= now - moment(today, zone, minute) < TOO_LATE:
        return None, next_at
    language = found.player.language
    if not language:
        last = await games.last_daily(db, player_id)
        language = last.language if last else installation.shelf.home.language.code
    begun = await games.on_puzzle(db, player_id, language, today)
    if begun and not begun.is_untouched:
        return None, next_at
    scores, excused = await records.dailies(db, player_id, language)
    return Reminder(
        language, today, streaks(scores, today, excused).current, found.dm_channel
    ), next_at


async def note(db: Database, player_id: int, puzzle: int | None, dm_channel: int | None) -> None:
    """Record the last reminder, and where the next can go."""
    await db.write(players.note_reminder(player_id, puzzle, dm_channel))


async def turn_off(db: Database, player_id: int) -> None:
    """Stop reminding a player who takes no DMs."""
    await db.write(players.close_dms(player_id))
