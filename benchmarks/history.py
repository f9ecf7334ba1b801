"""What a long history costs: one large server, at two sizes."""

import itertools
import statistics
import time
from collections import defaultdict
from pathlib import Path

from benchmarks.load import in_turns, warm_bot
from benchmarks.past import FIRST_PLAYER, seed
from storage.backends import sqlite_file
from tests.support.loopback import Loopback
from tests.support.payloads import OTHER_SERVER

RUNS = 3
RANKED = 2500
SMALL, LARGE = 200_000, 2_000_000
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
    paths = {games: folder / f"{games}.db" for games in (SMALL, LARGE)}
    for games, path in paths.items():
        sqlite_file.migrate(seed(path, {OTHER_SERVER: RANKED}, games // RANKED // 2, tongues=2))
    times = {games: defaultdict(list) for games in paths}
    players = iter(range(FIRST_PLAYER, FIRST_PLAYER + RANKED))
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
