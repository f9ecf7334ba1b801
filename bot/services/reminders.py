"""Deciding who is to be reminded of today's puzzle."""

from contextlib import suppress
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from bot.services.installation import Installation
from engine.calendar import HOUR, moment, next_moment, puzzle_at
from storage.database import Conflict
from storage.queries import games, players
from storage.queries.players import Player

LEASE = 120.0
"""A claimed message falls due again after this, in case its process died before sending it."""

TOO_LATE = 3 * HOUR


@dataclass(frozen=True)
class Reminder:
    """A reminder that this process has claimed."""

    player: Player
    puzzle: int
    next_at: float


async def claim_next(installation: Installation, now: float) -> Reminder | None:
    """Claim a due reminder, passing over players who have played and reminders long overdue."""
    db = installation.db
    while player := await players.next_to_remind(db, now):
        zone = ZoneInfo(player.timezone or installation.timezone)
        minute = player.reminder_minute or 0
        today, next_at = puzzle_at(now, zone), next_moment(now, zone, minute)
        begun = await games.on_puzzles(db, player.id, today, today)
        played = any(game.board.guesses or not game.board.is_open for game in begun)
        wanted = not played and 0 <= now - moment(today, zone, minute) < TOO_LATE
        try:
            await db.write(players.move_reminder(player, now + LEASE if wanted else next_at))
        except Conflict:
            continue
        if wanted:
            return Reminder(player._replace(remind_at=now + LEASE), today, next_at)
    return None


async def done(installation: Installation, reminder: Reminder) -> None:
    """Schedule tomorrow's, unless the player has just changed the time."""
    with suppress(Conflict):
        await installation.db.write(players.move_reminder(reminder.player, reminder.next_at))


async def stop(installation: Installation, player_id: int) -> None:
    """Turn a player's reminder off."""
    await installation.db.write(players.stop_reminder(player_id))
