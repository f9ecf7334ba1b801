"""Guesses a second and p99, as ratios to stock discord.py."""

import sys
from contextlib import ExitStack
from pathlib import Path

from benchmarks import reference_bot
from benchmarks.load import WORDS, Run, median, new_players, play_games, warm_bot
from storage.connect import connect
from tests.support.postgres import PostgresServer, find_programs

RUNS = 5
GAMES = 2000


async def measure(folder: Path) -> None:
    with ExitStack() as stack:
        databases = {"SQLite": lambda run: str(folder / f"{run}.db")}
        if find_programs():
            server = stack.enter_context(PostgresServer())
            databases["PostgreSQL"] = lambda _: server.new_database()
        else:
            print("PostgreSQL is not installed, so it is left out.")
        runs: dict[str, list[Run]] = {name: [] for name in ("reference", *databases)}
        for run in range(RUNS):
            for name, location in databases.items():
                result, description = await _ours(folder, location(run))
                runs[name].append(result)
            command = (sys.executable, reference_bot.__file__)
            async with warm_bot(folder, command=command, DESCRIPTION=description) as (discord, _):
                runs["reference"].append(await play_games(discord, GAMES))
    reference = median(runs["reference"])
    for name, results in runs.items():
        own, rates = median(results), [result.rate for result in results]
        print(
            f"{name}: {own} (runs {min(rates):,.0f} to {max(rates):,.0f}/s); "
            f"rate x{own.rate / reference.rate:.2f}, p99 x{own.p99 / reference.p99:.2f}"
        )


async def _ours(folder: Path, location: str) -> tuple[Run, str]:
    """A run, and a board of tiles for the reference to send."""
    async with warm_bot(folder, WORDLE_DATABASE=location) as (discord, _):
        before = discord.requests.total()
        result = await play_games(discord, GAMES)
        assert discord.requests.total() - before == GAMES * len(WORDS), "one request per guess"
        player = next(new_players)
        for word in WORDS[:3]:
            board = await discord.slash(player, "guess", word=word)
    db = await connect(location)
    ((stored,),) = await db.read("SELECT COUNT(*) FROM guesses")
    await db.close()
    assert stored == discord.requests["POST", "interactions"], "every guess survived the kill"
    assert "<:" in board
    return result, board.data["embeds"][0]["description"]
