"""Other players' guesses beside 500 in a live event, with two processes on PostgreSQL."""

import asyncio
import time
from pathlib import Path

from benchmarks.load import WORDS, Sample, new_players, play_games
from storage.connect import connect
from tests.support.loopback import Loopback
from tests.support.postgres import PostgresServer, find_programs
from tests.support.process import BotProcess, until
from tests.support.tournament import Tournament

PLAYERS, SECONDS, DOWN_FOR = 500, 60, 5
QUIET, PAUSE = 90, 0.02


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
        ):
            await until(lambda: len(discord.gateway.sockets) == 2)
            await play_games(discord, 200)
            db = await connect(url)
            await _compare(Tournament(discord, db, PLAYERS, SECONDS), home)
            await db.close()
            assert "ERROR" not in home.log + other.log, home.log + other.log


async def _compare(tournament: Tournament, home: BotProcess) -> None:
    quiet, beside = Sample(), Sample()
    await _guess_until(asyncio.create_task(asyncio.sleep(QUIET)), tournament, quiet)
    await tournament.begin()
    await _guess_until(asyncio.create_task(tournament.play(home, DOWN_FOR)), tournament, beside)
    await _guess_until(asyncio.create_task(asyncio.sleep(QUIET)), tournament, quiet)
    gaps = await tournament.check()
    print(f"the standings are true; {len(gaps) + 1} edits, at least {min(gaps):.2f} s apart")
    print(f"before and after: {quiet.run()}\nduring: {beside.run()}")
    print(f"p99 x{beside.run().p99 / quiet.run().p99:.2f}")


async def _guess_until(work: asyncio.Task, tournament: Tournament, sample: Sample) -> None:
    """One daily at a time, in the event's own server. Nothing is sent to a dead process."""
    started = time.perf_counter()
    while not work.done():
        player = next(new_players)
        for word in WORDS:
            await asyncio.sleep(PAUSE)
            if tournament.is_down:
                continue
            began = time.perf_counter()
            sent = await tournament.discord.start_slash(player, "guess", word=word)
            if (await asyncio.wait([sent.answer], timeout=3))[0]:
                sample.latencies.append(1000 * (time.perf_counter() - began))
                assert sent.answer.result().data["embeds"]
            else:
                assert tournament.is_down
    sample.seconds += time.perf_counter() - started
    await work
