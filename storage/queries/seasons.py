"""Settled months, their podiums, and who holds the champions' role."""

from collections.abc import Iterable
from typing import Any

from engine.calendar import DAY
from model.jobs import Kind
from model.rankings import Medal, Season
from storage.database import Database, Statement, insert
from storage.queries import outbox
from storage.queries.rankings import MEMBER, SHOWN

_KEY = "server_id = ? AND series = ? AND season = ?"
_MEDAL = ("player_id", "place", "points", "award")


def settle(season: Season, medals: Iterable[Medal], now: float) -> list[Statement]:
    """Store a season's medals, in place of any that it had.

    One that was settled in the future, by a wrong clock, has not been announced at its real end.
    """
    key = season._asdict()
    return [
        Statement(f"DELETE FROM seasons WHERE {_KEY} AND settled_at > ?", (*season, now + DAY)),
        insert("seasons", key | {"announced": False, "settled_at": now}, "DO NOTHING"),
        Statement(f"DELETE FROM medals WHERE {_KEY}", season),
        *(
            insert("medals", key | {column: getattr(medal, column) for column in _MEDAL})
            for medal in medals
        ),
    ]


async def awaits_announcement(db: Database, season: Season) -> bool:
    """Whether a season is settled, and has not been announced."""
    return bool(await db.read(f"SELECT 1 FROM seasons WHERE {_KEY} AND announced = 0", *season))


def mark_announced(season: Season) -> Statement:
    """Record that a season needs no announcement any more."""
    return Statement(f"UPDATE seasons SET announced = 1 WHERE {_KEY}", season)


async def podium(db: Database, season: Season) -> list[Medal]:
    """A season's places, best first."""
    return await _medals(db, *season[:2], "m.season = ? AND m.place > 0", season.season)


async def awards(db: Database, season: Season) -> list[Medal]:
    """Its other medals."""
    return await _medals(db, *season[:2], "m.season = ? AND m.place = 0", season.season)


async def winners(db: Database, server_id: int, series: str) -> list[Medal]:
    """The first places of every season, latest first."""
    return await _medals(db, server_id, series, "m.place = 1")


async def latest(db: Database, server_id: int, series: str) -> Season | None:
    """The last season that was settled."""
    sql = "SELECT MAX(season) FROM seasons WHERE server_id = ? AND series = ?"
    ((first,),) = await db.read(sql, server_id, series)
    return None if first is None else Season(server_id, series, first)


async def _medals(db: Database, server_id: int, series: str, where: str, *args: Any) -> list[Medal]:
    rows = await db.read(
        f"""SELECT m.season, m.place, m.points, m.player_id,
            CASE WHEN {SHOWN} THEN COALESCE(({MEMBER}), e.name) END, m.award
        FROM medals m LEFT JOIN entrants e USING (server_id, series, player_id)
        WHERE m.server_id = ? AND m.series = ? AND {where}
        ORDER BY m.season DESC, m.place, m.player_id""",
        server_id,
        series,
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


def review(player_id: int, now: float) -> list[Statement]:
    """Have each role that a player holds or has won looked at, and each podium that names them."""
    roles = """SELECT server_id, '', 0, server_id AS lane FROM champions WHERE player_id = ?
        UNION SELECT server_id, '', 0, server_id FROM medals WHERE player_id = ? AND place = 1"""
    honoured = "SELECT DISTINCT server_id, series, season FROM medals WHERE player_id = ?"
    return [
        outbox.ask_each(Kind.CHAMPION, roles, (player_id, player_id), now),
        _redraw(honoured, (player_id,), now),
    ]


def announce_since(server_id: int, since: float, now: float) -> Statement:
    """Have the seasons looked at that have lately been settled, and not announced."""
    found = """SELECT server_id, series, season, COALESCE(recap_channel, id) AS lane
        FROM seasons JOIN servers ON id = server_id
        WHERE server_id = ? AND settled_at >= ? AND announced = 0"""
    return outbox.ask_each(Kind.PODIUM, found, (server_id, since), now)


def resume(server_id: int, now: float) -> list[Statement]:
    """Have a server's seasons looked at that are waiting, as they do for an import."""
    found = """SELECT subject, series, puzzle, lane FROM outbox
        WHERE kind = ? AND subject = ? AND due_at IS NOT NULL"""
    return [
        outbox.ask_each(kind, found, (kind, server_id), now) for kind in (Kind.SEASON, Kind.HISTORY)
    ]


def redraw(season: Season, now: float) -> Statement:
    """Have a season's announcement looked at, if it has one."""
    return _redraw(f"SELECT server_id, series, season FROM seasons WHERE {_KEY}", season, now)


def redraw_all(server_id: int, now: float) -> Statement:
    """Likewise for all of a server's."""
    found = f"""SELECT subject, series, puzzle, channel_id FROM cards
        WHERE kind = '{Kind.PODIUM}' AND subject = ?"""
    return outbox.ask_each(Kind.PODIUM, found, (server_id,), now)


def _redraw(which: str, args: tuple[Any, ...], now: float) -> Statement:
    found = f"""SELECT subject, c.series, puzzle, channel_id FROM ({which}) AS s CROSS JOIN cards c
        WHERE (kind, subject, puzzle, c.series) = ('{Kind.PODIUM}', server_id, season, s.series)"""
    return outbox.ask_each(Kind.PODIUM, found, args, now)


def disown(player_id: int) -> Statement:
    """Leave a player's medals to no one, under an id below 0 that is new to their season."""
    return Statement(
        """UPDATE medals SET player_id = (
            SELECT COALESCE(MIN(o.player_id), 0) - 1 FROM medals o WHERE o.player_id < 0
            AND (o.server_id, o.series, o.season) = (medals.server_id, medals.series, medals.season)
        ) WHERE player_id = ?""",
        (player_id,),
    )
