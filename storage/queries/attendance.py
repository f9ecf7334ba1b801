"""Whether the players that a server may show are still in it."""

from model.jobs import Kind
from storage.database import Database, Statement
from storage.queries import outbox

_KNOWN = """SELECT player_id FROM entrants WHERE server_id = ? {0}
    UNION SELECT player_id FROM members WHERE server_id = ? {0}"""


async def overdue(db: Database, server_id: int, before: float, limit: int) -> list[int]:
    """Some players not asked for since a time. One who has left waits until that is in doubt."""
    rows = await db.report(
        server_id,
        f"""SELECT player_id FROM ({_KNOWN.format("")}) AS m WHERE NOT EXISTS (
            SELECT 1 FROM attendance a WHERE a.player_id = m.player_id AND a.server_id = ?
            AND (checked_at >= ? OR (present = 0 AND checked_at > 0))
        ) LIMIT ?""",
        *(server_id, server_id, server_id, before, limit),
    )
    return [player_id for (player_id,) in rows]


async def has_left(db: Database, server_id: int, player_id: int) -> bool:
    """Whether a player was last found to be gone."""
    sql = "SELECT 1 FROM attendance WHERE player_id = ? AND server_id = ? AND present = 0"
    return bool(await db.read(sql, player_id, server_id))


def note(server_id: int, player_id: int, present: bool, now: float) -> Statement:
    """Record Discord's answer, unless the player has meanwhile deleted their data."""
    return Statement(
        f"""INSERT INTO attendance
        SELECT player_id, CAST(? AS BIGINT), CAST(? AS INTEGER), CAST(? AS DOUBLE PRECISION)
        FROM ({_KNOWN.format("AND player_id = ?")}) AS m WHERE true
        ON CONFLICT (player_id, server_id)
        DO UPDATE SET present = excluded.present, checked_at = excluded.checked_at""",
        (server_id, present, now, *(server_id, player_id) * 2),
    )


def see(server_id: int, player_id: int, now: float) -> Statement:
    """Spare Discord the question about one who is using the bot here, unless they had left."""
    return Statement(
        """INSERT INTO attendance VALUES (?, ?, 1, ?) ON CONFLICT (player_id, server_id)
        DO UPDATE SET checked_at = excluded.checked_at * attendance.present""",
        (player_id, server_id, now),
    )


def doubt(server_id: int, player_id: int, seen_at: float) -> Statement:
    """Make one who had left due to be asked for, if a later message has them."""
    sql = """UPDATE attendance SET checked_at = 0
        WHERE player_id = ? AND server_id = ? AND present = 0 AND checked_at < ?"""
    return Statement(sql, (player_id, server_id, seen_at))


def clear(server_id: int, player_id: int) -> Statement:
    """Forget an absence, as its player is here."""
    sql = "DELETE FROM attendance WHERE player_id = ? AND server_id = ? AND present = 0"
    return Statement(sql, (player_id, server_id))


def keep_calling(now: float) -> Statement:
    """See that each server that has the bot has a roll call coming."""
    found = "SELECT id, '', 0, id AS lane FROM servers WHERE joined = 1"
    return outbox.ask_each(Kind.ROLL_CALL, found, (), now, once=True)
