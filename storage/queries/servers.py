"""Servers: their settings, the players they hide, and whether the bot is still wanted there."""

from model.servers import NO_SERVER, Problem, Server
from storage.database import Database, Statement, insert
from storage.queries import days

_DEFAULT_MINUTE = Server(0).recap_minute


async def get(db: Database, server_id: int) -> Server:
    """A server's settings, or the defaults."""
    sql = f"SELECT {', '.join(Server._fields)} FROM servers WHERE id = ?"
    rows = await db.read(sql, server_id)
    server = Server(*rows[0]) if rows else Server(server_id)
    return server._replace(discussion=bool(server.discussion))


async def ranking(db: Database, player_id: int, now: float) -> list[Server]:
    """The servers that rank a player, with only their languages and main games."""
    theirs = days.ranking(player_id, now)
    rows = await db.read(f"SELECT id, language, game FROM {theirs.sql} ORDER BY id", *theirs.args)
    return [Server(number, language=language, game=game) for number, language, game in rows]


def save(old: Server, new: Server) -> Statement:
    """Store a server's settings, overwriting only those that changed."""
    changed = [name for name in Server._fields if getattr(old, name) != getattr(new, name)]
    changes = ", ".join(f"{name} = excluded.{name}" for name in changed)
    action = f"DO UPDATE SET {changes}" if changed else "DO NOTHING"
    return insert("servers", new._asdict(), f"(id) {action}")


def halt(server: Server, setting: str, problem: Problem) -> Statement:
    """Stop what a setting such as `recap_channel` turned on, unless it has since been changed."""
    feature = setting.partition("_")[0]
    sql = f"UPDATE servers SET {feature}_problem = ? WHERE id = ? AND {setting} = ?"
    return Statement(sql, (problem, server.id, getattr(server, setting)))


def see(server_id: int, now: float) -> Statement:
    """Record that the bot was used in a server."""
    row = {"id": server_id, "recap_minute": _DEFAULT_MINUTE, "seen_at": now}
    return insert("servers", row, "(id) DO UPDATE SET seen_at = excluded.seen_at")


async def presence(db: Database) -> list[tuple[int, bool, float]]:
    """Each server with data, whether the bot was last known to be in it, and when it was seen."""
    rows = await db.report(NO_SERVER, "SELECT id, joined, seen_at FROM servers")
    return [(server_id, bool(joined), seen_at) for server_id, joined, seen_at in rows]


def leave(server_id: int, now: float) -> Statement:
    """Record that the bot is not in a server, and count from now how long that lasts."""
    return Statement("UPDATE servers SET joined = 0, seen_at = ? WHERE id = ?", (now, server_id))


def rejoin(server_id: int) -> Statement:
    """Record that the bot is back."""
    return Statement("UPDATE servers SET joined = 1 WHERE id = ?", (server_id,))


async def has_the_bot(db: Database, server_id: int) -> bool:
    """Whether the bot was last known to be in a server."""
    return bool(await db.read("SELECT 1 FROM servers WHERE id = ? AND joined = 1", server_id))


def forget(server_id: int, seen_at: float) -> list[Statement]:
    """Remove all that belongs to a server, unless it has just been seen again.

    Its matches stay with their players' games, each in a channel that does not exist.
    """
    gone = "DELETE FROM servers WHERE id = ? AND seen_at = ? AND joined = 0"
    subjects = "SELECT CAST(? AS BIGINT) UNION SELECT id FROM matches WHERE server_id = ?"
    nowhere = "server_id = 0, channel_id = id, clue = NULL"
    return [
        Statement(gone, (server_id, seen_at), guarded=True),
        Statement(f"DELETE FROM cards WHERE subject IN ({subjects})", (server_id, server_id)),
        Statement(f"UPDATE matches SET {nowhere} WHERE server_id = ?", (server_id,)),
        Statement("DELETE FROM members WHERE server_id = ?", (server_id,)),
        Statement("DELETE FROM outbox WHERE subject = ? AND kind <> 'reminder'", (server_id,)),
    ]


async def hidden(db: Database, server_id: int) -> dict[int, str | None]:
    """The players whom a server hides, and their names."""
    rows = await db.read(
        """SELECT h.player_id, COALESCE(m.name, h.name) FROM hidden_players h
        LEFT JOIN members m ON m.server_id = h.server_id AND m.player_id = h.player_id
        WHERE h.server_id = ? ORDER BY h.player_id""",
        server_id,
    )
    return {row[0]: row[1] for row in rows}


async def tombstones(db: Database, server_id: int) -> set[str]:
    """What stands for those whom a server hid when they deleted their data."""
    rows = await db.read("SELECT digest FROM tombstones WHERE server_id = ?", server_id)
    return {digest for (digest,) in rows}


async def hiding(db: Database, player_id: int) -> list[int]:
    """The servers that hide a player."""
    sql = "SELECT server_id FROM hidden_players WHERE player_id = ?"
    return [server_id for (server_id,) in await db.read(sql, player_id)]


def hide(server_id: int, player_id: int, name: str) -> Statement:
    """Leave a player out of all that a server shows."""
    row = {"server_id": server_id, "player_id": player_id, "name": name}
    return insert("hidden_players", row, "DO NOTHING")


def hide_again(player_id: int, tombstone: str) -> Statement:
    """Hide a player who was hidden when they deleted their data."""
    return Statement(
        "INSERT INTO hidden_players (server_id, player_id) SELECT server_id, CAST(? AS BIGINT) "
        "FROM tombstones WHERE digest = ? ON CONFLICT DO NOTHING",
        (player_id, tombstone),
    )


def unhide(server_id: int, player_id: int) -> Statement:
    """Undo `hide`."""
    sql = "DELETE FROM hidden_players WHERE server_id = ? AND player_id = ?"
    return Statement(sql, (server_id, player_id))
