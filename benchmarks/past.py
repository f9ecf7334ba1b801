"""Databases with a long past, in a released schema, so that the real migrations bring them on."""

import sqlite3
import time
from collections.abc import Mapping
from contextlib import closing
from datetime import UTC
from pathlib import Path

from engine.calendar import puzzle_at
from engine.official import OFFSET
from storage.backends import sqlite_file

FIRST_PLAYER = 10**16
ANSWER = "stone"


def seed(
    path: Path, sizes: Mapping[int, int], days: int, version: int = 7, tongues: int = 1
) -> Path:
    """Servers of some sizes, whose players have won each daily up to today's, stored day by day.

    In schema 7 they have as many pasted results, and may play Spanish too.
    """
    sqlite_file.migrate(path, version)
    now, players = time.time(), sum(sizes.values())
    today = puzzle_at(now, UTC)
    first, ids = today - days + 1, iter(range(FIRST_PLAYER, FIRST_PLAYER + players))
    with closing(sqlite3.connect(path)) as db:
        db.executemany(
            f"INSERT INTO members VALUES (?1, ?2, 'p' || ?2, {now}{', 1' * (version == 3)})",
            ((server, next(ids)) for server, size in sizes.items() for _ in range(size)),
        )
        db.executescript(f"""
            PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000;
            CREATE TEMP TABLE n AS WITH RECURSIVE up (i) AS (
                SELECT 0 UNION ALL SELECT i + 1 FROM up LIMIT {max(days, 7)}
            ) SELECT i FROM up;
            INSERT INTO players (id, version, timezone, welcomed)
            SELECT player_id, 0, 'UTC', 2 FROM members;
            INSERT INTO servers (id, recap_minute) SELECT DISTINCT server_id, 0 FROM members;
            INSERT INTO games (id, version, player_id, mode, puzzle, word_list, answer, hard,
                state, score, started_at, played_at)
            SELECT {10**17} + 16 * (day.i * {players} + p.id - {FIRST_PLAYER}) + 8 * tongue.i, 4,
                p.id, 'daily', {first} + day.i, substr('enes', 1 + 2 * tongue.i, 2),
                '{ANSWER}', 0, 'won',
                2 + (day.i * day.i + p.id % 97 * day.i + p.id) % 5, {now}, {now}
            FROM n day CROSS JOIN players p CROSS JOIN (SELECT i FROM n LIMIT {tongues}) tongue
            WHERE day.i < {days};
            INSERT INTO guesses (interaction_id, game_id, turn, word, played_at)
            SELECT g.id + turn.i, g.id, turn.i, iif(turn.i < g.score, 'crane', g.answer), {now}
            FROM games g CROSS JOIN (SELECT i FROM n WHERE i BETWEEN 1 AND 6 LIMIT 6) turn
            WHERE turn.i <= g.score;
        """)
        if version == 7:
            db.executescript(f"""
                INSERT INTO puzzles VALUES ('en', {today}, '{ANSWER}', 1);
                INSERT INTO totals SELECT player_id, word_list, COUNT(*), SUM(score) FROM games
                GROUP BY player_id, word_list;
                INSERT INTO group_wins SELECT DISTINCT server_id, word_list, puzzle
                FROM games JOIN members USING (player_id);
                INSERT INTO official_players SELECT server_id, player_id, name, {days}, {4 * days}
                FROM members;
                INSERT INTO official_results SELECT server_id, player_id, {first + OFFSET} + i, 4, 0
                FROM members CROSS JOIN n WHERE i < {days};
            """)
    return path
