"""A server's rankings, on a language's dailies or on the official game's results."""

from collections import Counter
from typing import Any, NamedTuple

from engine.board import LOSS
from engine.official import OFFSET
from model.players import Told
from model.rankings import ACTIVE, OFFICIAL, Group, Standing
from storage.database import Database

SHOWN = """COALESCE(p.public, 1) = 1 AND NOT EXISTS (
    SELECT 1 FROM hidden_players h WHERE h.server_id = m.server_id AND h.player_id = m.player_id
)"""
"""Whether the member `m`, whose settings are `p`, may be shown in their server."""

_MEMBERS = f"""members m JOIN players p ON p.id = m.player_id
    WHERE m.server_id = ? AND m.seen_at >= ? AND {SHOWN}"""


class _Source(NamedTuple):
    """SQL for the players `m`, for the scores `g` of one of them, and for their totals `t`."""

    players: str
    player_args: tuple[Any, ...]
    scores: str
    totals: str
    args: tuple[Any, ...]
    offset: int


def _source(group: Group) -> _Source:
    if group.language == OFFICIAL:
        own = "{0}.server_id = m.server_id AND {0}.player_id = m.player_id"
        return _Source(
            f"official_players m LEFT JOIN players p ON p.id = m.player_id "
            f"WHERE m.server_id = ? AND {SHOWN}",
            (group.server_id,),
            f"official_results g WHERE {own.format('g')}",
            f"official_players t WHERE {own.format('t')}",
            (),
            OFFSET,
        )
    return _Source(
        _MEMBERS,
        (group.server_id, group.at - ACTIVE),
        "games g WHERE g.player_id = m.player_id AND g.word_list = ? "
        "AND g.mode = 'daily' AND g.score IS NOT NULL",
        "totals t WHERE t.player_id = m.player_id AND t.language = ?",
        (group.language,),
        0,
    )


async def by_guesses(
    db: Database, group: Group, puzzle: int, lines: range, also: int = 0, *, boards: bool = False
) -> list[Standing]:
    """Some lines of the ranking on one puzzle, with the first and the line of `also`.

    With `boards`, it has only the players whose words others may see.
    """
    source = _source(group)
    if boards:
        willing = f" AND p.boards = 1 AND p.welcomed >= {Told.BOARDS:d}"
        source = source._replace(players=source.players + willing)
    value = f"SELECT MIN(g.score) FROM {source.scores} AND g.puzzle = ?"
    return await _rank(db, source, value, (puzzle + source.offset,), "ASC", lines, also)


async def by_points(
    db: Database, group: Group, puzzles: range, lines: range, also: int = 0
) -> list[Standing]:
    """Likewise, by points over a range of puzzles."""
    source = _source(group)
    value = f"SELECT SUM({LOSS} - g.score) FROM {source.scores} AND g.puzzle BETWEEN ? AND ?"
    ends = puzzles[0] + source.offset, puzzles[-1] + source.offset
    return await _rank(db, source, value, ends, "DESC", lines, also)


async def by_average(
    db: Database, group: Group, min_games: int, lines: range, also: int = 0
) -> list[Standing]:
    """Likewise, by the average of all dailies."""
    source = _source(group)
    mean = "CAST(t.dailies_score AS DOUBLE PRECISION) / t.dailies"
    value = f"SELECT {mean} FROM {source.totals} AND t.dailies >= ?"
    return await _rank(db, source, value, (min_games,), "ASC", lines, also)


async def tally(db: Database, group: Group, puzzle: int) -> Counter[int]:
    """How many players finished a puzzle on each score."""
    source = _source(group)
    rows = await db.report(
        f"""SELECT score, COUNT(*) FROM (
            SELECT (SELECT MIN(g.score) FROM {source.scores} AND g.puzzle = ?) AS score
            FROM {source.players}
        ) AS scored GROUP BY score""",
        *source.args,
        puzzle + source.offset,
        *source.player_args,
    )
    return Counter({score: players for score, players in rows if score})


async def playing(db: Database, group: Group, puzzle: int, limit: int) -> list[Standing]:
    """The first of those who are partway through a puzzle, by the guess that they are on."""
    turn = """SELECT 1 + (SELECT COUNT(*) FROM guesses w WHERE w.game_id = g.id) FROM games g
        WHERE g.player_id = m.player_id AND g.word_list = ? AND g.puzzle = ?
        AND g.mode = 'daily' AND g.score IS NULL"""
    return await _rank(db, _source(group), turn, (puzzle,), "DESC", range(1, limit + 1), 0)


async def _rank(
    db: Database,
    source: _Source,
    value: str,
    args: tuple[Any, ...],
    order: str,
    lines: range,
    also: int,
) -> list[Standing]:
    rows = await db.report(
        f"""WITH scored AS MATERIALIZED (
            SELECT m.player_id, m.name, ({value}) AS value FROM {source.players}
        ), ranked AS (
            SELECT player_id, name, value,
                RANK() OVER (ORDER BY value {order}) AS place,
                ROW_NUMBER() OVER (ORDER BY value {order}, player_id) AS line,
                COUNT(*) OVER () AS out_of
            FROM scored WHERE value IS NOT NULL
        )
        SELECT * FROM ranked WHERE line = 1 OR line BETWEEN ? AND ? OR player_id = ?
        ORDER BY line""",
        *source.args,
        *args,
        *source.player_args,
        lines[0],
        lines[-1],
        also,
    )
    return [Standing(*row) for row in rows]
