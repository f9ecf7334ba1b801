"""One puzzle in one server: its card, its recap, and whether the group won it."""

from engine.board import LOSS
from model.jobs import Kind
from model.rankings import ACTIVE
from model.servers import Day
from storage.database import Database, Statement
from storage.queries import outbox
from storage.queries.rankings import SHOWN

_DAILIES = """members m JOIN servers s ON s.id = m.server_id JOIN players p ON p.id = m.player_id
    JOIN games g ON g.player_id = m.player_id
    WHERE m.player_id = ? AND g.puzzle = ? AND m.seen_at >= ?"""
_WATCHING = f"""SELECT s.id, g.word_list, g.puzzle, COALESCE(s.live_channel, s.id)
    FROM {_DAILIES} AND (s.live_channel IS NOT NULL OR EXISTS (
        SELECT 1 FROM cards c WHERE c.kind = 'today' AND c.subject = s.id AND c.puzzle = g.puzzle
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
    found = """SELECT subject, series, puzzle, channel_id FROM cards WHERE kind = 'today'
    AND subject IN (
        SELECT server_id FROM members WHERE player_id = ?
        UNION SELECT server_id FROM official_players WHERE player_id = ?
    ) AND puzzle > ?"""
    return outbox.ask_each(Kind.TODAY, found, (player_id, player_id, after), now, urgent=True)


def redraw_server(server_id: int, now: float) -> Statement:
    """Have a server's cards looked at."""
    found = """SELECT subject, series, puzzle, channel_id FROM cards
        WHERE kind = 'today' AND subject = ?"""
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
        day.series,
    )
    return int(rows[0][0])
