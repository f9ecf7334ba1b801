"""What a guess at four words costs with its picture, and what twenty a second cost others."""

import asyncio
import statistics
import time
from collections import defaultdict
from pathlib import Path

from benchmarks.load import IN_FLIGHT, WORDS, Sample, databases, new_players, warm_bot
from tests.support.loopback import Loopback

NINE = (*WORDS, "chugs", "milks", "gawks")
PER_SECOND, TURNS = 20, 6


async def measure(folder: Path) -> None:
    with databases() as kinds:
        for name, make in kinds.items():
            location = await make(folder / "variants.db")
            async with warm_bot(folder, WORDLE_DATABASE=location) as (discord, _):
                print(name)
                await _alone(discord)
                for in_flight, games in ((1, 300), (IN_FLIGHT, 800)):
                    await _beside(discord, in_flight, games)


async def _game(discord: Loopback, variant: str | None) -> list[float]:
    """The latencies of a new player's misses."""
    player, latencies = next(new_players), []
    await discord.slash(player, "wordle", **{"variant": variant} if variant else {})
    for word in NINE if variant == "quad" else WORDS:
        began = time.perf_counter()
        board = await discord.slash(player, "guess", word=word)
        latencies.append(1000 * (time.perf_counter() - began))
        assert "⚠️" not in board, board.text
        assert ("image" in board.data["embeds"][0]) == (variant == "quad")
    return latencies


async def _alone(discord: Loopback) -> None:
    times: dict[str | None, list[float]] = defaultdict(list)
    for _ in range(100):
        for variant in (None, "quad", "adversarial"):
            times[variant] += await _game(discord, variant)
    plain = statistics.median(times[None])
    print(f"  an ordinary guess: {plain:.1f} ms")
    for name, sample in (
        ("quad", times["quad"]),
        ("quad's eighth, the largest", times["quad"][7::9]),
        ("the adversary's first, the slowest", times["adversarial"][::6]),
    ):
        took = statistics.median(sample)
        print(f"  {name}: {took:.1f} ms, x{took / plain:.1f}")


async def _beside(discord: Loopback, in_flight: int, games: int) -> None:
    quiet, busy, played = Sample(), Sample(), 0

    async def keep_playing(place: int, work: asyncio.Task) -> None:
        """Each of ten players guesses twice a second, and they are evenly spread."""
        nonlocal played
        await asyncio.sleep(place / PER_SECOND)
        while not work.done():
            player = next(new_players)
            for turn, word in enumerate(NINE):
                due = time.perf_counter() + 10 / PER_SECOND
                options = {} if turn else {"variant": "quad"}
                board = await discord.slash(player, "wordle", guess=word, **options)
                assert "image" in board.data["embeds"][0]
                played += not work.done()
                if (await asyncio.wait([work], timeout=max(due - time.perf_counter(), 0)))[0]:
                    return

    for _ in range(TURNS):
        await quiet.add(discord, games, in_flight, WORDS)
        work = asyncio.create_task(busy.add(discord, games, in_flight, WORDS))
        await asyncio.gather(work, *(keep_playing(place, work) for place in range(10)))
    print(
        f"  {in_flight} in flight, beside {played / busy.seconds:.1f} a second: p99 "
        f"{busy.run().p99:.1f} ms, x{busy.run().p99 / quiet.run().p99:.2f}"
    )
