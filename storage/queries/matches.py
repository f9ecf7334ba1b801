"""Co-op games, races and challenges."""

from dataclasses import asdict, fields
from typing import Any

from engine.calendar import DAY
from model.jobs import Kind
from model.matches import Match, Racer, Stage
from model.modes import Mode
from storage.database import Database, Statement, insert, update
from storage.queries import outbox

CANCELLABLE = "(stage = 'lobby' OR (mode = 'challenge' AND stage = 'running'))"
_LIVE = "stage IN ('lobby', 'running')"
_PLAYED = """id IN (
    SELECT id FROM matches WHERE host_id = ?
    UNION SELECT match_id FROM racers WHERE player_id = ?
    UNION SELECT match_id FROM games WHERE player_id = ?
    UNION SELECT game_id FROM guesses WHERE player_id = ?
)"""
_LATELY = 4 * DAY
_ENDED = ", stage = 'over'"
_COLUMNS = [field.name for field in fields(Match)]


async def _find(db: Database, where: str, *args: Any) -> list[Match]:
    rows = await db.read(f"SELECT {', '.join(_COLUMNS)} FROM matches WHERE {where}", *args)
    return [Match(row[0], Mode(row[1]), Stage(row[2]), *row[3:]) for row in rows]


async def _first(db: Database, where: str, *args: Any) -> Match | None:
    return next(iter(await _find(db, where, *args)), None)


async def get(db: Database, match_id: int) -> Match | None:
    """A match by its id."""
    return await _first(db, "id = ?", match_id)


async def hosted(db: Database, host_id: int, mode: Mode, now: float) -> list[Match]:
    """The live races or challenges that a player opened."""
    where = f"host_id = ? AND mode = ? AND {_LIVE} AND deadline > ?"
    return await _find(db, where, host_id, mode, now)


async def races(db: Database, channel_id: int, player_id: int, now: float) -> list[Match]:
    """A channel's live races that a player is in or hosts, then its other lobbies, newest first."""
    mine = "(COALESCE(host_id, 0) = ? OR id IN (SELECT match_id FROM racers WHERE player_id = ?))"
    where = f"""channel_id = ? AND mode = 'race' AND {_LIVE} AND deadline > ?
        AND (stage = 'lobby' OR {mine}) ORDER BY {mine} DESC, id DESC"""
    return await _find(db, where, channel_id, now, *[player_id] * 4)


async def unentered(db: Database, channel_id: int, player_id: int, since: float) -> list[Match]:
    """The open challenges set in a channel since a time that a player could enter, newest first."""
    where = """channel_id = ? AND mode = 'challenge' AND started_at >= ? AND stage = 'running'
        AND host_id <> ? AND NOT EXISTS (
            SELECT 1 FROM games g WHERE g.match_id = matches.id AND g.player_id = ?
        ) ORDER BY started_at DESC LIMIT 5"""
    return await _find(db, where, channel_id, since, player_id, player_id)


async def racers(db: Database, match_id: int) -> list[Racer]:
    """The players of a race, in the order that they joined."""
    sql = "SELECT player_id, place FROM racers WHERE match_id = ? ORDER BY joined_at, player_id"
    return [Racer(*row) for row in await db.read(sql, match_id)]


async def tally(db: Database, match_id: int) -> dict[int | None, int]:
    """How many games of a match ended on each score. Open games count under None."""
    sql = "SELECT score, COUNT(*) FROM games WHERE match_id = ? GROUP BY score"
    return {row[0]: row[1] for row in await db.read(sql, match_id)}


async def best_scores(db: Database, match_id: int, limit: int) -> list[tuple[int, int]]:
    """The first few (player, score) pairs of a match, best first."""
    rows = await db.read(
        "SELECT player_id, score FROM games WHERE match_id = ? AND score IS NOT NULL "
        "ORDER BY score, played_at, id LIMIT ?",
        match_id,
        limit,
    )
    return [(player_id, score) for player_id, score in rows]


def create(match: Match) -> Statement:
    """Store a new match."""
    return insert("matches", asdict(match))


def change(match: Match, now: float, **columns: Any) -> list[Statement]:
    """Change a match that must not have changed since it was read."""
    return [update("matches", match.id, match.version, columns), ask_for_card(match.id, now)]


def touch(match_id: int, now: float, *, ended: bool = False) -> list[Statement]:
    """Note that a game of a match has changed."""
    sql = f"UPDATE matches SET version = version + 1{_ENDED * ended} WHERE id = ?"
    return [Statement(sql, (match_id,)), ask_for_card(match_id, now)]


def cancel(match_id: int, now: float) -> list[Statement]:
    """Close a lobby or challenge."""
    sql = f"UPDATE matches SET stage = 'cancelled' WHERE id = ? AND {CANCELLABLE}"
    return [Statement(sql, (match_id,)), *touch(match_id, now)]


def ask_for_card(match_id: int, now: float) -> Statement:
    """Have the outbox look at a match."""
    return ask_for_cards("id = ?", (match_id,), now, urgent=True)


def ask_for_cards(where: str, args: tuple[Any, ...], now: float, *, urgent: bool) -> Statement:
    """Likewise for several."""
    found = f"SELECT id, '', 0, channel_id FROM matches WHERE {where}"
    return outbox.ask_each(Kind.CARD, found, args, now, urgent=urgent)


def join(match_id: int, player_id: int, now: float, most: int) -> list[Statement]:
    """Add a player to a lobby that has room. Others who join at that moment are no conflict."""
    sql = """INSERT INTO racers (match_id, player_id, joined_at)
        SELECT id, CAST(? AS BIGINT), CAST(? AS DOUBLE PRECISION) FROM matches WHERE id = ?
        AND stage = 'lobby' AND (SELECT COUNT(*) FROM racers WHERE match_id = matches.id) < ?"""
    return [Statement(sql, (player_id, now, match_id, most), guarded=True), *touch(match_id, now)]


def leave(match_id: int, player_id: int) -> Statement:
    """Undo `join`."""
    sql = "DELETE FROM racers WHERE match_id = ? AND player_id = ?"
    return Statement(sql, (match_id, player_id))


def award(match_id: int, player_id: int, place: int) -> Statement:
    """Record a racer's place."""
    sql = "UPDATE racers SET place = ? WHERE match_id = ? AND player_id = ?"
    return Statement(sql, (place, match_id, player_id))


def redraw(player_id: int, now: float, server_id: int | None = None) -> list[Statement]:
    """Have a player's matches drawn again: all of them, or the latest in one server."""
    where, args = _PLAYED, list[float]([player_id] * 4)
    if server_id:
        where, args = (
            f"{where} AND server_id = ? AND started_at > ?",
            [*args, server_id, now - _LATELY],
        )
    return [
        Statement(f"UPDATE matches SET version = version + 1 WHERE {where}", tuple(args)),
        ask_for_cards(where, tuple(args), now, urgent=False),
    ]
