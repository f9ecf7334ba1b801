"""Deciding whether a player is to be reminded of today's puzzle."""

from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.account.service import pasted
from bot.core.service.installation import Installation
from bot.core.service.series import OFFICIAL, PASTED, Series, key_in, series_of
from engine.calendar import HOUR, moment, next_moment, puzzle_at
from model.servers import NO_SERVER
from storage.database import Database
from storage.queries import aliases, games, players, records

TOO_LATE = 3 * HOUR
MAX_GAMES = 4


class Waiting(NamedTuple):
    """A game that has not been played today, and the streak that is at stake."""

    series: Series
    streak: int


class Reminder(NamedTuple):
    """A reminder to send."""

    language: str
    puzzle: int
    games: list[Waiting]
    dm_channel: int | None


async def due(
    installation: Installation, player_id: int, now: float
) -> tuple[Reminder | None, float | None]:
    """What to send a player now of their servers' main games, and when to look again."""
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
    mains = await players.main_games(db, player_id, now) or {None: []}
    waiting = [
        await _pasted(db, player_id, series_of(game), servers, today, moment(today, zone), now)
        if game in PASTED
        else await _own(db, player_id, series_of(key_in(game, language)), today)
        for game, servers in mains.items()
    ]
    unplayed = [each for each in waiting if each][:MAX_GAMES]
    return Reminder(language, today, unplayed, found.dm_channel) if unplayed else None, next_at


async def _own(db: Database, player_id: int, series: Series, today: int) -> Waiting | None:
    begun = await games.on_puzzle(db, player_id, series.key, today)
    if begun and not begun.is_untouched:
        return None
    history = pasted.History(series, *await records.dailies(db, player_id, series.key))
    return Waiting(series, history.streaks(today).current)


async def _pasted(
    db: Database,
    player_id: int,
    series: Series,
    servers: list[int],
    today: int,
    midnight: float,
    now: float,
) -> Waiting | None:
    """One who plays in the official Activity has no result until its next recap."""
    if series is OFFICIAL and await aliases.seen_since(db, player_id, midnight):
        return None
    if today in await records.pasted(db, NO_SERVER, player_id, series.key):
        return None
    runs = [await pasted.history(db, each, player_id, series, today, now) for each in servers]
    return Waiting(series, max(run.streaks(today).current for run in runs))


async def note(db: Database, player_id: int, puzzle: int | None, dm_channel: int | None) -> None:
    """Record the last reminder, and where the next can go."""
    await db.write(players.note_reminder(player_id, puzzle, dm_channel))


async def turn_off(db: Database, player_id: int) -> None:
    """Stop reminding a player who takes no DMs."""
    await db.write(players.close_dms(player_id))
