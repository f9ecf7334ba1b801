"""An event's standings: running totals while it lasts, and then the places that they came to."""

from model.events import Event, Phase
from model.rankings import Ranking, Standing
from storage.database import Database, Row, Statement
from storage.queries.rankings import MEMBER, SHOWN

_OF_EVENT = """(
    SELECT CAST(? AS BIGINT) AS server_id, player_id, points, seconds, place
    FROM contestants WHERE event_id = ?
) AS m"""


def _ranked(event: Event) -> str:
    order = "points DESC, seconds" if event.is_timed else "points DESC"
    return f"""SELECT server_id, player_id, points, seconds, RANK() OVER (ORDER BY {order}) AS place
        FROM {_OF_EVENT} WHERE {SHOWN}"""


async def standings(db: Database, event: Event, lines: range, also: int = 0) -> Ranking:
    """Some lines, and that of `also`. Once it is over, one who is not shown has only no name."""
    is_over = event.phase is Phase.OVER
    placed = f"SELECT * FROM {_OF_EVENT} WHERE place > 0" if is_over else _ranked(event)
    return await _page(db, event, placed, lines, also)


async def podium(db: Database, event: Event, place: int, lines: range) -> Ranking:
    """Some of those who scored and took one place in an event that is over."""
    placed = f"SELECT * FROM {_OF_EVENT} WHERE place = {place:d} AND points > 0"
    return await _page(db, event, placed, lines, 0)


async def _page(db: Database, event: Event, placed: str, lines: range, also: int) -> Ranking:
    """The first line is always read, for the total."""
    rows = await db.report(
        event.server_id,
        f"""SELECT player_id, CASE WHEN {SHOWN} THEN ({MEMBER}) END, points, place, seconds,
            line, total
        FROM (
            SELECT *, COUNT(*) OVER () AS total,
                ROW_NUMBER() OVER (ORDER BY place, seconds, player_id) - 1 AS line
            FROM ({placed}) AS placed
        ) AS m WHERE line = 0 OR line BETWEEN ? AND ? OR player_id = ? ORDER BY line""",
        *(event.server_id, event.id, lines[0], lines[-1], also),
    )

    def standing(row: Row) -> Standing:
        return Standing(row[0] or 0, row[1] or "", row[2], row[3], seconds=row[4])

    return Ranking(
        [standing(row) for row in rows if row[5] in lines],
        rows[0][6] if rows else 0,
        next((standing(row) for row in rows if row[0] == also), None),
    )


async def has(db: Database, event_id: int, player_id: int) -> bool:
    """Whether a player is ranked in an event."""
    sql = "SELECT 1 FROM contestants WHERE event_id = ? AND player_id = ?"
    return bool(await db.read(sql, event_id, player_id))


def enter(event_id: int, player_id: int) -> Statement:
    """Rank a player in an event."""
    sql = "INSERT INTO contestants (event_id, player_id) VALUES (?, ?) ON CONFLICT DO NOTHING"
    return Statement(sql, (event_id, player_id))


def score(round_id: int, player_id: int, points: int, won_at: float) -> Statement:
    """Add a win to its player's totals, if they are ranked. It is timed from the round's start."""
    return Statement(
        """UPDATE contestants SET points = points + ?, seconds = seconds + (? - r.opened_at)
        FROM rounds r WHERE r.id = ? AND contestants.event_id = r.event_id AND player_id = ?""",
        (points, won_at, round_id, player_id),
    )


def settle(event: Event) -> Statement:
    """Give each one who is shown their final place."""
    return Statement(
        f"""UPDATE contestants SET place = ranked.place FROM ({_ranked(event)}) AS ranked
        WHERE event_id = ? AND contestants.player_id = ranked.player_id""",
        (event.server_id, event.id, event.id),
    )


def erase(player_id: int) -> Statement:
    """Remove a player's totals, but for final places, which then belong to no one."""
    return Statement("DELETE FROM contestants WHERE player_id = ? AND place IS NULL", (player_id,))
