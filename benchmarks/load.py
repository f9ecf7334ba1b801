"""Players who each play one game, and what is measured of them."""

import asyncio
import itertools
import re
import shutil
import statistics
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import NamedTuple

from storage.transfer import copy_database
from tests.support.loopback import Loopback
from tests.support.postgres import PostgresServer, find_programs
from tests.support.process import BotProcess, descendants

IN_FLIGHT = 50
WORDS = ("soare", "roate", "salet", "tarse", "spots", "bangs")
"""Valid guesses that are never answers, so that every game lasts six turns."""

new_players = itertools.count(10**17)
_copies = itertools.count()


class Run(NamedTuple):
    """Guesses a second, and latencies in milliseconds."""

    rate: float
    p50: float
    p99: float

    def __str__(self) -> str:
        return f"{self.rate:,.0f} guesses/s, p50 {self.p50:.1f} ms, p99 {self.p99:.1f} ms"


def median(runs: Iterable[Run]) -> Run:
    return Run(*map(statistics.median, zip(*runs, strict=True)))


class Sample:
    """The latencies of some guesses, in milliseconds, and the seconds that they took in all."""

    def __init__(self) -> None:
        self.latencies: list[float] = []
        self.seconds = 0.0

    def run(self) -> Run:
        cuts = statistics.quantiles(self.latencies, n=100)
        return Run(len(self.latencies) / self.seconds, cuts[49], cuts[98])

    async def add(
        self, discord: Loopback, games: int, in_flight: int, words: Sequence[str]
    ) -> None:
        """Play whole games, each by a new player."""
        left = iter(range(games))

        async def play() -> None:
            for _ in left:
                player = next(new_players)
                for word in words:
                    began = time.perf_counter()
                    board = await discord.slash(player, "guess", word=word)
                    self.latencies.append(1000 * (time.perf_counter() - began))
                    assert board.data["embeds"], board.text

        began = time.perf_counter()
        await asyncio.gather(*(play() for _ in range(in_flight)))
        self.seconds += time.perf_counter() - began


async def play_games(discord: Loopback, games: int, in_flight: int = IN_FLIGHT) -> Run:
    """One stretch of play against one bot."""
    return (await in_turns([discord], 1, games, in_flight))[0]


async def in_turns(
    discords: Sequence[Loopback],
    turns: int,
    games: int,
    in_flight: int = IN_FLIGHT,
    words: Sequence[str] = WORDS,
) -> list[Run]:
    """A run for each of several bots. Short turns expose all to the same drift in the machine."""
    samples = [Sample() for _ in discords]
    for _ in range(turns):
        for discord, sample in zip(discords, samples, strict=True):
            await sample.add(discord, games, in_flight, words)
    return [sample.run() for sample in samples]


@asynccontextmanager
async def warm_bot(
    folder: Path, servers: int = 0, **options
) -> AsyncIterator[tuple[Loopback, BotProcess]]:
    """A process with letter tiles, past its start-up and its first 1,200 guesses."""
    async with Loopback(with_tiles=True, remember=False) as discord:
        if servers:
            discord.gateway.servers += range(10**9, 10**9 + servers)
            discord.gateway.channels = 40
        async with BotProcess(discord, folder, **options) as bot:
            await play_games(discord, 200)
            yield discord, bot
        assert "ERROR" not in bot.log, bot.log


async def todays_answer(discord: Loopback) -> str:
    """Learn it by giving up."""
    player = next(new_players)
    await discord.slash(player, "guess", word=WORDS[0])
    ended = await discord.slash(player, "guess", word="QUIT")
    return re.findall(r"The word was (\w+)", ended.text)[0].lower()


@contextmanager
def databases() -> Iterator[dict[str, Callable[[Path], Awaitable[str]]]]:
    """For each kind of database that is installed, a way to make a new one from an SQLite file.

    If there is no such file, it is empty.
    """

    async def sqlite(path: Path) -> str:
        new = path.with_suffix(f".{next(_copies)}.db")
        return str(shutil.copy(path, new) if await asyncio.to_thread(path.exists) else new)

    async def postgres(path: Path) -> str:
        url = server.new_database()
        if await asyncio.to_thread(path.exists):
            await copy_database(path, url, lambda *_: None)
        return url

    if not find_programs():
        print("PostgreSQL is not installed, so it is left out.")
        yield {"SQLite": sqlite}
        return
    with PostgresServer() as server:
        yield {"SQLite": sqlite, "PostgreSQL": postgres}


def megabytes(pid: int, field: str = "VmRSS") -> float:
    """The resident memory of a process and of its children, or with VmHWM its peak."""
    statuses = [Path(f"/proc/{each}/status").read_text() for each in (pid, *descendants(pid))]
    return sum(int(status.split(f"{field}:")[1].split()[0]) for status in statuses) * 1024 / 1e6
