"""Recording results for servers, and keeping their tallies true as players come and go."""

from collections.abc import Collection, Iterator

from engine.calendar import DAY, closed_everywhere
from model.claims import Extent
from model.jobs import Job, Kind
from model.rankings import Result, closes_at, month_of
from storage.database import Alone, Database, Statement, marks
from storage.queries import days, events, months, outbox, seasons
from storage.queries.days import Audience
from storage.queries.rankings import BY_SCORE, ENTRANT, MEMBER, NAME, SHOWN

NEWS = 3 * DAY
"""For how long after a day or a season has closed a result can still have it posted."""

_OF_A_SERIES = (
    "claims", "entrants", "tallies", "month_tallies", "group_wins", "seasons", "medals", "news",
)  # fmt: skip
_TYPES = ("TEXT", "INTEGER", "BIGINT", "INTEGER", "INTEGER", "INTEGER", "TEXT", "TEXT", "INTEGER")
_RESULT = ", ".join(f"CAST(? AS {t}) AS {n}" for n, t in zip(Result._fields, _TYPES, strict=True))
_LISTED = f"""CASE WHEN {SHOWN} AND (m.lapses = 0 OR NOT EXISTS ({MEMBER} AND n.seen_at = 0))
    THEN 1 ELSE 0 END"""
_TALLY = """ON CONFLICT (server_id, series, puzzle, score)
    DO UPDATE SET players = tallies.players + excluded.players"""
_ENTER = f"INSERT INTO entrants SELECT server_id, series, player_id, {NAME}, lapses, {_LISTED}"
_STEPS = (
    f"""{_ENTER}, 1, score, points
    FROM {{}} AS m WHERE true ON CONFLICT (server_id, series, player_id) DO UPDATE SET
        name = excluded.name, played = entrants.played + 1,
        total = entrants.total + excluded.total, points = entrants.points + excluded.points""",
    """INSERT INTO results (server_id, series, player_id, puzzle, score, points, hard, squares)
    SELECT server_id, series, player_id, puzzle, score, points, hard, squares FROM {} AS r""",
    f"""INSERT INTO tallies SELECT r.server_id, r.series, puzzle, score, 1
    FROM {{}} AS r CROSS JOIN {ENTRANT} {_TALLY}""",
    f"""INSERT INTO group_wins SELECT r.server_id, r.series, puzzle
    FROM {{}} AS r CROSS JOIN {ENTRANT} AND r.points > 0 ON CONFLICT DO NOTHING""",
)
_OWN = """entrants m CROSS JOIN results r WHERE m.player_id = ?
    AND (r.server_id, r.series, r.player_id) = (m.server_id, m.series, m.player_id)"""


def record(servers: Audience, results: Collection[Result], now: float) -> list[Statement]:
    """Store results for some servers, with all that follows from them.

    Each conflicts with an earlier one of its player and puzzle.
    """
    steps = [step.format(_rows(servers)) for step in _STEPS]
    return [
        *(Statement(step, (*r, *servers.args)) for step in steps for r in results),
        *months.add_up(servers, results),
        *_jobs(servers, results, now),
    ]


def withdraw(server_id: int, results: Collection[Result], now: float) -> list[Statement]:
    """Undo `record` in one server. It conflicts if a result is no longer there."""
    server, own = days.only(server_id), "server_id = ? AND series = ? AND player_id = ?"
    day = "server_id = ? AND series = ? AND puzzle = ?"
    listed = f"EXISTS (SELECT 1 FROM entrants WHERE {own} AND listed = 1)"
    won = f"EXISTS (SELECT 1 FROM results r WHERE {day} AND {BY_SCORE} AND points > 0)"
    writes = []
    for r in results:
        player, puzzle = (server_id, r.series, r.player_id), (server_id, r.series, r.puzzle)
        writes += [
            Statement(
                f"DELETE FROM results WHERE {own} AND puzzle = ?", (*player, r.puzzle), guarded=True
            ),
            Statement(
                f"UPDATE tallies SET players = players - 1 WHERE {day} AND score = ? AND {listed}",
                (*puzzle, r.score, *player),
            ),
            Statement(
                f"""UPDATE entrants SET played = played - 1, total = total - ?, points = points - ?
                WHERE {own}""",
                (r.score, r.points, *player),
            ),
        ]
        if r.points:
            writes.append(
                Statement(f"DELETE FROM group_wins WHERE {day} AND NOT {won}", puzzle * 2)
            )
    return [*writes, *months.add_up(server, results), *_jobs(server, results, now)]


def enter(server_id: int, result: Result) -> Statement:
    """Make an entrant of the player of a struck result, whose name a restore will need."""
    server = days.only(server_id)
    sql = f"{_ENTER}, 0, 0, 0 FROM {_rows(server)} AS m WHERE true ON CONFLICT DO NOTHING"
    return Statement(sql, (*result, *server.args))


def _rows(servers: Audience) -> str:
    """A result in each of some servers. Its arguments come before theirs."""
    return f"(SELECT s.id AS server_id, {_RESULT} FROM {servers.sql})"


def drop_if_empty(server_id: int, series: str, player_id: int) -> Statement:
    """Remove an entrant who has neither a result nor a claim left."""
    own = "server_id = ? AND series = ? AND player_id = ?"
    return Statement(
        f"""DELETE FROM entrants WHERE {own} AND played = 0
        AND NOT EXISTS (SELECT 1 FROM claims WHERE {own})""",
        (server_id, series, player_id) * 2,
    )


