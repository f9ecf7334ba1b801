"""Players, their settings, and the servers where they have been seen."""

from collections.abc import Collection
from itertools import groupby
from typing import NamedTuple

from model.games import Game
from model.players import Member, Player, Theme
from model.rankings import ACTIVE
from model.servers import Server
from storage.database import Database, Row, Statement, insert, marks, update
from storage.queries import games
from storage.queries.rankings import PRESENT, WELCOME


class Arrival(NamedTuple):
    """All that most interactions need to know. Of the server, it has only what play depends on.

    `challenged_at` is when the channel's latest challenge was set, and `round_at` when the round
    of the server's event opened.
    """

    player: Player | None
    member: Member | None
    current: Game | None
    server: Server
    server_seen_at: float | None
    challenged_at: float | None
    round_at: float | None


class Recipient(NamedTuple):
    """A player, the puzzle that they were last reminded of, and their DM channel if it is known."""

    player: Player
    reminded: int | None
    dm_channel: int | None


_COLUMNS = ", ".join(f"p.{name}" for name in Player._fields)
_ARRIVAL = f"""
    SELECT {games.COLUMNS}, {_COLUMNS}, m.name, m.seen_at,
        s.timezone, s.language, s.live_channel, s.game, s.discussion, s.seen_at,
        (SELECT MAX(started_at) FROM matches WHERE channel_id = ? AND mode = 'challenge'),
        (SELECT changed_at FROM events WHERE server_id = s.id AND phase = 'running')
    FROM (SELECT CAST(? AS BIGINT) AS player_id, CAST(? AS BIGINT) AS server_id) AS caller
    LEFT JOIN players p ON p.id = caller.player_id
    LEFT JOIN members m ON m.server_id = caller.server_id AND m.player_id = p.id
    LEFT JOIN servers s ON s.id = caller.server_id
    LEFT JOIN games g ON g.id = p.current_game"""
_SELECTED = len(Player._fields) + 10
"""How many columns follow the game's."""


def _from_row(row: Row) -> Player:
    hard, public, boards, dms_closed, types = map(bool, row[2:7])
    return Player(row[0], Theme(row[1]), hard, public, boards, dms_closed, types, *row[7:])


async def arrive(db: Database, player_id: int, server_id: int, channel_id: int = 0) -> Arrival:
    """Load a player with their current game, in one query."""
    (row,) = await db.read(_ARRIVAL, channel_id, player_id, server_id)
    *player, name, seen_at, zone, language, live, game, discussion = row[-_SELECTED:-3]
    return Arrival(
        _from_row(player) if player[0] else None,
        None if name is None else Member(name, seen_at),
        games.from_row(row) if row[0] else None,
        Server(
            server_id, zone, language, live_channel=live, game=game, discussion=bool(discussion)
        ),
        *row[-3:],
    )


def save(old: Player | None, new: Player) -> Statement:
    """Store a new player, or the changes to one who must not have changed since they were read."""
    if not old:
        return insert("players", new._asdict())
    changed = {
        name: now for name, was, now in zip(Player._fields, old, new, strict=True) if was != now
    }
    return update("players", old.id, old.version, changed)


def set_current(game: Game) -> Statement:
    """Make a game its player's current one, while they are not looking."""
    sql = "UPDATE players SET current_game = ?, coop_at = NULL, version = version + 1 WHERE id = ?"
    return Statement(sql, (game.id, game.player_id))


def save_member(server_id: int, player_id: int, member: Member) -> Statement:
    """Record that a player was seen in a server."""
    return Statement(
        "INSERT INTO members (server_id, player_id, name, seen_at) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (server_id, player_id) "
        "DO UPDATE SET name = excluded.name, seen_at = excluded.seen_at",
        (server_id, player_id, *member),
    )


def stay_ranked(player_id: int, now: float) -> Statement:
    """Count a player as seen in each server that still ranks them."""
    sql = "UPDATE members SET seen_at = ? WHERE player_id = ? AND seen_at >= ?"
    return Statement(sql, (now, player_id, now - ACTIVE))


def depart(server_id: int, player_id: int) -> Statement:
    """Record that a player has left a server."""
    sql = "UPDATE members SET seen_at = 0 WHERE server_id = ? AND player_id = ?"
    return Statement(sql, (server_id, player_id))


async def names(
    db: Database, server_id: int, ids: Collection[int], *, playing: bool = False
) -> dict[int, str]:
    """What a few players are called in a server, but for any that have left it or that it hides.

    Those who are `playing` together need to know each other, even if hidden.
    """
    if not ids:
        return {}
    shown = PRESENT if playing else WELCOME
    sql = f"""SELECT player_id, name FROM members m
        WHERE server_id = ? AND player_id IN ({marks(len(ids))}) AND {shown}"""
    return {row[0]: row[1] for row in await db.read(sql, server_id, *ids)}


async def entered_as(db: Database, server_id: int, player_id: int) -> str | None:
    """The name under which a server has counted a player's results, if it has."""
    sql = "SELECT name FROM entrants WHERE server_id = ? AND player_id = ?"
    return next((name for (name,) in await db.read(sql, server_id, player_id)), None)


def skip_puzzle(player_id: int, puzzle: int) -> Statement:
    """Record that a change of time zone skipped a puzzle, in each series that has a streak."""
    return Statement(
        """INSERT INTO skipped_puzzles SELECT DISTINCT player_id, word_list, CAST(? AS INTEGER)
        FROM games WHERE player_id = ? AND mode = 'daily' ON CONFLICT DO NOTHING""",
        (puzzle, player_id),
    )


def unskip_from(player_id: int, puzzle: int) -> Statement:
    """Undo `skip_puzzle` for the puzzles that can be played after all."""
    sql = "DELETE FROM skipped_puzzles WHERE player_id = ? AND puzzle >= ?"
    return Statement(sql, (player_id, puzzle))


async def recipient(db: Database, player_id: int) -> Recipient | None:
    """What a reminder needs to know."""
    sql = f"SELECT p.reminded, p.dm_channel, {_COLUMNS} FROM players p WHERE id = ?"
    rows = await db.read(sql, player_id)
    return Recipient(_from_row(rows[0][2:]), *rows[0][:2]) if rows else None


async def main_games(db: Database, player_id: int, now: float) -> dict[str | None, list[int]]:
    """The servers that rank a player, by their main games. The bot's own daily is None."""
    rows = await db.read(
        f"""SELECT game, id FROM (
            SELECT server_id, player_id FROM members WHERE player_id = ? AND seen_at >= ?
            UNION SELECT server_id, player_id FROM entrants e WHERE player_id = ?
            AND series = (SELECT game FROM servers WHERE id = e.server_id)
        ) AS m JOIN servers ON id = server_id WHERE {PRESENT} ORDER BY COALESCE(game, ''), id""",
        *(player_id, now - ACTIVE, player_id),
    )
    return {game: [row[1] for row in same] for game, same in groupby(rows, key=lambda row: row[0])}


def note_reminder(player_id: int, puzzle: int | None, dm_channel: int | None) -> Statement:
    """Record the last reminder, and where the next can go."""
    sql = "UPDATE players SET reminded = ?, dm_channel = ? WHERE id = ?"
    return Statement(sql, (puzzle, dm_channel, player_id))


def close_dms(player_id: int) -> Statement:
    """Turn off a reminder that cannot be delivered."""
    return Statement(
        "UPDATE players SET reminder_minute = NULL, dms_closed = 1, version = version + 1 "
        "WHERE id = ?",
        (player_id,),
    )
