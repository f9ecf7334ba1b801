"""Each month's points, added up as results come, so that any server ranks it as quickly."""

from collections.abc import Collection

from model.rankings import Ranking, Result, Season, Standing, month_of
from storage.database import Database, Row, Statement
from storage.queries.days import Audience
from storage.queries.rankings import ENTRANT, NAME, OF_PLAYER, POINTS, span

_SEASON = "server_id = ? AND series = ? AND season = ?"
_LINES = f"""SELECT r.player_id, (SELECT {NAME} FROM {ENTRANT}), r.points FROM month_points r
    WHERE {_SEASON} AND r.listed = 1"""


def add_up(servers: Audience, results: Collection[Result]) -> list[Statement]:
    """Follow some results that have been recorded or withdrawn, earlier in the same write."""
    sql = f"""INSERT INTO month_points
        SELECT m.server_id, m.series, m.player_id, CAST(? AS INTEGER), m.listed, {POINTS}
        FROM {servers.sql} CROSS JOIN entrants m
        WHERE m.server_id = s.id AND m.series = ? AND m.player_id = ?
        ON CONFLICT (server_id, series, player_id, season) DO UPDATE SET points = excluded.points"""
    changed = dict.fromkeys((month_of(r.puzzle), r.series, r.player_id) for r in results)
    return [
        Statement(sql, (month.start, *span(month), *servers.args, series, player_id))
        for month, series, player_id in changed
    ]


def relist(player_id: int) -> Statement:
    """Follow a change to where a player is listed."""
    sql = f"""UPDATE month_points AS r SET listed = 1 - listed
        WHERE {OF_PLAYER} AND listed <> COALESCE((SELECT 1 FROM {ENTRANT}), 0)"""
    return Statement(sql, (player_id,) * 3)


async def ranking(db: Database, season: Season, lines: range, also: int = 0) -> Ranking:
    """Some lines of a month's ranking by points, and that of `also`."""
    page = f"{_LINES} AND r.points >= 0 ORDER BY r.points DESC, r.player_id LIMIT ? OFFSET ?"
    args = *season, len(lines), lines.start
    rows = await (db.report(season.server_id, page, *args) if lines.start else db.read(page, *args))
    own = await db.read(f"{_LINES} AND r.player_id = ?", *season, also) if also else []
    tally = await db.read(f"SELECT points, players FROM month_tallies WHERE {_SEASON}", *season)

    def standing(row: Row) -> Standing:
        ahead = sum(players for points, players in tally if points > row[2])
        return Standing(row[0], row[1], row[2], 1 + ahead)

    return Ranking(
        list(map(standing, rows)),
        sum(players for _, players in tally),
        next((standing(row) for row in own if row[2] is not None), None),
    )
