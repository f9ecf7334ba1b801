"""The reading of a channel for results, and the names that it goes by."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from model.imports import Import
from model.servers import Problem
from storage.database import Database, Statement, insert, update
from storage.queries.rankings import BY_SCORE


class Found(NamedTuple):
    """What a server's results add up to."""

    results: int
    players: int
    first: int | None
    last: int | None


async def names(db: Database, server_id: int) -> dict[int, list[str]]:
    """The names that a server's players are known by, the latest first."""
    rows = await db.report(
        server_id,
        """SELECT player_id, name, 0 AS older FROM members WHERE server_id = ?
        UNION ALL SELECT player_id, name, 1 FROM entrants WHERE server_id = ? AND lapses = 0
        ORDER BY older""",
        server_id,
        server_id,
    )
    known = defaultdict(list)
    for player_id, name, _ in rows:
        known[player_id].append(name)
    return dict(known)


async def found(db: Database, server_id: int, series: str) -> Found:
    """A server's results in a series, summed up from each player's totals."""
    own = f"FROM results r WHERE r.server_id = ? AND r.series = ? AND {BY_SCORE}"
    (row,) = await db.report(
        server_id,
        f"""SELECT COALESCE(SUM(played), 0), COUNT(*), (SELECT MIN(puzzle) {own}),
            (SELECT MAX(puzzle) {own}) FROM entrants WHERE server_id = ? AND series = ?""",
        *(server_id, series) * 3,
    )
    return Found(*row)


def forget(server_id: int) -> Statement:
    """Remove a server's import."""
    return Statement("DELETE FROM imports WHERE id = ?", (server_id,))


async def get_import(db: Database, server_id: int) -> Import | None:
    """A server's import."""
    sql = f"SELECT {', '.join(Import._fields[1:])} FROM imports WHERE id = ?"
    for channel_id, following, caught_up, noticed, *rest in await db.read(sql, server_id):
        return Import(server_id, channel_id, bool(following), bool(caught_up), bool(noticed), *rest)
    return None


def save_import(old: Import | None, new: Import) -> Statement:
    """Store a new import, or the changes to one that must not have changed since it was read."""
    columns = dict(zip(Import._fields[1:-1], new[1:-1], strict=True))
    if old:
        changed = {name: value for name, value in columns.items() if getattr(old, name) != value}
        return update("imports", old.server_id, old.version, changed)
    return insert("imports", {"id": new.server_id, "version": 0} | columns)


def halt_import(state: Import, problem: Problem) -> Statement:
    """Stop reading a channel, unless another has since been chosen."""
    sql = "UPDATE imports SET problem = ?, version = version + 1 WHERE id = ? AND channel_id = ?"
    return Statement(sql, (problem, state.server_id, state.channel_id))


def set_token(server_id: int, token: str, now: float) -> Statement:
    """Record the token of the message that shows an import's progress."""
    return Statement(
        "UPDATE imports SET token = ?, token_at = ? WHERE id = ?", (token, now, server_id)
    )


async def unplaced(db: Database, server_id: int, limit: int) -> list[str]:
    """Some of the names that an import could not place."""
    sql = "SELECT name FROM unplaced_names WHERE server_id = ? ORDER BY name LIMIT ?"
    return [name for (name,) in await db.read(sql, server_id, limit)]


def note_unplaced(server_id: int, names: Iterable[str]) -> list[Statement]:
    """Keep names for the import's report."""
    rows = ({"server_id": server_id, "name": name} for name in names)
    return [insert("unplaced_names", row, "DO NOTHING") for row in rows]


def clear_unplaced(server_id: int) -> Statement:
    """Forget those names."""
    return Statement("DELETE FROM unplaced_names WHERE server_id = ?", (server_id,))
