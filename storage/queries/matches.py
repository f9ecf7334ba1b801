"""Co-op games, races and challenges, and the public cards that show them."""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any, NamedTuple

from storage.database import Database, Statement, insert, update
from storage.queries.games import Mode


class Stage(StrEnum):
    """How far a match has got. Only a race has a lobby."""

    LOBBY = "lobby"
    RUNNING = "running"
    OVER = "over"
    CANCELLED = "cancelled"


@dataclass(frozen=True)
class Match:
    """A game with others. `installed` is false where the bot can only answer interactions."""

    id: int
    mode: Mode
    stage: Stage
    installed: bool
    host_id: int | None
    server_id: int
    channel_id: int
    answer: str = field(repr=False)
    started_at: float
    deadline: float | None
    rematch: int | None = None
    version: int = 0
    shown: int = 0
    message_id: int | None = None
    token: str | None = field(default=None, repr=False)
    token_at: float | None = None

    @property
    def is_live(self) -> bool:
        return self.stage in (Stage.LOBBY, Stage.RUNNING)


class Racer(NamedTuple):
    """A player in a race, and their place once it is over."""

    player_id: int
    place: int | None


_FIELDS = [each.name for each in fields(Match)]
CANCELLABLE = "(stage = 'lobby' OR (mode = 'challenge' AND stage = 'running'))"
_LIVE = "stage IN ('lobby', 'running')"


async def _find(db: Database, where: str, *args: Any) -> list[Match]:
    rows = await db.read(f"SELECT {', '.join(_FIELDS)} FROM matches WHERE {where}", *args)
    return [Match(row[0], Mode(row[1]), Stage(row[2]), bool(row[3]), *row[4:]) for row in rows]


async def _first(db: Database, where: str, *args: Any) -> Match | None:
    return next(iter(await _find(db, where, *args)), None)


async def get(db: Database, match_id: int) -> Match | None:
    """A match by its id."""
    return await _first(db, "id = ?", match_id)


async def open_coop(db: Database, channel_id: int) -> Match | None:
    """A channel's unfinished co-op game."""
    where = "channel_id = ? AND mode = 'coop' AND stage = 'running'"
    return await _first(db, where, channel_id)


async def last_coop(db: Database, channel_id: int) -> Match | None:
    """A channel's latest co-op game."""
    where = "channel_id = ? AND mode = 'coop' ORDER BY started_at DESC LIMIT 1"
    return await _first(db, where, channel_id)


async def hosted(db: Database, host_id: int, mode: Mode, now: float) -> list[Match]:
    """The live races or challenges that a player opened."""
    where = f"host_id = ? AND mode = ? AND {_LIVE} AND deadline > ?"
    return await _find(db, where, host_id, mode, now)


async def joined(db: Database, player_id: int, channel_id: int, now: float) -> list[Match]:
    """The live races of a channel that a player is in, newest first."""
    where = f"""id IN (SELECT match_id FROM racers WHERE player_id = ?)
        AND channel_id = ? AND {_LIVE} AND deadline > ? ORDER BY id DESC"""
    return await _find(db, where, player_id, channel_id, now)


async def needing_attention(db: Database, now: float) -> list[int]:
    """The matches that are past their deadline, or whose card is out of date."""
    rows = await db.read(
        f"""SELECT id FROM matches WHERE {_LIVE} AND deadline <= ?
        UNION ALL SELECT id FROM matches WHERE shown < version""",
        now,
    )
    return sorted({match_id for (match_id,) in rows})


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
    return insert("matches", {name: getattr(match, name) for name in _FIELDS})


def change(match: Match, **columns: Any) -> Statement:
    """Change a match that must not have changed since it was read."""
    return update("matches", match.id, match.version, columns)


def touch(match_id: int, *, ended: bool = False) -> Statement:
    """Mark a match's card as out of date."""
    stage = ", stage = 'over'" if ended else ""
    return Statement(f"UPDATE matches SET version = version + 1{stage} WHERE id = ?", (match_id,))


def cancel(match_id: int) -> Statement:
    """Close a lobby or challenge that no one can reach."""
    return Statement(
        "UPDATE matches SET stage = 'cancelled', version = version + 1 "
        f"WHERE id = ? AND {CANCELLABLE}",
        (match_id,),
    )


def join(match_id: int, player_id: int, now: float) -> Statement:
    """Add a player to a race."""
    return insert("racers", {"match_id": match_id, "player_id": player_id, "joined_at": now})


def leave(match_id: int, player_id: int) -> Statement:
    """Undo `join`."""
    sql = "DELETE FROM racers WHERE match_id = ? AND player_id = ?"
    return Statement(sql, (match_id, player_id))


def award(match_id: int, player_id: int, place: int) -> Statement:
    """Record a racer's place."""
    sql = "UPDATE racers SET place = ? WHERE match_id = ? AND player_id = ?"
    return Statement(sql, (place, match_id, player_id))


def set_card(old: Match, new: Match) -> Statement:
    """Record a match's card and the token that can edit it, unless the card has since changed."""
    return Statement(
        "UPDATE matches SET message_id = ?, token = ?, token_at = ? "
        "WHERE id = ? AND COALESCE(message_id, 0) = CAST(? AS BIGINT)",
        (new.message_id, new.token, new.token_at, old.id, old.message_id or 0),
        guarded=True,
    )


def lose_card(match: Match) -> Statement:
    """Record that a card was deleted, unless a newer one has taken its place."""
    sql = "UPDATE matches SET message_id = NULL, token = NULL WHERE id = ? AND message_id = ?"
    return Statement(sql, (match.id, match.message_id), guarded=True)


def mark_shown(match: Match) -> Statement:
    """Record that a card needs no edit for this version."""
    return Statement("UPDATE matches SET shown = ? WHERE id = ?", (match.version, match.id))


def drop_tokens(before: float) -> Statement:
    """Forget the tokens that have expired."""
    sql = "UPDATE matches SET token = NULL, token_at = NULL WHERE token_at < ?"
    return Statement(sql, (before,))
