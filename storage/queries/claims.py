"""A server's claims, and the Activity's recaps that some of them come from."""

from collections.abc import Collection
from typing import Any

from engine.official.dating import Clues
from model.claims import Basis, Claim, DatedRecap, Extent
from storage.database import Database, Statement, insert, marks
from storage.queries import results
from storage.queries.rankings import OF_PLAYER

_KEY = " AND ".join(f"{name} = ?" for name in Claim._fields[:6])


async def revision(db: Database, server_id: int) -> int:
    """How often a server's claims and aliases have changed. Read it before them."""
    rows = await db.read("SELECT revision FROM servers WHERE id = ?", server_id)
    return int(rows[0][0]) if rows else 0


def revise(server_id: int, revision: int) -> Statement:
    """Make a write conflict if they have changed since."""
    sql = "UPDATE servers SET revision = revision + 1 WHERE id = ? AND revision = ?"
    return Statement(sql, (server_id, revision), guarded=True)


def _claim(*row: Any) -> Claim:
    return Claim(*row)._replace(basis=Basis(row[8]), hard=bool(row[9]), struck=bool(row[10]))


async def _find(db: Database, server_id: int, where: str, *args: Any) -> list[Claim]:
    sql = f"SELECT {', '.join(Claim._fields)} FROM claims WHERE server_id = ? AND {where}"
    return [_claim(*row) for row in await db.read(sql, server_id, *args)]


async def in_messages(db: Database, server_id: int, ids: Collection[int]) -> list[Claim]:
    """The claims of some messages."""
    return await _find(db, server_id, f"message_id IN ({marks(len(ids))})", *ids)


async def named(db: Database, server_id: int, names: Collection[str]) -> list[Claim]:
    """The claims that have some plain names."""
    return await _find(db, server_id, f"name <> '' AND name IN ({marks(len(names))})", *names)


async def within(db: Database, server_id: int, extent: Extent) -> list[Claim]:
    """The claims on some slots."""
    where, args = results.in_extent(extent)
    return await _find(db, server_id, where, *args) if extent.players else []


async def stored(db: Database, server_id: int, series: str, puzzles: range) -> list[Claim]:
    """The claims with no message, on a range of puzzles."""
    where = "series = ? AND message_id = 0 AND puzzle BETWEEN ? AND ?"
    return await _find(db, server_id, where, series, puzzles[0], puzzles[-1])


async def struck(db: Database, player_id: int) -> list[tuple[int, str, int]]:
    """The (server, series, puzzle) of each result of a player's that an admin has struck."""
    sql = "SELECT DISTINCT server_id, series, puzzle FROM claims WHERE player_id = ? AND struck = 1"
    return [(row[0], row[1], row[2]) for row in await db.read(sql, player_id)]


async def latest(
    db: Database, server_id: int, player_id: int, lines: range
) -> list[tuple[str, int, int, bool]]:
    """Some of a player's (series, puzzle, score, struck) in a server, the latest first."""
    rows = await db.report(
        server_id,
        f"""SELECT series, puzzle, score, 0 FROM results WHERE server_id = ? AND {OF_PLAYER}
        UNION ALL SELECT series, puzzle, MAX(score), 1 FROM claims
        WHERE server_id = ? AND player_id = ? AND struck = 1 GROUP BY series, puzzle
        ORDER BY 2 DESC, 1 LIMIT ? OFFSET ?""",
        *(server_id, *[player_id] * 3, server_id, player_id),
        len(lines),
        lines.start,
    )
    return [(series, puzzle, score, bool(struck)) for series, puzzle, score, struck in rows]


def add(server_id: int, claim: Claim) -> Statement:
    """Store a claim."""
    return insert("claims", {"server_id": server_id} | claim._asdict())


def drop(server_id: int, claim: Claim) -> Statement:
    """Remove one."""
    return Statement(f"DELETE FROM claims WHERE server_id = ? AND {_KEY}", (server_id, *claim[:6]))


async def recaps(db: Database, server_id: int, channel_id: int) -> dict[int, DatedRecap]:
    """A channel's recaps by their messages, oldest first."""
    rows = await db.read(
        """SELECT message_id, at, streak, local_puzzle, support, zone, puzzle, assumed
        FROM activity_recaps WHERE server_id = ? AND channel_id = ? ORDER BY message_id""",
        server_id,
        channel_id,
    )
    found = {}
    for message_id, at, streak, local, support, zone, puzzle, assumed in rows:
        clues = Clues(at, streak, local, tuple(map(int, support.split())))
        found[message_id] = DatedRecap(message_id, channel_id, clues, zone, puzzle, bool(assumed))
    return found


def save_recap(server_id: int, recap: DatedRecap) -> Statement:
    """Store a recap, in place of what was known of it."""
    key = {"server_id": server_id, "message_id": recap.message_id}
    known = {
        "channel_id": recap.channel_id,
        "at": recap.clues.at,
        "streak": recap.clues.streak,
        "local_puzzle": recap.clues.local,
        "support": " ".join(map(str, recap.clues.support)),
        "zone": recap.zone,
        "puzzle": recap.puzzle,
        "assumed": recap.assumed,
    }
    changes = ", ".join(f"{name} = excluded.{name}" for name in known)
    return insert("activity_recaps", key | known, f"({', '.join(key)}) DO UPDATE SET {changes}")


async def last_recap(db: Database, server_id: int, player_id: int, since: int) -> int | None:
    """The puzzle of a channel's latest recap, if it has a player and is no older than a puzzle."""
    ((puzzle,),) = await db.read(
        """SELECT MAX(puzzle) FROM claims c
        WHERE player_id = ? AND server_id = ? AND puzzle >= ? AND message_id = (
            SELECT MAX(message_id) FROM activity_recaps r
            WHERE r.server_id = c.server_id AND r.channel_id = c.channel_id
        )""",
        player_id,
        server_id,
        since,
    )
    return None if puzzle is None else int(puzzle)
