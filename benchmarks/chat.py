"""Guesses beside a server's chat, and how soon a paste in its followed channel is marked."""

import asyncio
import itertools
import random
import statistics
import time
from contextlib import asynccontextmanager
from datetime import UTC
from pathlib import Path

from benchmarks.load import WORDS, Sample, warm_bot
from engine.calendar import puzzle_at
from tests.support.dailies import connections
from tests.support.loopback import Loopback
from tests.support.payloads import ADMIN, CHANNEL
from tests.support.process import until
from tests.support.tables import query

PER_SECOND, CHANNELS, TURNS, PASTES = 200, 500, 12, 30


async def measure(folder: Path) -> None:
    async with warm_bot(folder) as (discord, _):
        await discord.slash(1, "wordle-admin", live_channel=CHANNEL, may=ADMIN)
        await discord.slash(1, "wordle-import", channel=CHANNEL, may=ADMIN)
        await until(
            lambda: query(folder / "data/wordle.db", "SELECT 1 FROM imports WHERE caught_up")
        )
        for games, in_flight in ((100, 1), (300, 50)):
            quiet, beside = Sample(), Sample()
            for _turn in range(TURNS):
                await quiet.add(discord, games, in_flight, WORDS)
                async with _chatter(discord):
                    await beside.add(discord, games, in_flight, WORDS)
            print(f"{in_flight} in flight: p99 x{beside.run().p99 / quiet.run().p99:.2f}")
        await discord.slash(1, "wordle-admin", game="connections", may=ADMIN)
        async with _chatter(discord):
            waits = [await _paste(discord, player) for player in range(100, 100 + PASTES)]
        print(f"a paste is marked in {statistics.median(waits):.1f} s, at most {max(waits):.1f} s")


@asynccontextmanager
async def _chatter(discord: Loopback):
    """Messages in the server's other channels, at a steady rate."""

    async def talk() -> None:
        began = time.monotonic()
        for sent in itertools.count():
            await asyncio.sleep(max(began + sent / PER_SECOND - time.monotonic(), 0))
            await discord.say(2, "", CHANNEL + 1 + sent % CHANNELS)

    talking = asyncio.create_task(talk())
    yield
    assert not talking.done()
    talking.cancel()


async def _paste(discord: Loopback, player: int) -> float:
    await asyncio.sleep(random.Random(player).uniform(0, 2))
    began = time.monotonic()
    message = await discord.say(player, connections(puzzle_at(time.time(), UTC), player % 5))
    await until(lambda: discord.reactions.get(message) == "✅")
    return time.monotonic() - began
