"""Some servers' days: the jobs that a game or a result calls for, and the group's streak."""

from typing import Any, NamedTuple

from model.jobs import Kind
from model.rankings import ACTIVE
from model.servers import Day
from storage.database import Database, Statement
from storage.queries import outbox

_DAY = "(SELECT CAST(? AS TEXT) AS series, CAST(? AS INTEGER) AS puzzle) AS d"


class Audience(NamedTuple):
    """Some servers, as SQL for their rows `s`. They are found as the write is made."""

    sql: str
    args: tuple[Any, ...]


def only(server_id: int) -> Audience:
    """One server."""
    return Audience("(SELECT * FROM servers WHERE id = ?) AS s", (server_id,))


def ranking(player_id: int, now: float) -> Audience:
    """The servers that rank a player."""
    sql = """(
        SELECT servers.* FROM members JOIN servers ON id = server_id
        WHERE player_id = ? AND members.seen_at >= ?
    ) AS s"""
    return Audience(sql, (player_id, now - ACTIVE))


def showing(player_id: int) -> Audience:
    """The servers that may show a player anywhere."""
    sql = """(
        SELECT server_id AS id FROM members WHERE player_id = ?
        UNION SELECT server_id FROM entrants WHERE player_id = ?
    ) AS s"""
    return Audience(sql, (player_id, player_id))


def ask(
    kind: Kind, servers: Audience, series: str, puzzle: int, now: float, **how: Any
) -> Statement:
    """Ask for a job that may post in each server's recap channel, as `outbox.ask_each` does."""
    found = f"SELECT s.id, d.*, COALESCE(s.recap_channel, s.id) FROM {_DAY}, {servers.sql}"
    return outbox.ask_each(kind, found, (series, puzzle, *servers.args), now, **how)


def show_card(servers: Audience, series: str, puzzle: int, now: float) -> Statement:
    """Have a day's card redrawn, or posted where there is a live channel."""
    found = f"""SELECT s.id, d.*, COALESCE(s.live_channel, s.id) FROM {_DAY}, {servers.sql}
        WHERE s.live_channel IS NOT NULL OR EXISTS (
            SELECT 1 FROM cards c WHERE kind = 'today' AND subject = s.id AND c.puzzle = d.puzzle
        )"""
    return outbox.ask_each(Kind.TODAY, found, (series, puzzle, *servers.args), now, urgent=True)


def redraw_cards(servers: Audience, now: float, since: int = 0) -> Statement:
    """Have the cards that are up looked at, from a puzzle on and in every series."""
    found = f"""SELECT subject, series, puzzle, channel_id FROM {servers.sql} CROSS JOIN cards
        WHERE kind = 'today' AND subject = s.id AND puzzle >= ?"""
    return outbox.ask_each(Kind.TODAY, found, (*servers.args, since), now, urgent=True)


def redraw_all(servers: Audience, now: float) -> list[Statement]:
    """Have every card and recap that is up looked at."""
    recaps = f"""SELECT subject, series, puzzle, channel_id FROM {servers.sql} CROSS JOIN cards
        WHERE kind = 'recap' AND subject = s.id"""
    return [redraw_cards(servers, now), outbox.ask_each(Kind.RECAP, recaps, servers.args, now)]


async def streak(db: Database, day: Day) -> int:
    """For how many puzzles in a row, up to this one, the group has won."""
    # One pass. As a recursive query, PostgreSQL reads all of the wins for each day of the streak.
    sql = """SELECT COUNT(*) FROM (
        SELECT puzzle + ROW_NUMBER() OVER (ORDER BY puzzle DESC) - 1 AS unbroken_to
        FROM group_wins WHERE server_id = ? AND series = ? AND puzzle <= ?
    ) AS wins WHERE unbroken_to = ?"""
    rows = await db.read(sql, *day, day.puzzle)
    return int(rows[0][0])
