"""Finished games, added up: a player's history, and a server's rankings."""

from typing import Any, NamedTuple

from engine.board import LOSS
from storage.database import Database

_RANKED_MEMBERS = """members m JOIN players p ON p.id = m.player_id
    WHERE m.server_id = ? AND m.seen_at >= ? AND p.public = 1 AND NOT EXISTS (
        SELECT 1 FROM hidden_players h WHERE h.server_id = m.server_id AND h.player_id = m.player_id
    )"""
_MEMBERS_DAILIES = (
    "games g WHERE g.player_id = m.player_id AND g.mode = 'daily' AND g.score IS NOT NULL"
)


class Group(NamedTuple):
    """The players whom a server ranks: those seen there since a time, and not hidden."""

    server_id: int
    seen_since: float


class Standing(NamedTuple):
    """One line of a ranking. `line` counts from 1 and, unlike `place`, is never shared."""

    player_id: int
    name: str
    value: float
    place: int
    line: int
    out_of: int


class History(NamedTuple):
    """A player's solo games."""

    dailies: dict[int, int]
    excused: set[int]
    practice: list[tuple[int, bool]]


async def history(db: Database, player_id: int) -> History:
    """Daily scores by puzzle, the puzzles that cannot break a streak, and (score, hinted) pairs."""
    rows = await db.read(
        """SELECT mode, puzzle, score, hint_turn FROM games
        WHERE player_id = ? AND mode IN ('daily', 'archive', 'practice')
        UNION ALL SELECT 'daily', puzzle, NULL, NULL FROM skipped_puzzles WHERE player_id = ?""",
        player_id,
        player_id,
    )
    found = History({}, set(), [])
    for mode, puzzle, score, hint_turn in rows:
        if mode == "daily" and score:
            found.dailies[puzzle] = score
        elif mode == "daily":
            found.excused.add(puzzle)
        elif score:
            found.practice.append((score, hint_turn is not None))
    return found


async def head_to_head(db: Database, player_id: int, rival_id: int) -> tuple[int, int, int]:
    """In how many races a player finished ahead of a rival, behind, and level."""
    rows = await db.read(
        """SELECT mine.place - theirs.place FROM racers mine
        JOIN racers theirs ON theirs.match_id = mine.match_id AND theirs.player_id = ?
        WHERE mine.player_id = ? AND mine.place IS NOT NULL""",
        rival_id,
        player_id,
    )
    gaps = [gap for (gap,) in rows]
    return sum(gap < 0 for gap in gaps), sum(gap > 0 for gap in gaps), gaps.count(0)


async def by_guesses(
    db: Database, group: Group, puzzle: int, lines: range, also: int = 0
) -> list[Standing]:
    """Some lines of the ranking on one puzzle, with the first and the line of `also`."""
    value = f"SELECT MIN(g.score) FROM {_MEMBERS_DAILIES} AND g.puzzle = ?"
    return await _rank(db, group, value, (puzzle,), "ASC", lines, also)


async def by_points(
    db: Database, group: Group, first: int, last: int, lines: range, also: int
) -> list[Standing]:
    """Likewise, by points over a range of puzzles."""
    value = f"SELECT SUM({LOSS} - g.score) FROM {_MEMBERS_DAILIES} AND g.puzzle BETWEEN ? AND ?"
    return await _rank(db, group, value, (first, last), "DESC", lines, also)


async def by_average(
    db: Database, group: Group, min_games: int, lines: range, also: int
) -> list[Standing]:
    """Likewise, by the average of all dailies."""
    value = (
        "CASE WHEN p.dailies >= ? THEN CAST(p.dailies_score AS DOUBLE PRECISION) / p.dailies END"
    )
    return await _rank(db, group, value, (min_games,), "ASC", lines, also)


async def _rank(
    db: Database,
    group: Group,
    value: str,
    args: tuple[Any, ...],
    order: str,
    lines: range,
    also: int,
) -> list[Standing]:
    rows = await db.report(
        f"""WITH scored AS MATERIALIZED (
            SELECT m.player_id, m.name, ({value}) AS value FROM {_RANKED_MEMBERS}
        ), ranked AS (
            SELECT player_id, name, value,
                RANK() OVER (ORDER BY value {order}) AS place,
                ROW_NUMBER() OVER (ORDER BY value {order}, player_id) AS line,
                COUNT(*) OVER () AS out_of
            FROM scored WHERE value IS NOT NULL
        )
        SELECT * FROM ranked WHERE line = 1 OR line BETWEEN ? AND ? OR player_id = ?
        ORDER BY line""",
        *args,
        *group,
        lines[0],
        lines[-1],
        also,
    )
    return [Standing(*row) for row in rows]


async def group_streak(db: Database, group: Group, puzzle: int) -> int:
    """For how many puzzles in a row, up to this one, someone in the group has won."""
    rows = await db.report(
        f"""WITH RECURSIVE streak (puzzle) AS (
            SELECT CAST(? AS INTEGER)
            UNION ALL
            SELECT streak.puzzle - 1 FROM streak WHERE EXISTS (
                SELECT 1 FROM {_RANKED_MEMBERS} AND EXISTS (
                    SELECT 1 FROM {_MEMBERS_DAILIES}
                    AND g.puzzle = streak.puzzle AND g.score < {LOSS}
                )
            )
        )
        SELECT COUNT(*) - 1 FROM streak""",
        puzzle,
        *group,
    )
    return int(rows[0][0])
