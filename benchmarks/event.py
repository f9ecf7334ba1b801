"""Other players' guesses beside 500 in a live event, with two processes on PostgreSQL."""

import asyncio
import statistics
import time
from collections import defaultdict
from pathlib import Path

from benchmarks.load import WORDS, new_players, play_games, warm_bot
from storage.connect import connect
from tests.support.loopback import Loopback
from tests.support.postgres import PostgresServer, find_programs
from tests.support.process import BotProcess, until
from tests.support.tournament import Tournament

PLAYERS, SECONDS, DOWN_FOR = 500, 60, 5
QUIET, PAUSE = 90, 0.01


async def measure(folder: Path) -> None:
    if not find_programs():
        print("PostgreSQL is not installed.")
        return
    with PostgresServer() as server:
        url = server.new_database()
        settings = {"WORDLE_DATABASE": url, "WORDLE_SHARD_COUNT": 2}
        async with (
            Loopback(with_tiles=True, remember=False) as discord,
            BotProcess(discord, folder, WORDLE_SHARD_IDS=0, **settings) as home,
            BotProcess(discord, folder, WORDLE_SHARD_IDS=1, **settings) as other,
            warm_bot(folder, WORDLE_DATABASE=server.new_database()) as (control, _),
        ):
            await until(lambda: len(discord.gateway.sockets) == 2)
            await play_games(discord, 200)
            db = await connect(url)
            await _compare(Tournament(discord, db, PLAYERS, SECONDS), home, control)
            await db.close()
            assert "ERROR" not in home.log + other.log, home.log + other.log


async def _compare(tournament: Tournament, home: BotProcess, control: Loopback) -> None:
    quiet, beside, elsewhere, rounds = [], [], [], defaultdict(list)

    async def guess_until(work: asyncio.Task, is_on: bool) -> None:
        while not work.done():
            here, there = (
                await _game(tournament.discord, tournament),
                await _game(control, tournament),
            )
            for sample in (beside, rounds[tournament.round]) if is_on else (quiet,):
                sample.extend(here)
            elsewhere.extend(there * is_on)
        await work

    await guess_until(asyncio.create_task(asyncio.sleep(QUIET)), False)
    await tournament.begin()
    await guess_until(asyncio.create_task(tournament.play(home, DOWN_FOR)), True)
    await guess_until(asyncio.create_task(asyncio.sleep(QUIET)), False)
    gaps = await tournament.check()
    print(f"the standings are true; {len(gaps) + 1} edits, at least {min(gaps):.2f} s apart")
    print(f"p99 of {len(beside):,} guesses: {_p99(beside):.1f} ms")
    print(f"  x{_p99(beside) / _p99(quiet):.2f} of the same bot's before and after")
    print(f"  x{_p99(beside) / _p99(elsewhere):.2f} of a bot's with no event, in alternating games")
    print("  by round:", ", ".join(f"{_p99(rounds[n]):.0f} ms" for n in sorted(rounds) if n))


async def _game(discord: Loopback, tournament: Tournament) -> list[float]:
    """The latencies of one daily. Nothing is sent while a process is dead."""
    player, latencies = next(new_players), []
    for word in WORDS:
        await asyncio.sleep(PAUSE)
        if tournament.is_down:
            break
        began = time.perf_counter()
        sent = await discord.start_slash(player, "guess", word=word)
        if not (await asyncio.wait([sent.answer], timeout=3))[0]:
            assert tournament.is_down
            break
        latencies.append(1000 * (time.perf_counter() - began))
        assert sent.answer.result().data["embeds"]
    return latencies


def _p99(latencies: list[float]) -> float:
    return statistics.quantiles(latencies, n=100)[98]
