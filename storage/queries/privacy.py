"""All that is stored about one player: reading it out, and removing it."""

from typing import Any

from storage.database import Database, Statement, insert
from storage.queries.matches import CANCELLABLE

# The answer of an open game, and of any game in a race still running, stays secret.
_ANSWER = """CASE WHEN state <> 'open' AND NOT EXISTS (
    SELECT 1 FROM matches m WHERE m.id = games.match_id AND m.mode = 'race' AND m.stage = 'running'
) THEN answer END"""
_OWN_GAMES = "game_id IN (SELECT id FROM games WHERE player_id = ?)"

EXPORTED = {
    "players": (
        "id current_game timezone timezone_changed_at theme hard public welcomed reminder_minute "
        "remind_at dailies dailies_score",
        ["id = ?"],
    ),
    "games": (
        "id mode puzzle match_id word_list answer hard state score started_at played_at deadline "
        "hint_turn hint_remaining hint_position",
        ["player_id = ?"],
    ),
    "guesses": ("game_id turn word played_at interaction_id", [_OWN_GAMES, "player_id = ?"]),
    "shares": ("game_id channel_id", [_OWN_GAMES]),
    "members": ("server_id name seen_at played", ["player_id = ?"]),
    "skipped_puzzles": ("puzzle", ["player_id = ?"]),
    "hidden_players": ("server_id", ["player_id = ?"]),
    "matches": (
        "id mode stage server_id channel_id message_id answer started_at deadline",
        ["host_id = ?"],
    ),
    "racers": ("match_id joined_at place", ["player_id = ?"]),
}
"""For each table: the columns to export, and the conditions that find a player's rows."""

_MASKED = {
    ("games", "answer"): _ANSWER,
    ("matches", "answer"): "CASE WHEN stage = 'over' OR mode = 'challenge' THEN answer END",
}


async def export(db: Database, player_id: int) -> dict[str, list[dict[str, Any]]]:
    """A player's rows, by table."""
    tables = {}
    for table, (listed, conditions) in EXPORTED.items():
        columns = listed.split()
        selected = ", ".join(_MASKED.get((table, column), column) for column in columns)
        sql = " UNION ALL ".join(f"SELECT {selected} FROM {table} WHERE {c}" for c in conditions)
        rows = await db.report(sql, *[player_id] * len(conditions))
        tables[table] = [dict(zip(columns, row, strict=True)) for row in rows]
    return tables


def delete(player_id: int) -> list[Statement]:
    """Remove a player. Foreign keys take their rows along, or blank their id in shared ones."""
    return [
        Statement(
            """UPDATE matches SET version = version + 1 WHERE id IN (
                SELECT id FROM matches WHERE host_id = ?
                UNION SELECT match_id FROM racers WHERE player_id = ?
                UNION SELECT match_id FROM games WHERE player_id = ?
                UNION SELECT game_id FROM guesses WHERE player_id = ?
            )""",
            (player_id,) * 4,
        ),
        Statement(
            f"UPDATE matches SET stage = 'cancelled' WHERE host_id = ? AND {CANCELLABLE}",
            (player_id,),
        ),
        Statement("DELETE FROM hidden_players WHERE player_id = ?", (player_id,)),
        Statement("DELETE FROM players WHERE id = ?", (player_id,)),
    ]


def bury(digest: str, expires_at: float) -> Statement:
    """Leave a tombstone."""
    row = {"digest": digest, "expires_at": expires_at}
    return insert("tombstones", row, "(digest) DO UPDATE SET expires_at = excluded.expires_at")


async def is_buried(db: Database, digest: str) -> bool:
    """Whether a tombstone stands."""
    return bool(await db.read("SELECT 1 FROM tombstones WHERE digest = ?", digest))


def drop_tombstones(now: float) -> Statement:
    """Remove the tombstones that have expired."""
    return Statement("DELETE FROM tombstones WHERE expires_at <= ?", (now,))
