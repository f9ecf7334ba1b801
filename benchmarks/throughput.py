"""Guesses a second and p99 with today's card live, as ratios to stock discord.py."""

import statistics
import sys
from pathlib import Path

from benchmarks import reference_bot
from benchmarks.load import (
    WORDS,
    Run,
    databases,
    in_turns,
    median,
    new_players,
    todays_answer,
    warm_bot,
)
from storage.connect import connect
from tests.support.loopback import Loopback
from tests.support.payloads import ADMIN, CHANNEL

RUNS = 5
TURNS, GUESSES = 8, 1500


async def measure(folder: Path) -> None:
    with databases() as kinds:
        for name, copy_of in kinds.items():
            runs = [await _run(folder, await copy_of(folder / "empty.db")) for _ in range(RUNS)]
            for load in runs[0]:
                pairs = [run[load] for run in runs]
                rates = [ours.rate / reference.rate for ours, reference in pairs]
                p99 = statistics.median(ours.p99 / reference.p99 for ours, reference in pairs)
                ours, reference = map(median, zip(*pairs, strict=True))
                print(f"{name}, {load}: {ours}\nreference: {reference}")
                print(
                    f"rate x{statistics.median(rates):.2f} "
                    f"(runs {min(rates):.2f} to {max(rates):.2f}), p99 x{p99:.2f}"
                )


async def _run(folder: Path, location: str) -> dict[str, list[Run]]:
    """For each load, a run of the bot and one of the reference, in new processes."""
    stock = (sys.executable, reference_bot.__file__)
    async with (
        warm_bot(folder, WORDLE_DATABASE=location) as (ours, _),
        warm_bot(folder, command=stock, DESCRIPTION=await _a_board(ours)) as (reference, _),
    ):
        await ours.slash(1, "wordle-admin", live_channel=CHANNEL, may=ADMIN)
        loads = {"six misses": WORDS, "won in four": (*WORDS[:3], await todays_answer(ours))}
        before = ours.requests["POST", "interactions"]
        runs = {
            load: await in_turns([ours, reference], TURNS, GUESSES // len(words), words=words)
            for load, words in loads.items()
        }
        replies = ours.requests["POST", "interactions"] - before
        assert replies == TURNS * GUESSES * len(loads), "one request a guess"
        assert not ours.requests["POST", "webhooks"] + ours.requests["PATCH", "webhooks"]
        assert ours.requests["PATCH", "channels"], "today's card is live"
    db = await connect(location)
    ((stored,),) = await db.read("SELECT COUNT(*) FROM guesses")
    ((won,),) = await db.read("SELECT COUNT(*) FROM results WHERE score = 4")
    await db.close()
    assert stored == ours.requests["POST", "interactions"] - 2, "every guess survived the kill"
    assert won == TURNS * GUESSES // 4, "and so did every win"
    return runs


async def _a_board(discord: Loopback) -> str:
    player = next(new_players)
    for word in WORDS[:3]:
        board = await discord.slash(player, "guess", word=word)
    assert "<:" in board, "letter tiles are on"
    return board.data["embeds"][0]["description"]
