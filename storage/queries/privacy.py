"""All that is stored about one player: reading it out, and removing it."""

from collections.abc import AsyncIterator, Callable, Collection
from typing import Any, NamedTuple

from engine.calendar import day_of
from engine.dailies.games import GAMES
from engine.official import OFFSET
from model.jobs import Job, Kind
from storage.database import Database, Statement, insert, marks
from storage.queries import contestants, matches, outbox, results
from storage.queries.rankings import OF_PLAYER

PAGE = 2000

# The answer of an open game, and of any game in a race or a round still running, stays secret.
_ANSWER = """CASE WHEN state <> 'open' AND NOT EXISTS (
    SELECT 1 FROM matches m WHERE m.id = games.match_id AND m.mode = 'race' AND m.stage = 'running'
) AND NOT EXISTS (SELECT 1 FROM rounds r WHERE r.id = round_id AND is_open = 1) THEN answer END"""
_OWN = "player_id = ?"
_OWN_GAMES = "game_id IN (SELECT id FROM games WHERE player_id = ?)"
_OFFICIAL = f"""(SELECT server_id, series, player_id, puzzle + {OFFSET} AS puzzle, score, hard
    FROM results WHERE series = 'official') AS official"""
_PASTED = f"(SELECT * FROM results WHERE series IN {tuple(GAMES)}) AS pasted"


class Exported(NamedTuple):
    """A table's columns, the conditions that find a player's rows, and the columns to page by."""

    columns: str
    conditions: tuple[str, ...] = (_OWN,)
    key: str = ""
    source: str = ""
    reword: Callable[..., dict[str, Any]] = dict


def _in_own_terms(server_id: int, series: str, puzzle: int, score: int) -> dict[str, Any]:
    game = GAMES[series]
    won = score != game.measure.loss
    return {
        "server_id": server_id,
        "game": series,
        "puzzle": puzzle + game.offset if game.day_0 else None,
        "date": day_of(puzzle).isoformat(),
        "won": won,
        "score": game.measure.natural(score) if won else None,
    }


EXPORTED = {
    "players": Exported(
        "id current_game coop_at timezone timezone_changed_at language theme hard public boards "
        "welcomed reminder_minute reminded dm_channel dms_closed locale types dm_board "
        "offered_language",
        ("id = ?",),
    ),
    "games": Exported(
        "id mode puzzle match_id word_list answer hard state score started_at played_at deadline "
        "hint_turn hint_remaining hint_position hint_letter_turn skill luck round_id",
        key="id",
    ),
    "guesses": Exported(
        "game_id turn word played_at interaction_id", (_OWN_GAMES, _OWN), "game_id turn"
    ),
    "shares": Exported(
        "game_id channel_id review", (_OWN_GAMES, _OWN), "game_id channel_id review"
    ),
    "members": Exported("server_id name seen_at"),
    "skipped_puzzles": Exported("language puzzle"),
    "hidden_players": Exported("server_id name"),
    "matches": Exported(
        "id mode stage server_id channel_id message_id language answer clue started_at deadline",
        ("host_id = ?",),
        "id",
    ),
    "racers": Exported("match_id joined_at place", key="match_id"),
    "contestants": Exported("event_id points seconds place", key="event_id"),
    "medals": Exported("server_id series season place points award"),
    "champions": Exported("server_id role_id"),
    "entrants": Exported("server_id series name lapses listed played total points"),
    "results": Exported(
        "server_id series puzzle score points hard squares",
        (OF_PLAYER,),
        "server_id series puzzle",
    ),
    "month_points": Exported(
        "server_id series season listed points", (OF_PLAYER,), "server_id series season"
    ),
    "claims": Exported(
        "server_id series puzzle message_id name score channel_id at basis hard struck squares",
        key="server_id series puzzle message_id name score",
    ),
    "aliases": Exported("server_id name at", key="server_id name at"),
    "attendance": Exported("server_id present checked_at"),
    "official_results": Exported(
        "server_id puzzle score hard", (OF_PLAYER,), "server_id puzzle", _OFFICIAL
    ),
    "pasted_results": Exported(
        "server_id series puzzle score",
        (OF_PLAYER,),
        "server_id series puzzle",
        _PASTED,
        _in_own_terms,
    ),
}

