"""What a day's news is found in, and what was found on earlier days."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import orjson

from model.rankings import Turnout
from model.servers import Day
from storage.database import Database, Statement, insert, marks
from storage.queries.rankings import BY_SCORE, ON_DAY

_SERIES = "server_id = ? AND series = ?"


class Edition(NamedTuple):
    """The size of each kind of story that was true of a day, and the kind that came first."""

    found: Mapping[str, int]
    headline: str


class Marks(NamedTuple):
    """A won game's review. Both figures are None until it has had one."""

    game_id: int
    skill: int | None
    luck: int | None


async def turnouts(db: Database, day: Day, days: int) -> dict[int, Turnout]:
    """Those of some days that were played, up to and with this one, in order."""
    rows = await db.report(
        day.server_id,
        f"""SELECT puzzle, SUM(players), SUM(players * score) FROM tallies
        WHERE {_SERIES} AND puzzle BETWEEN ? AND ? AND players > 0 GROUP BY puzzle ORDER BY 1""",
        *(*day[:2], day.puzzle - days + 1, day.puzzle),
    )
    return {puzzle: Turnout(players, total) for puzzle, players, total in rows}


async def histories(db: Database, day: Day, ids: Collection[int]) -> dict[int, dict[int, int]]:
    """Some players' scores by puzzle, up to and with a day."""
    sql = f"""SELECT player_id, puzzle, score FROM results
        WHERE {_SERIES} AND puzzle <= ? AND player_id IN ({marks(len(ids))})"""
    found: dict[int, dict[int, int]] = {player_id: {} for player_id in ids}
    for player_id, puzzle, score in await db.report(day.server_id, sql, *day, *ids):
        found[player_id][puzzle] = score
    return found


async def marks_of(db: Database, day: Day) -> dict[int, Marks]:
    """The game of each listed player who won a daily."""
    rows = await db.read(
        f"""SELECT g.player_id, g.id, g.skill, g.luck FROM games g
        WHERE g.puzzle = ? AND g.word_list = ? AND g.player_id IN (
            SELECT r.player_id FROM {ON_DAY} AND {BY_SCORE} AND r.points > 0
        )""",
        *(day.puzzle, day.series, *day),
    )
    return {row[0]: Marks(*row[1:]) for row in rows}


def mark(given: Marks) -> Statement:
    """Store a game's review."""
    sql = "UPDATE games SET skill = ?, luck = ? WHERE id = ?"
    return Statement(sql, (given.skill, given.luck, given.game_id))


async def editions(db: Database, day: Day, days: int) -> dict[int, Edition]:
    """Those of some days before one."""
    sql = f"SELECT puzzle, found, headline FROM news WHERE {_SERIES} AND puzzle BETWEEN ? AND ?"
    rows = await db.read(sql, *day[:2], day.puzzle - days, day.puzzle - 1)
    return {puzzle: Edition(orjson.loads(found), headline) for puzzle, found, headline in rows}


def remember(day: Day, edition: Edition, days: int) -> list[Statement]:
    """Store a day's edition, and drop those that are more than some days older."""
    row = day._asdict() | {"found": orjson.dumps(edition.found).decode()}
    again = "DO UPDATE SET found = excluded.found, headline = excluded.headline"
    return [
        insert(
            "news", row | {"headline": edition.headline}, f"(server_id, series, puzzle) {again}"
        ),
        Statement(
            f"DELETE FROM news WHERE {_SERIES} AND puzzle < ?", (*day[:2], day.puzzle - days)
        ),
    ]
