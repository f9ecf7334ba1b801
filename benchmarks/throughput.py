"""Guesses a second and p99 with today's card live, as ratios to stock discord.py."""

import statistics
import sys
from contextlib import ExitStack
from pathlib import Path

from benchmarks import reference_bot
from benchmarks.load import WORDS, Run, in_turns, median, new_players, warm_bot
from storage.connect import connect
from tests.support.loopback import Loopback
from tests.support.payloads import ADMIN, CHANNEL
from tests.support.postgres import PostgresServer, find_programs

RUNS = 5
TURNS, GAMES = 8, 250


async def measure(folder: Path) -> None:
    with ExitStack() as stack:
        databases = {"SQLite": lambda run: str(folder / f"{run}.db")}
        if find_programs():
            server = stack.enter_context(PostgresServer())
            databases["PostgreSQL"] = lambda _: server.new_database()
        else:
            print("PostgreSQL is not installed, so it is left out.")
        for name, location in databases.items():
            pairs = [await _run(folder, location(run)) for run in range(RUNS)]
            rates = [ours.rate / reference.rate for ours, reference in pairs]
            p99 = statistics.median(ours.p99 / reference.p99 for ours, reference in pairs)
            ours, reference = map(median, zip(*pairs, strict=True))
            print(f"{name}: {ours}\nreference: {reference}")
            print(
                f"rate x{statistics.median(rates):.2f} "
                f"(runs {min(rates):.2f} to {max(rates):.2f}), p99 x{p99:.2f}"
            )


async def _run(folder: Path, location: str) -> list[Run]:
    """A run of the bot and one of the reference, each in a new process."""
    stock = (sys.executable, reference_bot.__file__)
    async with (
        warm_bot(folder, WORDLE_DATABASE=location) as (ours, _),
        warm_bot(folder, command=stock, DESCRIPTION=await _a_board(ours)) as (reference, _),
    ):
        await ours.slash(1, "wordle-admin", live_channel=CHANNEL, may=ADMIN)
        before = ours.requests["POST", "interactions"]
        runs = await in_turns([ours, reference], TURNS, GAMES)
        replies = ours.requests["POST", "interactions"] - before
        assert replies == TURNS * GAMES * len(WORDS), "one request a guess"
        assert not ours.requests["POST", "webhooks"] + ours.requests["PATCH", "webhooks"]
        assert ours.requests["PATCH", "channels"], "today's card is live"
    db = await connect(location)
    ((stored,),) = await db.read("SELECT COUNT(*) FROM guesses")
    await db.close()
    assert stored == ours.requests["POST", "interactions"] - 1, "every guess survived the kill"
    return runs


async def _a_board(discord: Loopback) -> str:
    player = next(new_players)
    for word in WORDS[:3]:
        board = await discord.slash(player, "guess", word=word)
    assert "<:" in board, "letter tiles are on"
    return board.data["embeds"][0]["description"]
