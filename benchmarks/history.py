"""What a long history costs: guesses and /stats at two sizes, and a large server's leaderboard."""

import asyncio
import sqlite3
import statistics
import time
from collections import defaultdict
from contextlib import closing
from datetime import UTC
from pathlib import Path

from benchmarks.load import in_turns, median, play_games, warm_bot
from engine.calendar import puzzle_at
from storage.backends import sqlite_file
from tests.support.loopback import Loopback
from tests.support.payloads import OTHER_SERVER

RUNS = 5
DAYS = 365
RANKED = 5000
SMALL, LARGE = 200_000, 2_000_000
_FIRST_PLAYER = 10**16


async def measure(folder: Path) -> None:
    paths = {games: _seed(folder / f"{games}.db", games // DAYS + 1) for games in (SMALL, LARGE)}
    loaded, alone, stats = defaultdict(list), defaultdict(list), defaultdict(list)
    for run in range(RUNS):
        async with (
            warm_bot(folder, WORDLE_DATABASE=paths[SMALL]) as (small, _),
            warm_bot(folder, WORDLE_DATABASE=paths[LARGE]) as (large, _),
        ):
            crowded = await in_turns([small, large], 4, 250)
            lone = await in_turns([small, large], 10, 20, in_flight=1)
            for games, crowded_run, lone_run in zip(paths, crowded, lone, strict=True):
                loaded[games].append(crowded_run)
                alone[games].append(lone_run)
            for player in range(100 * run, 100 * run + 100):
                for games, discord in zip(paths, (small, large), strict=True):
                    stats[games].append(await _timed(discord, _FIRST_PLAYER + player, "stats"))
    for games in paths:
        print(
            f"{games:,} games: {median(loaded[games])}; a lone guess "
            f"{median(alone[games]).p50:.2f} ms; /stats {statistics.median(stats[games]):.1f} ms"
        )
    print(
        f"time at {LARGE:,} over time at {SMALL:,}: "
        f"guesses under load x{median(loaded[SMALL]).rate / median(loaded[LARGE]).rate:.2f}, "
        f"a lone guess x{median(alone[LARGE]).p50 / median(alone[SMALL]).p50:.2f}, "
        f"/stats x{statistics.median(stats[LARGE]) / statistics.median(stats[SMALL]):.2f}"
    )
    async with warm_bot(folder, WORDLE_DATABASE=paths[LARGE]) as (discord, _):
        await _leaderboards(discord)


async def _leaderboards(discord: Loopback) -> None:
    players = iter(range(_FIRST_PLAYER, _FIRST_PLAYER + RANKED))

    async def ask(period: str) -> float:
        return await _timed(discord, next(players), "leaderboard", period=period)

    async def ask_for_ever() -> None:
        while True:
            await ask("month")

    for period in ("today", "week", "month", "all"):
        times = [await ask(period) for _ in range(15)]
        print(f"/leaderboard {period}, {RANKED:,} players: {statistics.median(times):.0f} ms")
    quiet = await play_games(discord, 300, in_flight=1)
    asking = asyncio.create_task(ask_for_ever())
    busy = await play_games(discord, 300, in_flight=1)
    asking.cancel()
    print(f"a lone guess, p99: {quiet.p99:.1f} ms; beside leaderboards: {busy.p99:.1f} ms")


async def _timed(discord: Loopback, player: int, command: str, **options: str) -> float:
    began = time.perf_counter()
    answer = await discord.slash(player, command, server=OTHER_SERVER, **options)
    assert "Played **365**" in answer or f"of {RANKED:,}" in answer, answer.text
    return 1000 * (time.perf_counter() - began)


def _seed(path: Path, players: int) -> Path:
    """A year of dailies for each player, stored day by day as real ones would be."""
    sqlite_file.migrate(path)
    now = time.time()
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"""
            PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000;
            CREATE TEMP TABLE n AS WITH RECURSIVE up (i) AS (
                SELECT 0 UNION ALL SELECT i + 1 FROM up LIMIT {max(players, DAYS)}
            ) SELECT i FROM up;
            INSERT INTO players (id, version, timezone)
            SELECT {_FIRST_PLAYER} + i, 0, 'UTC' FROM n WHERE i < {players};
            INSERT INTO members SELECT {OTHER_SERVER}, id, 'p' || id, {now}, 1 FROM players
            WHERE id < {_FIRST_PLAYER + RANKED};
            INSERT INTO games (id, version, player_id, mode, puzzle, word_list, answer, hard,
                state, score, started_at, played_at)
            SELECT {10**17} + 8 * (day.i * {players} + p.id - {_FIRST_PLAYER}), 4, p.id, 'daily',
                {puzzle_at(now, UTC) - DAYS + 1} + day.i, 'en', 'stone', 0, 'won',
                2 + (day.i * day.i + p.id % 97 * day.i + p.id) % 5, {now}, {now}
            FROM n day CROSS JOIN players p WHERE day.i < {DAYS};
            INSERT INTO guesses (interaction_id, game_id, turn, word, played_at)
            SELECT g.id + turn.i, g.id, turn.i, 'crane', {now}
            FROM games g CROSS JOIN (SELECT i FROM n WHERE i BETWEEN 1 AND 6 LIMIT 6) turn
            WHERE turn.i <= g.score;
            UPDATE players SET (dailies, dailies_score) = (
                SELECT COUNT(*), SUM(score) FROM games WHERE player_id = players.id
            );
        """)
    return path