_MASKED = {
    ("games", "answer"): _ANSWER,
    ("matches", "answer"): "CASE WHEN stage = 'over' OR mode = 'challenge' THEN answer END",
    (
        "matches",
        "message_id",
    ): "(SELECT message_id FROM cards WHERE kind = 'card' AND subject = id)",
}


async def export(db: Database, player_id: int, table: str) -> AsyncIterator[list[dict[str, Any]]]:
    """A player's rows of one table, a page at a time."""
    listed, conditions, paged_by, source, reword = EXPORTED[table]
    columns, key = listed.split(), paged_by.split()
    selected = ", ".join(_MASKED.get((table, column), column) for column in columns)
    order = f" ORDER BY {', '.join(key)} LIMIT {PAGE}" if key else ""
    for condition in conditions:
        own, after, last = [player_id] * condition.count("?"), "", list[Any]()
        while True:
            sql = f"SELECT {selected} FROM {source or table} WHERE {condition}{after}{order}"
            page = [
                dict(zip(columns, row, strict=True))
                for row in await db.report(player_id, sql, *own, *last)
            ]
            if page:
                yield [reword(**row) for row in page]
            if not key or len(page) < PAGE:
                break
            after = f" AND ({', '.join(key)}) > ({marks(len(key))})"
            last = [page[-1][column] for column in key]


async def open_challenges(db: Database, player_id: int) -> list[tuple[int, float]]:
    """The id and deadline of each challenge that a player has a game in, and that is still open."""
    rows = await db.read(
        """SELECT m.id, m.deadline FROM games g JOIN matches m ON m.id = g.match_id
        WHERE g.player_id = ? AND m.mode = 'challenge' AND m.stage = 'running'""",
        player_id,
    )
    return [(match_id, deadline) for match_id, deadline in rows]


def delete(player_id: int, now: float) -> list[Statement]:
    """Remove a player. Foreign keys take their rows along, or blank their id in shared ones."""
    own = (player_id,)
    return [
        *matches.redraw(player_id, now),
        Statement(
            f"UPDATE matches SET stage = 'cancelled' WHERE host_id = ? AND {matches.CANCELLABLE}",
            own,
        ),
        Statement("UPDATE matches SET clue = NULL WHERE host_id = ?", own),
        *(
            Statement(f"DELETE FROM {t} WHERE {_OWN}", own)
            for t in ("claims", "aliases", "attendance")
        ),
        Statement("UPDATE servers SET revision = revision + 1"),  # Any may be about to count them.
        *results.erase(player_id, now),
        contestants.erase(player_id),
        *(outbox.cancel(kind, player_id) for kind in (Kind.REMINDER, Kind.OLD_BOARD)),
        Statement("DELETE FROM players WHERE id = ?", own),
        scrub(now),
    ]


def scrub(now: float) -> Statement:
    """Have what this write deletes cleared from the database's files."""
    return outbox.ask(Job(Kind.SCRUB, 1), now, urgent=True)


def bury(digest: str, expires_at: float, server_id: int | None = None) -> Statement:
    """Leave a tombstone."""
    row = {"digest": digest, "expires_at": expires_at, "server_id": server_id}
    return insert("tombstones", row, "(digest) DO UPDATE SET expires_at = excluded.expires_at")


async def buried(db: Database, *digests: str) -> Collection[str]:
    """Which of some tombstones stand."""
    sql = f"SELECT digest FROM tombstones WHERE digest IN ({marks(len(digests))})"
    return {digest for (digest,) in await db.read(sql, *digests)} if digests else set()


def unbury(digest: str) -> Statement:
    """Remove a tombstone."""
    return Statement("DELETE FROM tombstones WHERE digest = ?", (digest,))


def expire(now: float, tokens_before: float) -> list[Statement]:
    """Remove the tombstones and tokens that have expired."""
    forget = "SET token = NULL, token_at = NULL WHERE token_at < ?"
    return [
        Statement("DELETE FROM tombstones WHERE expires_at <= ?", (now,)),
        *(
            Statement(f"UPDATE {table} {forget}", (tokens_before,))
            for table in ("cards", "imports")
        ),
    ]
