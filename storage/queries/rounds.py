"""An event's rounds, and what their opening and closing do to their games."""

from collections import Counter
from typing import Any

from engine.board import LOSS, State
from model.events import Round, Word
from model.jobs import Kind
from storage.database import Database, Statement, insert
from storage.queries import events
from storage.queries.rankings import SHOWN

_ROUNDS = f"""SELECT r.id, number, word, spelling, clue, opened_at, closes_at, seen_at, attended,
    is_open, {events.COLUMNS} FROM events e JOIN rounds r ON r.event_id = e.id"""
_OPEN = "e.phase = 'running' AND r.is_open = 1"


async def _find(db: Database, where: str, *args: Any) -> list[Round]:
    return [
        Round(r[0], events.from_row(r[10:]), r[1], Word(*r[2:5]), r[5], r[6], r[7], r[8], r[9] == 1)
        for r in await db.read(f"{_ROUNDS} WHERE {where}", *args)
    ]


async def get(db: Database, round_id: int) -> Round | None:
    """A round by its id."""
    return next(iter(await _find(db, "r.id = ?", round_id)), None)


async def of_event(db: Database, event_id: int) -> list[Round]:
    """An event's rounds so far, in order."""
    return await _find(db, "e.id = ? ORDER BY number", event_id)


async def every_open(db: Database) -> list[Round]:
    """The open round of each server that has one."""
    return await _find(db, _OPEN)


async def unentered(db: Database, server_id: int, player_id: int) -> Round | None:
    """A server's open round, unless a player has a game in it."""
    where = f"""e.server_id = ? AND {_OPEN}
        AND NOT EXISTS (SELECT 1 FROM games g WHERE g.round_id = r.id AND g.player_id = ?)"""
    return next(iter(await _find(db, where, server_id, player_id)), None)


async def entered(db: Database, player_id: int) -> list[Round]:
    """The open rounds in which a player has a game."""
    own = "EXISTS (SELECT 1 FROM games g WHERE g.round_id = r.id AND g.player_id = ?)"
    return await _find(db, f"{_OPEN} AND {own}", player_id)


async def has_a_finisher(db: Database, round_: Round) -> bool:
    """Whether a ranked player has played a round to its last guess."""
    sql = """SELECT 1 FROM games g WHERE round_id = ? AND state IN ('won', 'lost') AND EXISTS (
        SELECT 1 FROM contestants c WHERE c.event_id = ? AND c.player_id = g.player_id
    ) LIMIT 1"""
    return bool(await db.read(sql, round_.id, round_.event.id))


async def tally(db: Database, round_: Round) -> Counter[State]:
    """How the games of a round stand, among the players that its server may show."""
    server_id = round_.event.server_id
    sql = f"""SELECT state, COUNT(*) FROM (
        SELECT CAST(? AS BIGINT) AS server_id, player_id, state FROM games WHERE round_id = ?
    ) AS m WHERE {SHOWN} GROUP BY state"""
    rows = await db.report(server_id, sql, server_id, round_.id)
    return Counter({State(state): games for state, games in rows})


def add(round_: Round) -> Statement:
    """Store a new round."""
    row = round_._asdict() | {
        "event_id": round_.event.id,
        "word": round_.word.letters,
        "spelling": round_.word.spelling,
        "clue": round_.word.clue,
    }
    del row["event"]
    return insert("rounds", row)


def hold(round_: Round) -> Statement:
    """Make a write conflict if a round has closed, or has been put off, since it was read."""
    sql = "UPDATE rounds SET is_open = 1 WHERE id = ? AND is_open = 1 AND closes_at = ?"
    return Statement(sql, (round_.id, round_.closes_at), guarded=True)


def note_attendance(round_: Round, attended: float, now: float) -> Statement:
    """Record how long a round could be played, unless it has been put off since it was read."""
    sql = "UPDATE rounds SET attended = ?, seen_at = ? WHERE id = ? AND opened_at = ?"
    return Statement(sql, (attended, now, round_.id, round_.opened_at))


def put_off(round_: Round, now: float, closes_at: float) -> list[Statement]:
    """Begin a round's time again, for the games that it has too."""
    return [
        Statement(
            "UPDATE rounds SET opened_at = ?, closes_at = ?, attended = 0 WHERE id = ?",
            (now, closes_at, round_.id),
        ),
        Statement(
            """UPDATE games SET state = 'open', score = NULL, deadline = ?, version = version + 1
            WHERE round_id = ? AND state IN ('open', 'timed_out')""",
            (closes_at, round_.id),
        ),
    ]


def close(round_: Round, at: float) -> list[Statement]:
    """End a round and its open games. A guess that is on its way then conflicts.

    They keep the time of their last move, or one left long ago would count as just played.
    """
    return [
        Statement("UPDATE rounds SET is_open = 0, closes_at = ? WHERE id = ?", (at, round_.id)),
        Statement(
            f"""UPDATE games SET state = 'timed_out', score = {LOSS}, version = version + 1
            WHERE round_id = ? AND state = 'open'""",
            (round_.id,),
        ),
    ]


def ask_for_card(round_id: int, now: float) -> Statement:
    """Have the card of a round's event looked at."""
    where = "id = (SELECT event_id FROM rounds WHERE id = ?)"
    return events.ask_for(Kind.EVENT, where, (round_id,), now)