def _jobs(servers: Audience, results: Collection[Result], now: float) -> Iterator[Statement]:
    puzzles = sorted({(r.puzzle, r.series) for r in results})
    for month, series in dict.fromkeys((month_of(puzzle).start, key) for puzzle, key in puzzles):
        closes = closes_at(month)
        kind = Kind.SEASON if now < closes + NEWS else Kind.HISTORY
        yield days.ask(kind, servers, series, month, now, at=closes)
    if puzzles:
        yield days.redraw_cards(servers, now, since=puzzles[0][0])  # Later ones show the streak.
    for puzzle, series in puzzles:
        if now < (closes := closed_everywhere(puzzle)) + NEWS:
            yield days.ask(Kind.RECAP, servers, series, puzzle, now, once=True, last_look=closes)
            yield days.show_card(servers, series, puzzle, now)


def relist(player_id: int, now: float) -> list[Statement]:
    """Follow a change, earlier in the same write, to who may see a player, or to their name."""
    update = f"UPDATE entrants AS m SET listed = {_LISTED} WHERE player_id = ?"
    return [
        *_retally(player_id, _LISTED, now),
        Statement(update, (player_id,)),
        months.relist(player_id),
    ]


def count_wins(player_id: int, since: int) -> Statement:
    """Let the latest wins of one who has just been listed count for their groups' streaks."""
    sql = f"""INSERT INTO group_wins SELECT r.server_id, r.series, puzzle FROM {_OWN}
        AND listed = 1 AND r.points > 0 AND puzzle >= ? ON CONFLICT DO NOTHING"""
    return Statement(sql, (player_id, since))


def erase(player_id: int, now: float) -> list[Statement]:
    """Remove a player's results. The streaks that they kept going stand, and their medals."""
    return [
        *_retally(player_id, "0", now),
        Statement("DELETE FROM entrants WHERE player_id = ?", (player_id,)),
        seasons.disown(player_id),
    ]


def _retally(player_id: int, listed: str, now: float) -> list[Statement]:
    sql = f"""INSERT INTO tallies SELECT r.server_id, r.series, puzzle, score, {listed} - m.listed
        FROM {_OWN} AND m.listed <> {listed} {_TALLY}"""
    return [
        Alone(sql, (player_id,)),  # Two side by side would both count the change.
        *days.redraw_all(days.showing(player_id), now),
        *seasons.review(player_id, now),
        *events.redraw(player_id, now),
    ]


def forget(server_id: int, series: Collection[str], now: float) -> list[Statement]:
    """Remove all that a server has of some series, and empty the cards that showed it."""
    among, args = f"series IN ({marks(len(series))})", (server_id, *series)
    return [
        *(
            Statement(f"DELETE FROM {table} WHERE server_id = ? AND {among}", args)
            for table in _OF_A_SERIES
        ),
        Statement(f"DELETE FROM outbox WHERE subject = ? AND {among}", args),
        seasons.redraw_all(server_id, now),
        Statement("UPDATE servers SET revision = revision + 1 WHERE id = ?", (server_id,)),
        *days.redraw_all(days.only(server_id), now),
        outbox.ask(Job(Kind.CHAMPION, server_id), now),
    ]


async def most_played(db: Database, server_id: int, since: int = -(10**6)) -> list[str]:
    """The series in which a server has results, the one with most from a puzzle on first."""
    played = "FROM tallies WHERE server_id = ? AND players > 0"
    sql = f"""WITH RECURSIVE found (key) AS (
        SELECT (SELECT series {played} ORDER BY series LIMIT 1) UNION ALL
        SELECT (SELECT series {played} AND series > key ORDER BY series LIMIT 1)
        FROM found WHERE key IS NOT NULL
    ) SELECT key FROM found WHERE key IS NOT NULL
    ORDER BY (SELECT COALESCE(SUM(players), 0) {played} AND series = key AND puzzle >= ?) DESC, 1"""
    return [key for (key,) in await db.report(server_id, sql, *[server_id] * 3, since)]


def in_extent(extent: Extent) -> tuple[str, tuple[str | int, ...]]:
    """The condition that a row is of some slots, and its arguments."""
    series, players, puzzles = extent
    where = f"""series IN ({marks(len(series))}) AND player_id IN ({marks(len(players))})
        AND puzzle BETWEEN ? AND ?"""
    return where, (*series, *players, puzzles[0], puzzles[-1])


async def within(db: Database, server_id: int, extent: Extent) -> list[Result]:
    """A server's results in some slots."""
    where, args = in_extent(extent)
    sql = f"SELECT {', '.join(Result._fields[:7])} FROM results WHERE server_id = ? AND {where}"
    rows = await db.read(sql, server_id, *args) if extent.players else []
    return [
        Result(series, puzzle, player_id, score, points, bool(hard), squares, "", False)
        for series, puzzle, player_id, score, points, hard, squares in rows
    ]


async def names(db: Database, server_id: int, ids: Collection[int]) -> dict[int, str]:
    """What some entrants were called at a result of theirs."""
    sql = f"""SELECT player_id, name FROM entrants
        WHERE server_id = ? AND player_id IN ({marks(len(ids))})"""
    return {row[0]: row[1] for row in await db.read(sql, server_id, *ids)}
