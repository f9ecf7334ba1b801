"""What a long history costs: one large server, at two sizes."""

import itertools
import sqlite3
import statistics
import time
from collections import defaultdict
from contextlib import closing
from datetime import UTC
from pathlib import Path

from benchmarks.load import in_turns, warm_bot
from engine.calendar import puzzle_at
from engine.official import OFFSET
from storage.backends import sqlite_file
from tests.support.loopback import Loopback
from tests.support.payloads import OTHER_SERVER

RUNS = 3
RANKED = 2500
SMALL, LARGE = 200_000, 2_000_000
_FIRST_PLAYER = 10**16
ASKED = {
    "/stats": {"name": "stats"},
    "/today": {"name": "today"},
    **{
        f"/leaderboard {p}": {"name": "leaderboard", "period": p} for p in ("today", "month", "all")
    },
    "/leaderboard month, official": {"name": "leaderboard", "period": "month", "game": "official"},
    "/leaderboard all, official": {"name": "leaderboard", "period": "all", "game": "official"},
}


async def measure(folder: Path) -> None:
    paths = {games: _seed(folder / f"{games}.db", games // RANKED // 2) for games in (SMALL, LARGE)}
    times = {games: defaultdict(list) for games in paths}
    players = iter(range(_FIRST_PLAYER, _FIRST_PLAYER + RANKED))
    for _run in range(RUNS):
        async with (
            warm_bot(folder, WORDLE_DATABASE=paths[SMALL]) as (small, _),
            warm_bot(folder, WORDLE_DATABASE=paths[LARGE]) as (large, _),
        ):
            for games, run in zip(paths, await in_turns([small, large], 4, 250), strict=True):
                times[games]["a guess under load"].append(1000 / run.rate)
            for (name, command), _ in itertools.product(ASKED.items(), range(10)):
                player = next(players)
                for games, discord in zip(paths, (small, large), strict=True):
                    times[games][name].append(await _timed(discord, player, **command))
    for name in times[SMALL]:
        short, long = (statistics.median(times[games][name]) for games in paths)
        print(f"{name}: {short:.2f} ms, and {long:.2f} at ten times the games: x{long / short:.2f}")


async def _timed(discord: Loopback, player: int, name: str, **options: str) -> float:
    began = time.perf_counter()
    answer = await discord.slash(player, name, server=OTHER_SERVER, **options)
    assert "Official game" in str(answer.data) or f"{RANKED:,}" in answer, answer.text
    return 1000 * (time.perf_counter() - began)


def _seed(path: Path, days: int) -> Path:
    """Each player's English and Spanish dailies, stored day by day, and official results."""
    sqlite_file.migrate(path)
    now, players = time.time(), RANKED
    first = puzzle_at(now, UTC) - days + 1
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"""
            PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000;
            CREATE TEMP TABLE n AS WITH RECURSIVE up (i) AS (
                SELECT 0 UNION ALL SELECT i + 1 FROM up LIMIT {max(players, days)}
            ) SELECT i FROM up;
            INSERT INTO players (id, version, timezone)
            SELECT {_FIRST_PLAYER} + i, 0, 'UTC' FROM n WHERE i < {players};
            INSERT INTO members SELECT {OTHER_SERVER}, id, 'p' || id, {now} FROM players
            WHERE id < {_FIRST_PLAYER + RANKED};
            INSERT INTO games (id, version, player_id, mode, puzzle, word_list, answer, hard,
                state, score, started_at, played_at)
            SELECT {10**17} + 16 * (day.i * {players} + p.id - {_FIRST_PLAYER}) + 8 * tongue.i, 4,
                p.id, 'daily', {first} + day.i, substr('enes', 1 + 2 * tongue.i, 2),
                'stone', 0, 'won',
                2 + (day.i * day.i + p.id % 97 * day.i + p.id) % 5, {now}, {now}
            FROM n day CROSS JOIN players p CROSS JOIN (SELECT i FROM n LIMIT 2) tongue
            WHERE day.i < {days};
            INSERT INTO guesses (interaction_id, game_id, turn, word, played_at)
            SELECT g.id + turn.i, g.id, turn.i, 'crane', {now}
            FROM games g CROSS JOIN (SELECT i FROM n WHERE i BETWEEN 1 AND 6 LIMIT 6) turn
            WHERE turn.i <= g.score;
            INSERT INTO totals SELECT player_id, word_list, COUNT(*), SUM(score) FROM games
            GROUP BY player_id, word_list;
            INSERT INTO servers (id, recap_minute, seen_at) VALUES ({OTHER_SERVER}, 0, {now});
            INSERT INTO group_wins SELECT DISTINCT {OTHER_SERVER}, word_list, puzzle FROM games;
            INSERT INTO official_players SELECT server_id, player_id, name, {days}, {4 * days}
            FROM members;
            INSERT INTO official_results SELECT server_id, player_id, {first + OFFSET} + day.i, 4, 0
            FROM members CROSS JOIN n day WHERE day.i < {days};
        """)
    return path
