"""What ten times the history costs, and ten times the players: commands, and the start."""

import asyncio
import itertools
import sqlite3
import statistics
import time
from collections import defaultdict
from contextlib import AsyncExitStack, closing
from pathlib import Path

from benchmarks.load import WORDS, databases, in_turns, new_players, warm_bot
from benchmarks.past import FIRST_PLAYER, seed
from storage.backends import sqlite_file
from tests.support.loopback import Loopback
from tests.support.payloads import CHANNEL, OTHER_SERVER
from tests.support.process import BotProcess

SIZES = {"usual": (2500, 40), "history": (2500, 400), "players": (25_000, 40)}
"""The players of one server, and their days."""
PLAYING = 0.02
"""So many more are partway through the daily."""
RUNS, ASKS, STARTS = 3, 30, 7
ASKED = [
    ("stats", {}),
    ("today", {}),
    *(("leaderboard", {"period": period}) for period in ("today", "week", "month", "all")),
    ("leaderboard", {"period": "month", "game": "official"}),
]
Times = dict[str, dict[str, list[float]]]


async def measure(folder: Path) -> None:
    paths = {size: folder / f"{size}.db" for size in SIZES}
    for size, (players, days) in SIZES.items():
        _settle(seed(paths[size], {OTHER_SERVER: players}, days))
    with databases() as kinds:
        for name, copy_of in kinds.items():
            print(name)
            await compare(folder, {size: await copy_of(path) for size, path in paths.items()})


def _settle(path: Path) -> None:
    """Bring it up to date, as if it had long been running: its players are known to be there."""
    sqlite_file.migrate(path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("INSERT INTO attendance SELECT player_id, server_id, 1, seen_at FROM members")
        db.execute("UPDATE servers SET live_channel = ?", (CHANNEL + 1,))


async def compare(folder: Path, locations: dict[str, str]) -> None:
    times: Times = defaultdict(lambda: defaultdict(list))
    for _start, (size, location) in itertools.product(range(STARTS), locations.items()):
        times["start-up"][size].append(await _start_up(folder, location))
    for run in range(RUNS):
        async with AsyncExitStack() as bots:
            discords = {}
            for size, location in locations.items():
                discords[size], bot = await bots.enter_async_context(
                    warm_bot(folder, WORDLE_DATABASE=location)
                )
                if "://" not in location and sqlite_file.can_be_checked_later(Path(location)):
                    await bot.says("The database has been checked")
                for _player in range(0 if run else int(PLAYING * SIZES[size][0])):
                    await discords[size].slash(
                        next(new_players), "guess", word=WORDS[0], server=OTHER_SERVER
                    )
            await asyncio.sleep(10)  # For the jobs that a start brings.
            await _ask(discords, times, FIRST_PLAYER + run * ASKS * len(ASKED))
    for name, by_size in times.items():
        usual, history, players = map(statistics.median, by_size.values())
        print(
            f"  {name}: {usual:.2f} ms; x{history / usual:.2f} at ten times the history, "
            f"x{players / usual:.2f} at ten times the players"
        )


async def _start_up(folder: Path, location: str) -> float:
    """From the launch to the answer to a first command."""
    async with Loopback(with_tiles=True) as discord:
        began = time.perf_counter()
        async with BotProcess(discord, folder, WORDLE_DATABASE=location):
            assert "Guess 1 of 6" in await discord.slash(next(new_players), "wordle")
            return 1000 * (time.perf_counter() - began)


async def _ask(discords: dict[str, Loopback], times: Times, first_player: int) -> None:
    players = itertools.count(first_player)
    for (name, options), _ask in itertools.product(ASKED, range(ASKS)):
        player = next(players)
        for size, discord in discords.items():
            began = time.perf_counter()
            answer = await discord.slash(player, name, server=OTHER_SERVER, **options)
            took = 1000 * (time.perf_counter() - began)
            times[" ".join([f"/{name}", *options.values()])][size].append(took)
            assert any(each in answer for each in ("Your place", "players", "Played")), answer.text
            await asyncio.sleep(0.02)  # What it asked of the outbox must not delay the next.
    for size, run in zip(discords, await in_turns([*discords.values()], 4, 250), strict=True):
        times["a guess under load"][size].append(1000 / run.rate)
