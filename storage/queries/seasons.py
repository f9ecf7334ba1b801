"""Settled months, their podiums, and who holds the champions' role."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from engine.calendar import DAY
from model.jobs import Kind
from model.rankings import Medal, Standing
from storage.database import Database, Statement, insert
from storage.queries import outbox
from storage.queries.rankings import SHOWN

_KEY = "server_id = ? AND language = ? AND season = ?"


class Season(NamedTuple):
    """A month in one server, named by its first puzzle."""

    server_id: int
    language: str
    season: int


async def announced(db: Database, season: Season, now: float) -> bool | None:
    """Whether a season's announcement is behind it, or None if it has not been settled.

    A settlement in the future was made too early, by a wrong clock.
    """
    sql = f"SELECT announced FROM seasons WHERE {_KEY} AND settled_at < ?"
    rows = await db.read(sql, *season, now + DAY)
    return bool(rows[0][0]) if rows else None


def settle(
    season: Season, podium: Iterable[Standing], now: float, announced: bool
) -> list[Statement]:
    """Store a season's podium, in place of any that it had."""
    key = season._asdict()
    return [
        Statement(f"DELETE FROM seasons WHERE {_KEY}", season),
        insert("seasons", key | {"announced": announced, "settled_at": now}),
        Statement(f"DELETE FROM medals WHERE {_KEY}", season),
        *(
            insert("medals", key | {"player_id": s.player_id, "place": s.place, "points": s.value})
            for s in podium
        ),
    ]


def mark_announced(season: Season) -> Statement:
    """Record that a season needs no announcement any more."""
    return Statement(f"UPDATE seasons SET announced = 1 WHERE {_KEY}", season)


async def podium(db: Database, season: Season) -> list[Medal]:
    """A season's medals, best first."""
    return await _medals(db, season.server_id, season.language, "m.season = ?", season.season)


async def winners(db: Database, server_id: int, language: str) -> list[Medal]:
    """The first places of every season, latest first."""
    return await _medals(db, server_id, language, "m.place = 1")


async def latest(db: Database, server_id: int, language: str) -> Season | None:
    """The last season that was settled."""
    sql = "SELECT MAX(season) FROM seasons WHERE server_id = ? AND language = ?"
    ((first,),) = await db.read(sql, server_id, language)
    return None if first is None else Season(server_id, language, first)


async def _medals(
    db: Database, server_id: int, language: str, where: str, *args: Any
) -> list[Medal]:
    rows = await db.read(
        f"""SELECT m.season, m.place, m.points, m.player_id,
            CASE WHEN {SHOWN} THEN COALESCE(n.name, o.name) END
        FROM medals m LEFT JOIN players p ON p.id = m.player_id
        LEFT JOIN members n ON n.server_id = m.server_id AND n.player_id = m.player_id
        LEFT JOIN official_players o ON o.server_id = m.server_id AND o.player_id = m.player_id
        WHERE m.server_id = ? AND m.language = ? AND {where}
        ORDER BY m.season DESC, m.place, m.player_id""",
        server_id,
        language,
        *args,
    )
    return [Medal(*row) for row in rows]


async def holders(db: Database, server_id: int) -> set[tuple[int, int]]:
    """Each (player, role) that the bot has given and not taken back."""
    rows = await db.read("SELECT player_id, role_id FROM champions WHERE server_id = ?", server_id)
    return {(player_id, role_id) for player_id, role_id in rows}


def set_holder(server_id: int, player_id: int, role_id: int, holds: bool) -> Statement:
    """Record that a role was given or taken back."""
    row = {"server_id": server_id, "player_id": player_id, "role_id": role_id}
    if holds:
        return insert("champions", row, "DO NOTHING")
    sql = "DELETE FROM champions WHERE server_id = ? AND player_id = ? AND role_id = ?"
    return Statement(sql, tuple(row.values()))


def review_role(player_id: int, now: float) -> Statement:
    """Have the role looked at in each server where a player holds it or has won."""
    found = """SELECT server_id, '', 0, server_id AS lane FROM champions WHERE player_id = ?
        UNION SELECT server_id, '', 0, server_id FROM medals WHERE player_id = ? AND place = 1"""
    return outbox.ask_each(Kind.CHAMPION, found, (player_id, player_id), now, urgent=False)
