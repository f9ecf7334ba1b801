"""The official game's results, and the imports that find them."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from model.imports import Import, Official
from model.rankings import OFFICIAL
from model.servers import Problem
from storage.database import Database, Statement, insert, marks, update

_ADD_PLAYER = """INSERT INTO official_players VALUES (?, ?, ?, 1, ?)
    ON CONFLICT (server_id, player_id) DO UPDATE SET name = excluded.name,
        dailies = official_players.dailies + 1,
        dailies_score = official_players.dailies_score + excluded.dailies_score"""


class Found(NamedTuple):
    """What a server's results add up to. The puzzles have their official numbers."""

    results: int
    players: int
    first: int | None
    last: int | None


async def scores(db: Database, server_id: int, player_id: int) -> dict[int, int]:
    """A player's scores in a server, by official number."""
    sql = "SELECT puzzle, score FROM official_results WHERE server_id = ? AND player_id = ?"
    return {row[0]: row[1] for row in await db.read(sql, server_id, player_id)}


async def counted(
    db: Database, server_id: int, results: Collection[Official]
) -> set[tuple[int, int]]:
    """The stored (player, puzzle) pairs among, and between, some results."""
    ids, puzzles = {r.player_id for r in results}, [r.puzzle for r in results]
    rows = await db.read(
        "SELECT player_id, puzzle FROM official_results "
        f"WHERE server_id = ? AND player_id IN ({marks(len(ids))}) AND puzzle BETWEEN ? AND ?",
        server_id,
        *ids,
        min(puzzles),
        max(puzzles),
    )
    return {(player_id, puzzle) for player_id, puzzle in rows}


def add(server_id: int, results: Collection[Official]) -> list[Statement]:
    """Store results, each of which conflicts with an earlier one for its player and puzzle."""
    add_result = "INSERT INTO official_results VALUES (?, ?, ?, ?, ?)"
    return [
        *(Statement(_ADD_PLAYER, (server_id, r.player_id, r.name, r.score)) for r in results),
        *(Statement(add_result, (server_id, r.player_id, *r[2:])) for r in results),
    ]


async def names(db: Database, server_id: int) -> dict[int, list[str]]:
    """The names that a server's players are known by, the latest first."""
    rows = await db.report(
        """SELECT player_id, name, 0 AS older FROM members WHERE server_id = ?
        UNION ALL SELECT player_id, name, 1 FROM official_players WHERE server_id = ?
        ORDER BY older""",
        server_id,
        server_id,
    )
    known = defaultdict(list)
    for player_id, name, _ in rows:
        known[player_id].append(name)
    return dict(known)


async def name(db: Database, server_id: int, player_id: int) -> str | None:
    """The name under which a player's results were counted, if any were."""
    sql = "SELECT name FROM official_players WHERE server_id = ? AND player_id = ?"
    rows = await db.read(sql, server_id, player_id)
    return rows[0][0] if rows else None


async def found(db: Database, server_id: int) -> Found:
    """A server's results, summed up from each player's totals."""
    own = "FROM official_results g WHERE g.server_id = m.server_id AND g.player_id = m.player_id"
    (row,) = await db.report(
        f"""SELECT COALESCE(SUM(dailies), 0), COUNT(*),
            MIN((SELECT MIN(puzzle) {own})), MAX((SELECT MAX(puzzle) {own}))
        FROM official_players m WHERE server_id = ?""",
        server_id,
    )
    return Found(*row)


def forget(server_id: int) -> list[Statement]:
    """Remove a server's results, their seasons, and its import."""
    return [
        Statement("DELETE FROM imports WHERE id = ?", (server_id,)),
        Statement("DELETE FROM official_players WHERE server_id = ?", (server_id,)),
        *(
            Statement(
                f"DELETE FROM {table} WHERE server_id = ? AND language = ?", (server_id, OFFICIAL)
            )
            for table in ("medals", "seasons")
        ),
        Statement("DELETE FROM outbox WHERE subject = ? AND series = ?", (server_id, OFFICIAL)),
    ]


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
