"""A server's rankings, in any series. `lines` count from 0."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import partial
from typing import Any

from model.players import Told
from model.rankings import ACTIVE, Ranking, Standing
from model.servers import Day
from storage.database import Database, Row, marks

PRESENT = """NOT EXISTS (
        SELECT 1 FROM attendance a
        WHERE a.player_id = m.player_id AND a.server_id = m.server_id AND a.present = 0
    )"""
WELCOME = f"""NOT EXISTS (
        SELECT 1 FROM hidden_players h WHERE h.server_id = m.server_id AND h.player_id = m.player_id
    ) AND {PRESENT}"""
"""Whether the player of a row `m` is neither hidden in its server nor gone from it."""

SHOWN = f"""NOT EXISTS (SELECT 1 FROM players p WHERE p.id = m.player_id AND p.public = 0)
    AND {WELCOME}"""
"""Whether that server may show their results."""

MEMBER = (
    "SELECT n.name FROM members n WHERE n.server_id = m.server_id AND n.player_id = m.player_id"
)
NAME = f"COALESCE(({MEMBER}), m.name)"
"""What they are called there: as when they last used the bot in it, or else in their row."""

ENTRANT = """entrants m WHERE m.listed = 1
    AND (m.server_id, m.series, m.player_id) = (r.server_id, r.series, r.player_id)"""
"""The listed entrant `m` of a result `r`."""

OF_PLAYER = """player_id = ? AND server_id IN (SELECT server_id FROM entrants WHERE player_id = ?)
    AND series IN (SELECT series FROM entrants WHERE player_id = ?)"""
"""One player's results or months. With one IN for all three, SQLite reads the whole server's."""
BY_SCORE = "r.score >= 0"
"""Lets a query use the index of results by puzzle and score."""

# Subqueries rather than joins, so that no plan can begin with all of a server's players.
ON_DAY = f"""results r WHERE r.server_id = ? AND r.series = ? AND r.puzzle = ?
    AND (SELECT 1 FROM {ENTRANT}) IS NOT NULL"""
_WITH_BOARDS = f"""{ON_DAY}
    AND (SELECT boards = 1 AND welcomed >= {Told.BOARDS:d} FROM players WHERE id = r.player_id)"""
_ENTRANTS = "entrants m WHERE m.server_id = ? AND m.series = ? AND m.listed = 1"
_PLAIN = "0 AS played, 0 AS away"
POINTS = """(
    SELECT CASE WHEN MAX(COALESCE(r.ranked_until, ?)) >= ? THEN SUM(r.points) END FROM results r
    WHERE (r.server_id, r.series, r.player_id) = (m.server_id, m.series, m.player_id)
    AND r.puzzle BETWEEN ? AND ?
)"""
"""The points of an entrant `m` over a `span`, or NULL if it does not rank them."""
_OPEN_DAILY = "g.mode = 'daily' AND g.state = 'open'"


async def is_shown(db: Database, server_id: int, player_id: int) -> bool:
    """Whether a server may show a player."""
    row = "SELECT CAST(? AS BIGINT) AS server_id, CAST(? AS BIGINT) AS player_id"
    return bool(await db.read(f"SELECT 1 FROM ({row}) AS m WHERE {SHOWN}", server_id, player_id))


async def tally(db: Database, day: Day) -> Counter[int]:
    """How many players finished a puzzle on each score."""
    sql = "SELECT score, players FROM tallies WHERE server_id = ? AND series = ? AND puzzle = ?"
    return _counter(await db.read(sql, *day))


async def played_on(db: Database, day: Day, among: Collection[str]) -> list[str]:
    """Those of some other series that have results on a day, the one with most first."""
    sql = f"""SELECT series FROM tallies WHERE server_id = ? AND series IN ({marks(len(among))})
        AND puzzle = ? AND players > 0 GROUP BY series ORDER BY SUM(players) DESC, series"""
    rows = await db.read(sql, day.server_id, *among, day.puzzle)
    return [series for (series,) in rows if series != day.series]


def _counter(rows: Iterable[Row]) -> Counter[int]:
    return Counter({row[0]: row[1] for row in rows})


async def by_score(
    db: Database, day: Day, lines: range, also: int = 0, *, boards: bool = False
) -> Ranking:
    """Some lines of the ranking on one puzzle, and that of `also`.

    With `boards`, it has only the players whose words others may see, whom it has to count.
    """
    slowly, found = partial(db.report, day.server_id), _WITH_BOARDS if boards else ON_DAY
    sql = f"SELECT r.player_id, (SELECT {NAME} FROM {ENTRANT}), r.score, r.squares FROM {found}"
    page = f"{sql} AND {BY_SCORE} ORDER BY r.score, r.player_id LIMIT ? OFFSET ?"
    read = slowly if lines.start else db.read
    rows = await read(page, *day, len(lines), lines.start) if lines else []
    own = await db.read(f"{sql} AND r.player_id = ?", *day, also) if also else []
    counting = f"SELECT r.score, COUNT(*) FROM {found} AND {BY_SCORE} GROUP BY r.score"
    scores = _counter(await slowly(counting, *day)) if boards else await tally(db, day)

    def standing(row: Row) -> Standing:
        ahead = sum(players for score, players in scores.items() if score < row[2])
        return Standing(row[0], row[1], row[2], 1 + ahead, row[3])

    return Ranking(list(map(standing, rows)), scores.total(), next(map(standing, own), None))


async def board_line(db: Database, day: Day, player_id: int) -> int | None:
    """A player's line among those whose words others may see, if they are one."""
    own = f"SELECT r.score FROM {_WITH_BOARDS} AND r.player_id = ?"
    for (score,) in await db.read(own, *day, player_id):
        ahead = f"""SELECT COUNT(*) FROM {_WITH_BOARDS} AND {BY_SCORE}
            AND (r.score, r.player_id) < (CAST(? AS INTEGER), CAST(? AS BIGINT))"""
        return int((await db.report(day.server_id, ahead, *day, score, player_id))[0][0])
    return None


