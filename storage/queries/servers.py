"""Servers' settings, the players they hide, and their recaps."""

from typing import Any, NamedTuple

from storage.database import Database, Statement, insert

DEFAULT_RECAP_MINUTE = 9 * 60


class Server(NamedTuple):
    """A server's settings. The recap is running while `recap_at` is set."""

    id: int
    timezone: str | None = None
    recap_channel: int | None = None
    recap_minute: int = DEFAULT_RECAP_MINUTE
    recap_at: float | None = None
    recap_problem: str | None = None


class Recap(NamedTuple):
    """One day's post in one server."""

    server_id: int
    puzzle: int
    channel_id: int
    message_id: int | None
    due_at: float | None


async def _find(db: Database, where: str, *args: Any) -> list[Server]:
    rows = await db.read(f"SELECT {', '.join(Server._fields)} FROM servers WHERE {where}", *args)
    return [Server(*row) for row in rows]


async def get(db: Database, server_id: int) -> Server:
    """A server's settings, or the defaults."""
    return next(iter(await _find(db, "id = ?", server_id)), Server(server_id))


async def configured(db: Database) -> list[int]:
    """The servers that have settings."""
    return [server_id for (server_id,) in await db.report("SELECT id FROM servers")]


def save(old: Server, new: Server) -> Statement:
    """Store a server's settings, overwriting only those that changed."""
    changed = [name for name in Server._fields if getattr(old, name) != getattr(new, name)]
    changes = ", ".join(f"{name} = excluded.{name}" for name in changed)
    action = f"DO UPDATE SET {changes}" if changed else "DO NOTHING"
    return insert("servers", new._asdict(), f"(id) {action}")


def forget(server_id: int) -> list[Statement]:
    """Remove a server's settings, recaps and list of members."""
    return [
        Statement("DELETE FROM servers WHERE id = ?", (server_id,)),
        Statement("DELETE FROM members WHERE server_id = ?", (server_id,)),
    ]


async def hidden(db: Database, server_id: int) -> list[int]:
    """The players whom a server hides."""
    sql = "SELECT player_id FROM hidden_players WHERE server_id = ? ORDER BY player_id"
    return [player_id for (player_id,) in await db.read(sql, server_id)]


def hide(server_id: int, player_id: int) -> Statement:
    """Leave a player out of a server's rankings and recaps."""
    return insert("hidden_players", {"server_id": server_id, "player_id": player_id}, "DO NOTHING")


def unhide(server_id: int, player_id: int) -> Statement:
    """Undo `hide`."""
    sql = "DELETE FROM hidden_players WHERE server_id = ? AND player_id = ?"
    return Statement(sql, (server_id, player_id))


async def wanting_recap(db: Database, now: float) -> list[Server]:
    """The servers whose recap time has come."""
    return await _find(db, "recap_at <= ?", now)


def queue_recap(server: Server, puzzle: int, now: float, next_at: float) -> list[Statement]:
    """Make a recap due, in place of any older one that was never posted."""
    return [
        Statement(
            "UPDATE servers SET recap_at = ? WHERE id = ? AND recap_at = ?",
            (next_at, server.id, server.recap_at),
            guarded=True,
        ),
        Statement(
            "DELETE FROM recaps WHERE server_id = ? AND puzzle < ? "
            "AND (message_id IS NULL OR (due_at IS NULL AND puzzle < ?))",
            (server.id, puzzle, puzzle - 3),
        ),
        Statement(
            "INSERT INTO recaps (server_id, puzzle, channel_id, due_at) VALUES (?, ?, ?, ?) "
            "ON CONFLICT DO NOTHING",
            (server.id, puzzle, server.recap_channel, now),
        ),
    ]


def drop_unposted_recaps(server_id: int) -> Statement:
    """Cancel what a server has not yet been sent."""
    return Statement("DELETE FROM recaps WHERE server_id = ? AND message_id IS NULL", (server_id,))


async def next_recap(db: Database, now: float) -> Recap | None:
    """The recap that has been due for longest."""
    rows = await db.read(
        f"SELECT {', '.join(Recap._fields)} FROM recaps WHERE due_at <= ? ORDER BY due_at LIMIT 1",
        now,
    )
    return Recap(*rows[0]) if rows else None


def move_recap(recap: Recap, message_id: int | None, due_at: float | None) -> Statement:
    """Set a recap's message and when it is next due, unless someone else has since done so."""
    return Statement(
        "UPDATE recaps SET message_id = ?, due_at = ? "
        "WHERE server_id = ? AND puzzle = ? AND due_at = ?",
        (message_id, due_at, recap.server_id, recap.puzzle, recap.due_at),
        guarded=True,
    )


def halt_recaps(recap: Recap, problem: str) -> Statement:
    """Stop posting to a channel that was lost, and keep the reason for its admins."""
    return Statement(
        "UPDATE servers SET recap_at = NULL, recap_problem = ? WHERE id = ? AND recap_channel = ?",
        (problem, recap.server_id, recap.channel_id),
    )
