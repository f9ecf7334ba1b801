"""The names that a server's players go by, or once did."""

from collections import defaultdict
from collections.abc import Collection

from engine.official.naming import Sighting
from storage.database import Database, Statement, insert, marks

GIVEN = 0.0
"""The time of a name that an admin gave."""

_STORED = """SELECT server_id, player_id, name, 0 AS older FROM members WHERE {0}
    UNION SELECT server_id, player_id, name, 1 FROM entrants WHERE {0} AND lapses = 0
    UNION SELECT server_id, player_id, name, 2 FROM aliases WHERE {0}"""


async def in_server(db: Database, server_id: int) -> dict[int, list[str]]:
    """The names that a server's players are known by, the latest first."""
    sql = f"{_STORED.format('server_id = ?')} ORDER BY older"
    known = defaultdict(list)
    for _, player_id, name, _ in await db.report(server_id, sql, *[server_id] * 3):
        known[player_id].append(name)
    return dict(known)


async def of_player(db: Database, player_id: int) -> set[tuple[int, str]]:
    """Each (server, name) under which a player is known, or has been counted."""
    sql = f"""{_STORED.format("player_id = ?")}
        UNION SELECT server_id, player_id, name, 3 FROM claims WHERE player_id = ? AND name <> ''"""
    return {(row[0], row[2]) for row in await db.read(sql, *[player_id] * 4)}


async def around(
    db: Database, server_id: int, names: Collection[str], ids: Collection[int]
) -> set[Sighting]:
    """Every sighting of those who have had any of some names, and of some other players."""
    rows = await db.read(
        f"""SELECT at, name, player_id FROM aliases WHERE server_id = ? AND at > {GIVEN} AND (
            player_id IN ({marks(len(ids) + 1)}) OR player_id IN (
                SELECT player_id FROM aliases WHERE server_id = ? AND name IN ({marks(len(names))})
            )
        )""",
        *(server_id, 0, *ids, server_id, *names),
    )
    return {Sighting(*row) for row in rows}


async def pairs(db: Database, server_id: int, names: Collection[str]) -> set[tuple[str, int]]:
    """Each (name, player) that some names are known to make."""
    sql = f"""SELECT DISTINCT name, player_id FROM aliases
        WHERE server_id = ? AND name IN ({marks(len(names))})"""
    return {(row[0], row[1]) for row in await db.read(sql, server_id, *names)} if names else set()


async def seen_since(db: Database, player_id: int, at: float) -> bool:
    """Whether the Activity has said since a moment that someone was playing."""
    sql = "SELECT 1 FROM aliases WHERE player_id = ? AND at >= ? LIMIT 1"
    return bool(await db.read(sql, player_id, at))


def add(server_id: int, sighting: Sighting) -> Statement:
    """Store an alias."""
    return insert("aliases", {"server_id": server_id} | sighting._asdict(), "DO NOTHING")


def give(server_id: int, name: str, player_id: int) -> list[Statement]:
    """Record an admin's word on whose a name is, in place of any earlier one."""
    key = server_id, name
    return [
        Statement(f"DELETE FROM aliases WHERE server_id = ? AND name = ? AND at = {GIVEN}", key),
        Statement("DELETE FROM unplaced_names WHERE server_id = ? AND name = ?", key),
        add(server_id, Sighting(GIVEN, name, player_id)),
    ]


async def given(db: Database, server_id: int) -> dict[str, int]:
    """The player of each name that an admin has given."""
    sql = f"SELECT name, player_id FROM aliases WHERE server_id = ? AND at = {GIVEN} ORDER BY name"
    return {row[0]: row[1] for row in await db.read(sql, server_id)}


async def unplaced(db: Database, server_id: int, channel_id: int | None = None) -> dict[str, int]:
    """How many results await each name, the most first. Version 0.2 kept only the names."""
    where, args = ("AND channel_id = ?", [channel_id]) if channel_id else ("", [])
    rows = await db.read(
        f"""SELECT name, SUM(results) FROM (
            SELECT name, 0 AS results FROM unplaced_names WHERE server_id = ? {where}
            UNION ALL SELECT name, 1 FROM claims WHERE player_id = 0 AND server_id = ? {where}
        ) AS waiting GROUP BY name ORDER BY 2 DESC, name""",
        *(server_id, *args) * 2,
    )
    return {row[0]: row[1] for row in rows}


async def placed(db: Database, server_id: int) -> dict[str, int]:
    """The player of each name's latest result."""
    sql = """SELECT name, player_id, MAX(at) FROM claims WHERE server_id = ? AND name <> ''
        AND player_id <> 0 GROUP BY name, player_id ORDER BY name, 3"""
    return {row[0]: row[1] for row in await db.report(server_id, sql, server_id)}


def forget_unplaced(server_id: int, name: str) -> list[Statement]:
    """Remove a name that no one has been given, and its claims."""
    where = "server_id = ? AND name = ?"
    return [
        Statement(f"DELETE FROM claims WHERE player_id = 0 AND {where}", (server_id, name)),
        Statement(f"DELETE FROM unplaced_names WHERE {where}", (server_id, name)),
    ]