async def by_points(
    db: Database, server_id: int, series: str, puzzles: range, lines: range, also: int = 0
) -> Ranking:
    """Likewise, by points over a range of puzzles."""
    args = *span(puzzles), server_id, series
    scored = f"{_PLAIN}, {POINTS} AS value FROM {_ENTRANTS}"
    return await _rank(db, server_id, scored, args, "DESC", lines, also)


async def together(
    db: Database, server_id: int, puzzles: range | None, lines: range, also: int = 0
) -> Ranking:
    """Likewise, by the points of every series, over a range of puzzles or over all."""
    points, args = (POINTS, span(puzzles)) if puzzles else ("m.points", ())
    played = "0" if puzzles else "CAST(SUM(played) AS BIGINT)"
    scored = f"""m.played, 0 AS away, m.value FROM (
        SELECT player_id, MAX(name) AS name, {played} AS played,
            CAST(SUM({points}) AS BIGINT) AS value
        FROM entrants m WHERE m.server_id = ? AND m.listed = 1 AND m.played > 0 GROUP BY player_id
    ) AS m"""
    return await _rank(db, server_id, scored, (*args, server_id), "DESC", lines, also)


def span(puzzles: range) -> tuple[int, ...]:
    """The arguments of POINTS."""
    return puzzles[-1], puzzles[-1], puzzles[0], puzzles[-1]


async def latest_puzzle(db: Database, server_id: int, series: str) -> int | None:
    """The last puzzle on which a listed player has a result."""
    sql = """SELECT puzzle FROM tallies WHERE server_id = ? AND series = ? AND players > 0
        ORDER BY puzzle DESC LIMIT 1"""
    return next((puzzle for (puzzle,) in await db.read(sql, server_id, series)), None)


