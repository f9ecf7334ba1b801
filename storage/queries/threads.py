"""The private thread of each puzzle that has been discussed."""

from model.servers import Day
from storage.database import Database, Statement

_DAY = "server_id = ? AND series = ? AND puzzle = ?"


async def get(db: Database, day: Day) -> int | None:
    """A puzzle's thread, if it has been made."""
    rows = await db.read(f"SELECT thread_id FROM threads WHERE {_DAY}", *day)
    return next((thread_id for (thread_id,) in rows), None)


def claim(day: Day, now: float, held_for: float) -> Statement:
    """Take on the making of a thread. It conflicts if there is one, or another is at it."""
    return Statement(
        """INSERT INTO threads VALUES (?, ?, ?, NULL, ?) ON CONFLICT (server_id, series, puzzle)
        DO UPDATE SET claimed_at = excluded.claimed_at
        WHERE threads.thread_id IS NULL AND ABS(excluded.claimed_at - threads.claimed_at) >= ?""",
        (*day, now, held_for),
        guarded=True,
    )


def settle(day: Day, thread_id: int) -> Statement:
    """Record the thread that was made."""
    return Statement(f"UPDATE threads SET thread_id = ? WHERE {_DAY}", (thread_id, *day))


def forget(day: Day, thread_id: int | None) -> Statement:
    """Drop a thread that is gone or, with none, a claim that came to nothing."""
    sql = f"DELETE FROM threads WHERE {_DAY} AND COALESCE(thread_id, 0) = CAST(? AS BIGINT)"
    return Statement(sql, (*day, thread_id or 0))
