"""The reading of channels for results, and what it has found."""

from collections.abc import Collection
from typing import Any, NamedTuple

from engine.dailies.games import GAMES
from model.imports import Bookmark, Import
from model.servers import Problem
from storage.database import Database, Statement, insert, marks

_KEY = "server_id = ? AND channel_id = ?"


class Found(NamedTuple):
    """What some claims add up to. `games` has the number of results in each, the most first."""

    games: dict[str, int]
    players: int
    first: int | None
    last: int | None


async def found(db: Database, server_id: int, channel_id: int | None) -> Found:
    """The pasted results that were read from a channel, or from anywhere."""
    where, args = ("AND channel_id = ?", [channel_id]) if channel_id else ("", [])
    *games, (_, _, *whole) = await db.report(
        server_id,
        f"""WITH slots AS MATERIALIZED (
            SELECT DISTINCT series, player_id, puzzle FROM claims
            WHERE server_id = ? AND series IN {tuple(GAMES)}
            AND player_id <> 0 AND struck = 0 {where}
        ) SELECT series, COUNT(*), 0, 0, 0 FROM slots GROUP BY series
        UNION ALL SELECT '', 0, COUNT(DISTINCT player_id), MIN(puzzle), MAX(puzzle) FROM slots
        ORDER BY 2 DESC, 1""",
        *(server_id, *args),
    )
    return Found({row[0]: row[1] for row in games}, *whole)


async def assumed(db: Database, job: Import) -> dict[str, int]:
    """How many days of its channel an import had to assume, in each time zone."""
    sql = f"""SELECT zone, COUNT(DISTINCT puzzle) FROM activity_recaps
        WHERE {_KEY} AND assumed = 1 GROUP BY zone ORDER BY zone"""
    return {row[0]: row[1] for row in await db.read(sql, *job[:2])}


def forget(server_id: int) -> list[Statement]:
    """Remove a server's imports, and all that they have learnt of recaps and names."""
    return [
        Statement(f"DELETE FROM {table} WHERE server_id = ?", (server_id,))
        for table in ("imports", "activity_recaps", "aliases")
    ]


async def _find(db: Database, where: str, *args: Any) -> list[Import]:
    sql = f"SELECT {', '.join(Import._fields)} FROM imports WHERE {where} ORDER BY began_at, 2"
    return [_import(*row) for row in await db.read(sql, *args)]


def _import(server_id: int, channel_id: int, *rest: Any) -> Import:
    flags: list[Any] = [bool(each) for each in rest[:5]]
    return Import(server_id, channel_id, *flags, *rest[5:])


async def of_server(db: Database, server_id: int) -> list[Import]:
    """A server's imports, the one that was last begun last."""
    return await _find(db, "server_id = ?", server_id)


async def get(db: Database, server_id: int, channel_id: int) -> Import | None:
    """The import of a channel."""
    return next(iter(await _find(db, _KEY, server_id, channel_id)), None)


async def covering(db: Database, places: Collection[int]) -> list[Import]:
    """The imports of some channels, and of the forums that some are known posts of."""
    wanted = marks(len(places))
    where = f"""channel_id IN (
        SELECT channel_id FROM imports WHERE channel_id IN ({wanted})
        UNION SELECT channel_id FROM bookmarks WHERE place_id IN ({wanted})
    )"""
    return await _find(db, where, *places, *places)


def save(old: Import | None, new: Import) -> Statement:
    """Store a new import, or the changes to one that must not have changed since it was read."""
    if not old:
        return insert("imports", new._asdict())
    changed = {
        n: now for n, was, now in zip(Import._fields[:-1], old, new, strict=False) if was != now
    }
    changes = "".join(f"{name} = ?, " for name in changed)
    return Statement(
        f"UPDATE imports SET {changes}version = version + 1 WHERE {_KEY} AND version = ?",
        (*changed.values(), *old[:2], old.version),
        guarded=True,
    )


def drop(job: Import) -> Statement:
    """Remove an import, and keep what it found."""
    return Statement(f"DELETE FROM imports WHERE {_KEY}", job[:2])


def note_problem(job: Import, problem: Problem) -> Statement:
    """Record why a channel cannot be read."""
    sql = f"UPDATE imports SET problem = ?, version = version + 1 WHERE {_KEY}"
    return Statement(sql, (problem, *job[:2]))


def note_marking(job: Import, refused: bool) -> Statement:
    """Record whether Discord refuses the bot's reactions there."""
    return Statement(f"UPDATE imports SET cannot_mark = ? WHERE {_KEY}", (refused, *job[:2]))


def set_token(job: Import, token: str, now: float) -> list[Statement]:
    """Record the token of the message that shows an import's progress, and no longer another's."""
    others = "UPDATE imports SET token = NULL, token_at = NULL WHERE server_id = ?"
    own = f"UPDATE imports SET token = ?, token_at = ? WHERE {_KEY}"
    return [Statement(others, (job.server_id,)), Statement(own, (token, now, *job[:2]))]


async def bookmarks(db: Database, job: Import) -> dict[int, int]:
    """The last message that was read in the channel, or in each post of the forum."""
    sql = f"SELECT place_id, message_id FROM bookmarks WHERE {_KEY}"
    return {row[0]: row[1] for row in await db.read(sql, *job[:2])}


def move_bookmark(job: Import, bookmark: Bookmark) -> Statement:
    """Record one."""
    row = {"server_id": job.server_id, "channel_id": job.channel_id} | bookmark._asdict()
    moved = "(server_id, channel_id, place_id) DO UPDATE SET message_id = excluded.message_id"
    return insert("bookmarks", row, moved)


def rewind(job: Import) -> list[Statement]:
    """Have the reading begin at the first message."""
    return [
        Statement(f"DELETE FROM {table} WHERE {_KEY}", job[:2])
        for table in ("bookmarks", "unplaced_names")
    ]
