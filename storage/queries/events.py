"""Events, their packs, and the jobs that look after them."""

from collections.abc import Iterable
from typing import Any

from model.events import Event, Phase, Word
from model.jobs import Kind
from storage.database import Database, Row, Statement, insert, update
from storage.queries import outbox

COLUMNS = ", ".join(f"e.{name}" for name in Event._fields)
_PHASE = Event._fields.index("phase")


def from_row(row: Row) -> Event:
    """An event from a row of COLUMNS."""
    return Event(*row)._replace(phase=Phase(row[_PHASE]))


async def _find(db: Database, where: str, *args: Any) -> list[Event]:
    return list(
        map(from_row, await db.read(f"SELECT {COLUMNS} FROM events e WHERE {where}", *args))
    )


async def get(db: Database, event_id: int) -> Event | None:
    """An event by its id."""
    return next(iter(await _find(db, "id = ?", event_id)), None)


async def latest(db: Database, server_id: int) -> Event | None:
    """A server's event that is under way, or else its last."""
    where = """server_id = ? AND phase <> 'draft'
        ORDER BY phase = 'running' DESC, changed_at DESC LIMIT 1"""
    return next(iter(await _find(db, where, server_id)), None)


async def won(db: Database, server_id: int, player_id: int | None = None) -> list[Event]:
    """A server's events that a player has won, or that anyone has, the latest first."""
    own, args = ("AND player_id = ?", [player_id]) if player_id else ("", [])
    where = f"""server_id = ? AND EXISTS (
        SELECT 1 FROM contestants WHERE event_id = e.id AND place = 1 AND points > 0 {own}
    ) ORDER BY changed_at DESC"""
    return await _find(db, where, server_id, *args)


async def refused_paste(db: Database, event_id: int) -> str:
    """What was last pasted for a draft, if it could not be used."""
    rows = await db.read("SELECT refused FROM events WHERE id = ?", event_id)
    return next((text for (text,) in rows if text), "")


async def in_pack(db: Database, round_id: int, word: str) -> bool:
    """Whether the pack of a round's event has a word."""
    sql = """SELECT 1 FROM rounds r JOIN pack_words p ON p.event_id = r.event_id
        WHERE r.id = ? AND p.word = ?"""
    return bool(await db.read(sql, round_id, word))


async def unplayed(db: Database, event_id: int) -> list[Word]:
    """The words of a pack that no round has had."""
    sql = """SELECT word, spelling, clue FROM pack_words WHERE event_id = ?
        AND word NOT IN (SELECT word FROM rounds WHERE event_id = ?) ORDER BY word"""
    return [Word(*row) for row in await db.read(sql, event_id, event_id)]


def draft(event: Event) -> list[Statement]:
    """Store a draft, in place of any other that its host has in that server."""
    earlier = "DELETE FROM events WHERE server_id = ? AND host = ? AND phase = 'draft'"
    return [Statement(earlier, (event.server_id, event.host)), insert("events", event._asdict())]


def change(event: Event, **columns: Any) -> Statement:
    """Change an event that must not have changed since it was read."""
    return update("events", event.id, event.version, columns)


def set_pack(event_id: int, words: Iterable[Word]) -> list[Statement]:
    """Replace an event's pack."""
    sql = "INSERT INTO pack_words VALUES (?, ?, ?, ?)"
    return [
        Statement("DELETE FROM pack_words WHERE event_id = ?", (event_id,)),
        *(Statement(sql, (event_id, each.letters, each.spelling, each.clue)) for each in words),
    ]


def expire_drafts(before: float) -> Statement:
    """Drop the drafts that were never started, and their packs."""
    return Statement("DELETE FROM events WHERE phase = 'draft' AND changed_at < ?", (before,))


def ask_for(
    kind: Kind, where: str, args: tuple[Any, ...], now: float, *, urgent: bool = True
) -> Statement:
    """Have the outbox look at the cards, or the finales, of some events."""
    found = f"SELECT server_id, CAST(id AS TEXT), 0, channel_id FROM events WHERE {where}"
    return outbox.ask_each(kind, found, args, now, urgent=urgent)


def show_end(event_id: int, now: float) -> list[Statement]:
    """Have an event's card drawn again, and its finale posted."""
    return [ask_for(kind, "id = ?", (event_id,), now) for kind in (Kind.EVENT, Kind.FINALE)]


def redraw(player_id: int, now: float) -> list[Statement]:
    """Have the messages of a player's events drawn again."""
    played = "id IN (SELECT event_id FROM contestants WHERE player_id = ?)"
    return [
        ask_for(Kind.EVENT, played, (player_id,), now, urgent=False),
        ask_for(Kind.FINALE, f"{played} AND phase = 'over'", (player_id,), now, urgent=False),
    ]


def redraw_running(server_id: int, now: float) -> Statement:
    """Have the card of a server's event drawn again."""
    return ask_for(Kind.EVENT, "server_id = ? AND phase = 'running'", (server_id,), now)