async def by_average(
    db: Database, since: Day, least: int, now: float, lines: range, also: int = 0
) -> Ranking:
    """Likewise, by the average score of those who have played enough and have not lapsed.

    Those with no result `since` a day are away.
    """
    scored = f"""m.played, COALESCE((
            SELECT 0 FROM results r WHERE r.puzzle >= ?
            AND (r.server_id, r.series, r.player_id) = (m.server_id, m.series, m.player_id) LIMIT 1
        ), 1) AS away, CAST(m.total AS DOUBLE PRECISION) / m.played AS value FROM {_ENTRANTS}
        AND m.played >= ? AND (m.lapses = 0 OR EXISTS ({MEMBER} AND n.seen_at >= ?))"""
    args = since.puzzle, since.server_id, since.series, least, now - ACTIVE
    return await _rank(db, since.server_id, scored, args, "ASC", lines, also)


async def playing(db: Database, day: Day, now: float, lines: range) -> Ranking:
    """Those who are partway through a puzzle in the bot, by the guess that they are on.

    It goes through the server's members or through every open daily, whichever are fewer.
    """
    fewer_games = f"""SELECT 1 FROM members WHERE server_id = ?
        LIMIT 1 OFFSET (SELECT COUNT(*) FROM games g WHERE {_OPEN_DAILY})"""
    turn = "1 + (SELECT COUNT(*) FROM guesses w WHERE w.game_id = g.id)"
    game = "g.word_list = ? AND g.puzzle = ?"
    if await db.read(fewer_games, day.server_id):
        turns = f"""{_PLAIN}, m.value FROM (
            SELECT g.player_id, '' AS name, (
                SELECT {turn} FROM members m WHERE m.server_id = ? AND m.seen_at >= ?
                AND m.player_id = g.player_id AND {SHOWN}
            ) AS value FROM games g WHERE {_OPEN_DAILY} AND {game}
        ) AS m"""
        args = day.server_id, now - ACTIVE, day.series, day.puzzle
        return await _rank(db, day.server_id, turns, args, "DESC", lines)
    turns = f"""{_PLAIN}, (
        SELECT {turn} FROM games g WHERE g.player_id = m.player_id AND {game}
        AND g.mode = 'daily' AND g.score IS NULL AND {SHOWN}
    ) AS value FROM members m WHERE m.server_id = ? AND m.seen_at >= ?"""
    return await _rank(
        db, day.server_id, turns, (*day[1:], day.server_id, now - ACTIVE), "DESC", lines
    )


async def _rank(
    db: Database,
    server_id: int,
    scored: str,
    args: tuple[Any, ...],
    order: str,
    lines: range,
    also: int = 0,
) -> Ranking:
    """Rank the rows `m` by their `value`. The first line is always read, for the total."""
    rows = await db.report(
        server_id,
        f"""WITH scored AS MATERIALIZED (SELECT m.player_id, m.name, {scored}), ranked AS (
            SELECT player_id, name, value, played, away,
                RANK() OVER (ORDER BY away, value {order}) AS place,
                ROW_NUMBER() OVER (ORDER BY away, value {order}, player_id) - 1 AS line,
                COUNT(*) OVER () AS total
            FROM scored WHERE value IS NOT NULL
        )
        SELECT player_id, {NAME}, value, place, line, total, played, away
        FROM (SELECT CAST(? AS BIGINT) AS server_id, * FROM ranked) AS m
        WHERE line = 0 OR line BETWEEN ? AND ? OR player_id = ? ORDER BY line""",
        *(*args, server_id, lines[0], lines[-1], also),
    )

    def standing(row: Row) -> Standing:
        return Standing(row[0], row[1], row[2], row[3], played=row[6], away=bool(row[7]))

    return Ranking(
        [standing(row) for row in rows if row[4] in lines],
        rows[0][5] if rows else 0,
        next((standing(row) for row in rows if row[0] == also), None),
    )
