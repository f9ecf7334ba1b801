"""A player's DM with the bot."""

from model.jobs import Kind
from storage.database import Alone, Database, Row, Statement
from storage.queries import outbox


async def voice(db: Database, player_id: int) -> str | None:
    """The language of a player's Discord, or else of their games, if either is known."""
    rows = await db.read("SELECT COALESCE(locale, language) FROM players WHERE id = ?", player_id)
    return rows[0][0] if rows else None


async def latest(db: Database, player_id: int) -> Row:
    """Its channel, and the message with their newest board."""
    rows = await db.read("SELECT dm_channel, dm_board FROM players WHERE id = ?", player_id)
    return rows[0] if rows else ()


def note_board(player_id: int, channel_id: int, message_id: int, now: float) -> list[Statement]:
    """Record a newer one, and ask for the job of the one that it follows."""
    old = "SELECT id, CAST(dm_board AS TEXT), 0, id FROM players WHERE id = ? AND dm_board <> ?"
    return [
        Alone(*outbox.ask_each(Kind.OLD_BOARD, old, (player_id, message_id), now, urgent=True)),
        Statement(
            "UPDATE players SET dm_channel = ?, dm_board = ? WHERE id = ?",
            (channel_id, message_id, player_id),
        ),
    ]
