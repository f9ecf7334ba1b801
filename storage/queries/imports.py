"""The reading of a channel for results, and what it has found."""

from typing import Any, NamedTuple

from model.imports import Bookmark, Import
from model.servers import Problem
from storage.database import Database, Statement, insert, update


class Found(NamedTuple):
    """What some claims add up to."""

    results: int
    players: int
    first: int | None
    last: int | None


async def found(db: Database, server_id: int, series: str, channel_id: int | None) -> Found:
    """The results that were read from a channel, or from anywhere."""
    where, args = ("AND channel_id = ?", [channel_id]) if channel_id else ("", [])
    (row,) = await db.report(
        server_id,
        f"""SELECT COUNT(*), COUNT(DISTINCT player_id), MIN(puzzle), MAX(puzzle) FROM (
            SELECT DISTINCT player_id, puzzle FROM claims
            WHERE server_id = ? AND series = ? AND player_id <> 0 AND struck = 0 {where}
        ) AS slots""",
        *(server_id, series, *args),
    )
    return Found(*row)


async def assumed(db: Database, job: Import) -> dict[str, int]:
    """How many days of its channel an import had to assume, in each time zone."""
    sql = """SELECT zone, COUNT(DISTINCT puzzle) FROM activity_recaps
        WHERE server_id = ? AND channel_id = ? AND assumed = 1 GROUP BY zone ORDER BY zone"""
    return {row[0]: row[1] for row in await db.read(sql, job.server_id, job.channel_id)}


def forget(server_id: int) -> list[Statement]:
    """Remove a server's import, and all that it has learnt of recaps and names."""
    return [
        Statement("DELETE FROM imports WHERE id = ?", (server_id,)),
        Statement("DELETE FROM activity_recaps WHERE server_id = ?", (server_id,)),
        Statement("DELETE FROM aliases WHERE server_id = ?", (server_id,)),
    ]


async def get_import(db: Database, server_id: int) -> Import | None:
    """A server's import."""
    sql = f"SELECT {', '.join(Import._fields[1:])} FROM imports WHERE id = ?"
    for row in await db.read(sql, server_id):
        flags: list[Any] = [bool(each) for each in row[1:6]]
        return Import(server_id, row[0], *flags, *row[6:])
    return None


def save_import(old: Import | None, new: Import) -> Statement:
    """Store a new import, or the changes to one that must not have changed since it was read."""
    columns = dict(zip(Import._fields[1:-1], new[1:-1], strict=True))
    if old:
        changed = {name: value for name, value in columns.items() if getattr(old, name) != value}
        return update("imports", old.server_id, old.version, changed)
    return insert("imports", {"id": new.server_id, "version": 0} | columns)


def note_problem(state: Import, problem: Problem) -> Statement:
    """Record why a channel cannot be read, unless another has since been chosen."""
    sql = "UPDATE imports SET problem = ?, version = version + 1 WHERE id = ? AND channel_id = ?"
    return Statement(sql, (problem, state.server_id, state.channel_id))


def set_token(server_id: int, token: str, now: float) -> Statement:
    """Record the token of the message that shows an import's progress."""
    return Statement(
        "UPDATE imports SET token = ?, token_at = ? WHERE id = ?", (token, now, server_id)
    )


async def bookmarks(db: Database, server_id: int) -> dict[int, int]:
    """The last message that was read in each channel or post."""
    sql = "SELECT channel_id, message_id FROM bookmarks WHERE server_id = ?"
    return {row[0]: row[1] for row in await db.read(sql, server_id)}


def mark(server_id: int, bookmark: Bookmark) -> Statement:
    """Record one."""
    moved = "(server_id, channel_id) DO UPDATE SET message_id = excluded.message_id"
    return insert("bookmarks", {"server_id": server_id} | bookmark._asdict(), moved)


def rewind(server_id: int) -> list[Statement]:
    """Have the reading begin at the first message."""
    return [
        Statement(f"DELETE FROM {table} WHERE server_id = ?", (server_id,))
        for table in ("bookmarks", "unplaced_names")
    ]
