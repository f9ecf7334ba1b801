"""Players, their settings, and the servers where they have been seen."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from storage.database import Database, Row, Statement, insert, update
from storage.queries import games
from storage.queries.games import Game

NO_SERVER = 0


class Theme(StrEnum):
    """How a player's boards are drawn."""

    CLASSIC = "classic"
    CONTRAST = "contrast"
    TEXT = "text"


class Player(NamedTuple):
    """A player's row. The time zone is unset until their first game."""

    id: int
    theme: Theme = Theme.CLASSIC
    hard: bool = False
    public: bool = True
    welcomed: bool = False
    current_game: int | None = None
    timezone: str | None = None
    timezone_changed_at: float | None = None
    reminder_minute: int | None = None
    remind_at: float | None = None
    version: int = 0


class Member(NamedTuple):
    """A player as one server knows them."""

    name: str
    seen_at: float
    played: bool


class Arrival(NamedTuple):
    """All that most interactions need to know."""

    player: Player | None
    member: Member | None
    current: Game | None
    server_timezone: str | None


_COLUMNS = ", ".join(f"p.{name}" for name in Player._fields)
_ARRIVAL = f"""
    SELECT {games.COLUMNS}, {_COLUMNS}, m.name, m.seen_at, m.played, s.timezone
    FROM (SELECT CAST(? AS BIGINT) AS player_id, CAST(? AS BIGINT) AS server_id) AS caller
    LEFT JOIN players p ON p.id = caller.player_id
    LEFT JOIN members m ON m.server_id = caller.server_id AND m.player_id = p.id
    LEFT JOIN servers s ON s.id = caller.server_id
    LEFT JOIN games g ON g.id = p.current_game"""


def _from_row(row: Row) -> Player:
    return Player(row[0], Theme(row[1]), bool(row[2]), bool(row[3]), bool(row[4]), *row[5:])


async def arrive(db: Database, player_id: int, server_id: int) -> Arrival:
    """Load a player with their current game, in one query."""
    (row,) = await db.read(_ARRIVAL, player_id, server_id)
    *player, name, seen_at, played, server_timezone = row[-len(Player._fields) - 4 :]
    return Arrival(
        _from_row(player) if player[0] else None,
        None if name is None else Member(name, seen_at, bool(played)),
        games.from_row(row) if row[0] else None,
        server_timezone,
    )


def save(old: Player | None, new: Player) -> Statement:
    """Store a new player, or the changes to one who must not have changed since they were read."""
    if not old:
        return insert("players", new._asdict())
    changed = {
        name: now for name, was, now in zip(Player._fields, old, new, strict=True) if was != now
    }
    return update("players", old.id, old.version, changed)


def save_member(server_id: int, player_id: int, member: Member) -> Statement:
    """Record that a player was seen in a server."""
    return insert(
        "members",
        {"server_id": server_id, "player_id": player_id, **member._asdict()},
        "(server_id, player_id) DO UPDATE SET name = excluded.name, seen_at = excluded.seen_at, "
        "played = CASE WHEN members.played = 1 THEN 1 ELSE excluded.played END",
    )


async def names(db: Database, server_id: int, ids: Collection[int]) -> dict[int, str]:
    """What a few players are called in a server."""
    if not ids:
        return {}
    rows = await db.read(
        "SELECT player_id, name FROM members "
        f"WHERE server_id = ? AND player_id IN ({', '.join('?' * len(ids))})",
        server_id,
        *ids,
    )
    return {row[0]: row[1] for row in rows}


def skip_puzzle(player_id: int, puzzle: int) -> Statement:
    """Record that a change of time zone skipped a puzzle."""
    return insert("skipped_puzzles", {"player_id": player_id, "puzzle": puzzle}, "DO NOTHING")


async def next_to_remind(db: Database, now: float) -> Player | None:
    """The player whose reminder has been due for longest."""
    rows = await db.read(
        f"SELECT {_COLUMNS} FROM players p WHERE remind_at <= ? ORDER BY remind_at LIMIT 1", now
    )
    return _from_row(rows[0]) if rows else None


def move_reminder(player: Player, at: float) -> Statement:
    """Set when a reminder is next due, unless someone else has since changed that."""
    sql = "UPDATE players SET remind_at = ? WHERE id = ? AND remind_at = ?"
    return Statement(sql, (at, player.id, player.remind_at), guarded=True)


def stop_reminder(player_id: int) -> Statement:
    """Turn a reminder off."""
    return Statement(
        "UPDATE players SET reminder_minute = NULL, remind_at = NULL, version = version + 1 "
        "WHERE id = ?",
        (player_id,),
    )
