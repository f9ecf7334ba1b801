"""Guesses while 10,000 reminders are due at once, against guesses with none."""

import time
from pathlib import Path

from benchmarks.load import Run, median, play_games, warm_bot
from storage.connect import connect
from storage.queries import players
from storage.queries.players import Player

RUNS = 5
DUE = 10_000


async def measure(folder: Path) -> None:
    runs: dict[int, list[Run]] = {0: [], DUE: []}
    for run in range(RUNS):
        for due, results in runs.items():
            path = str(folder / f"{run}-{due}.db")
            await _seed(path, due)
            async with warm_bot(folder, WORDLE_DATABASE=path) as (discord, _):
                results.append(await play_games(discord, 1000))
                assert bool(discord.posts) == bool(due), "reminders went out meanwhile"
    quiet, busy = map(median, runs.values())
    print(f"none due: {quiet}\n{DUE:,} due: {busy}")
    print(f"rate x{busy.rate / quiet.rate:.2f}, p99 x{busy.p99 / quiet.p99:.2f}")


async def _seed(path: str, due: int) -> None:
    now, db = time.time(), await connect(path)
    waiting = Player(0, reminder_minute=int(now % 86400 // 60), remind_at=now)
    await db.write(*(players.save(None, waiting._replace(id=n + 1)) for n in range(due)))
    await db.close()
