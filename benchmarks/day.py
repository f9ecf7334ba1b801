"""A whole day's mix of commands, in a server of 2,500 with a month behind it."""

import asyncio
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Awaitable
from pathlib import Path

from benchmarks.load import IN_FLIGHT, WORDS, databases, new_players, play_games, warm_bot
from benchmarks.past import ANSWER, seed
from storage.connect import connect
from tests.support.loopback import Loopback, Message
from tests.support.payloads import ADMIN, CHANNEL, SERVER

TURNS, PLAYERS = 5, 200
SCORES = {2: 6, 3: 23, 4: 33, 5: 24, 6: 11, 7: 3}
"""How many of 100 players end on each."""


class Day:
    """Players who each come once, and how long each kind of step took them, in milliseconds."""

    def __init__(self, discord: Loopback) -> None:
        self.times: dict[str, list[float]] = defaultdict(list)
        self._discord, self._rng = discord, random.Random(1)

    async def run(self, players: int, in_flight: int) -> float:
        """Return the interactions a second."""
        left, began, before = iter(range(players)), time.perf_counter(), self._steps()

        async def one_after_another() -> None:
            for _ in left:
                await self._visit(next(new_players))

        await asyncio.gather(*(one_after_another() for _ in range(in_flight)))
        return (self._steps() - before) / (time.perf_counter() - began)

    def _steps(self) -> int:
        return sum(map(len, self.times.values()))

    async def _step(self, name: str, action: Awaitable[Message], shows: str = "") -> Message:
        began = time.perf_counter()
        answer = await action
        self.times[name].append(1000 * (time.perf_counter() - began))
        assert shows in answer or "Posting it" in answer, answer.text  # If it had to be deferred.
        return answer

    async def _visit(self, player: int) -> None:
        discord, rng, step = self._discord, self._rng, self._step
        board = await step("/wordle", discord.slash(player, "wordle"), "Guess 1 of 6")
        (score,), by_form = rng.choices(list(SCORES), list(SCORES.values())), rng.random() < 0.5
        for word in [*WORDS[: score - 1], ANSWER][:6]:
            name, shows = ("a win", "Streak") if word == ANSWER else ("a miss", "Wordle #")
            if by_form:
                form = await step("Guess", discord.click(player, board, "Guess"))
                await step(name, discord.submit(player, board, form, word), shows)
            else:
                board = await step(name, discord.slash(player, "guess", word=word), shows)
        for share, label, shows in ((0.3, "Share", "/6"), (0.3, "Boards", "/6")):
            if rng.random() < share:
                await step(label, discord.click(player, board, label), shows)
        for share, name, options, shows in (
            (0.15, "leaderboard", {"period": "today"}, "Your place"),
            (0.1, "leaderboard", {"period": "month"}, "Your place"),
            (0.05, "leaderboard", {"period": "all"}, "all time"),
            (0.15, "stats", {}, "Played"),
            (0.03, "today", {}, "players"),
            (0.2, "wordle", {"mode": "practice", "guess": WORDS[0]}, "Practice"),
        ):
            if rng.random() < share:
                title = " ".join([f"/{name}", *list(options.values())[:1]])
                await step(title, discord.slash(player, name, **options), shows)


async def measure(folder: Path) -> None:
    path = seed(folder / "day.db", {SERVER: 2500}, days=31)
    with databases() as kinds:
        for name, copy_of in kinds.items():
            location = await copy_of(path)
            await (await connect(location)).close()
            async with warm_bot(folder, WORDLE_DATABASE=location) as (discord, _):
                await discord.slash(1, "wordle-admin", live_channel=CHANNEL, may=ADMIN)
                alone, crowd, misses, mixed = Day(discord), Day(discord), [], []
                await alone.run(PLAYERS, 1)
                for _turn in range(TURNS):
                    misses.append((await play_games(discord, PLAYERS)).rate)
                    mixed.append(await crowd.run(PLAYERS, IN_FLIGHT))
            rate, usual = statistics.median(mixed), statistics.median(misses)
            print(f"{name}: {rate:,.0f} interactions/s, x{rate / usual:.2f} of misses alone")
            for step, times in sorted(alone.times.items()):
                one, many = map(statistics.median, (times, crowd.times[step]))
                print(f"  {step}: {one:.1f} ms alone, {many:.0f} ms with {IN_FLIGHT} in flight")
