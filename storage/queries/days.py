"""One puzzle in one server: its card, its recap, and whether the group won it."""

from dataclasses import astuple

from engine.board import LOSS
from model.jobs import Kind
from model.matches import Posting
from model.rankings import ACTIVE
from model.servers import Day
from storage.database import Database, Statement, insert
from storage.queries import outbox
from storage.queries.matches import POSTING, posting_columns, posting_from
from storage.queries.rankings import SHOWN

_KEY = "server_id = ? AND language = ? AND puzzle = ?"
_DAILIES = """members m JOIN servers s ON s.id = m.server_id JOIN players p ON p.id = m.player_id
    JOIN games g ON g.player_id = m.player_id
    WHERE m.player_id = ? AND g.puzzle = ? AND m.seen_at >= ?"""
_WATCHING = f"""SELECT s.id, g.word_list, g.puzzle, COALESCE(s.live_channel, s.id)
    FROM {_DAILIES} AND (s.live_channel IS NOT NULL OR EXISTS (
        SELECT 1 FROM day_cards c WHERE c.server_id = s.id AND c.puzzle = g.puzzle
    ))"""
_RECAPS = f"SELECT s.id, g.word_list, g.puzzle, COALESCE(s.recap_channel, s.id) FROM {_DAILIES}"
_WINS = f"""INSERT INTO group_wins SELECT s.id, g.word_list, g.puzzle FROM {_DAILIES}
    AND g.mode = 'daily' AND g.score < {LOSS} AND {SHOWN} ON CONFLICT DO NOTHING"""


def stir(player_id: int, puzzle: int, now: float, *, finished: bool) -> list[Statement]:
    """Pass the news of a player's daily to each of their servers."""
    args = player_id, puzzle, now - ACTIVE
    cards = outbox.ask_each(Kind.TODAY, _WATCHING, args, now, urgent=True)
    if not finished:
        return [cards]
    recaps = outbox.ask_each(Kind.RECAP, _RECAPS, args, now, urgent=False, once=True)
    return [cards, Statement(_WINS, args), recaps]


def redraw_cards(player_id: int, now: float, after: int = 0) -> Statement:
    """Have the cards after a puzzle looked at, in each server that may show a player."""
    found = """SELECT server_id, language, puzzle, channel_id FROM day_cards WHERE server_id IN (
        SELECT server_id FROM members WHERE player_id = ?
        UNION SELECT server_id FROM official_players WHERE player_id = ?
    ) AND puzzle > ?"""
    return outbox.ask_each(Kind.TODAY, found, (player_id, player_id, after), now, urgent=True)


def redraw_server(server_id: int, now: float) -> Statement:
    """Have a server's cards looked at."""
    found = "SELECT server_id, language, puzzle, channel_id FROM day_cards WHERE server_id = ?"
    return outbox.ask_each(Kind.TODAY, found, (server_id,), now, urgent=True)


async def streak(db: Database, day: Day) -> int:
    """For how many puzzles in a row, up to this one, the group has won."""
    rows = await db.read(
        """WITH RECURSIVE run (puzzle) AS (
            SELECT CAST(? AS INTEGER) UNION ALL SELECT run.puzzle - 1 FROM run JOIN group_wins w
            ON w.server_id = ? AND w.language = ? AND w.puzzle = run.puzzle
        ) SELECT COUNT(*) - 1 FROM run""",
        day.puzzle,
        day.server_id,
        day.language,
    )
    return int(rows[0][0])


async def card(db: Database, day: Day) -> tuple[Posting, str] | None:
    """Where a day's card is, and the digest of what it shows."""
    rows = await db.read(f"SELECT {POSTING}, digest FROM day_cards WHERE {_KEY}", *day)
    return (posting_from(rows[0]), rows[0][-1]) if rows else None


def set_card(day: Day, old: Posting | None, new: Posting, digest: str) -> Statement:
    """Record a day's card, unless another has since taken the old one's place."""
    if not old:
        return insert("day_cards", day._asdict() | posting_columns(new) | {"digest": digest})
    return Statement(
        f"UPDATE day_cards SET ({POSTING}, digest) = (?, ?, ?, ?, ?, ?) "
        f"WHERE {_KEY} AND COALESCE(message_id, 0) = CAST(? AS BIGINT)",
        (*astuple(new), digest, *day, old.message_id or 0),
        guarded=True,
    )


def mark_shown(day: Day, was: str | None, digest: str) -> Statement:
    """Record what a card shows, unless it has been redrawn since it showed `was`."""
    sql = f"UPDATE day_cards SET digest = ? WHERE {_KEY} AND digest = COALESCE(?, digest)"
    return Statement(sql, (digest, *day, was), guarded=True)


async def recap(db: Database, day: Day) -> Posting | None:
    """Where a day's recap was posted."""
    rows = await db.read(f"SELECT channel_id, message_id FROM recaps WHERE {_KEY}", *day)
    return Posting(rows[0][0], True, rows[0][1]) if rows else None


def set_recap(day: Day, posting: Posting) -> Statement:
    """Record a recap's message."""
    where = {"channel_id": posting.channel_id, "message_id": posting.message_id}
    return insert("recaps", day._asdict() | where, "DO NOTHING")


def drop_before(puzzle: int) -> list[Statement]:
    """Forget old cards and recaps that need no further edit."""
    return [
        Statement(
            f"""DELETE FROM {table} WHERE puzzle < ? AND NOT EXISTS (
                SELECT 1 FROM outbox o WHERE o.kind = '{kind}' AND o.subject = {table}.server_id
                AND o.language = {table}.language AND o.puzzle = {table}.puzzle
            )""",
            (puzzle,),
        )
        for table, kind in (("day_cards", Kind.TODAY), ("recaps", Kind.RECAP))
    ]
