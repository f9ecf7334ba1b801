"""Other players' guesses beside each kind of backlog, against a bot that has none."""

import time
from pathlib import Path

from benchmarks.load import in_turns, megabytes, warm_bot
from bot.interactions.pace import PER_SECOND
from engine.dailies.games import GAMES
from tests.support import seeds
from tests.support.payloads import ADMIN, CHANNEL
from tests.support.process import until
from tests.support.tables import query

MESSAGES, RESULTS = 100_000, 30_000
_PASTED = f"SELECT COUNT(*), COUNT(DISTINCT series) FROM results WHERE series IN {tuple(GAMES)}"
LOADS = {
    "10,000 reminders": lambda: [seeds.reminders(10_000)],
    "10,000 challenges expiring": lambda: [seeds.challenges(10_000, time.time())],
    "a Delete of 2,500 co-op games": lambda: [seeds.coop_games(2500, player=9)],
    "1,000 recaps among 10,000 idle servers": lambda: [
        seeds.recaps(1000),
        seeds.idle_servers(10_000),
    ],
}


async def measure(folder: Path) -> None:
    async with warm_bot(folder, WORDLE_DATABASE="quiet.db") as (quiet, _):
        for number, (name, lots) in enumerate(LOADS.items()):
            await seeds.write(folder / f"{number}.db", *lots())
            async with warm_bot(folder, WORDLE_DATABASE=f"{number}.db") as (busy, _):
                page = await busy.slash(9, "privacy")
                await busy.click(9, page, "Delete")
                await busy.click(9, page, "Delete everything")
                await _compare(name, quiet, busy)
        await _import(folder, quiet)


async def _compare(name, quiet, busy) -> None:
    before, ratios = len(busy.unasked), []
    for games, in_flight in ((20, 1), (100, 50)):
        usual, loaded = await in_turns([quiet, busy], 5, games, in_flight)
        ratios.append(f"p99 x{loaded.p99 / usual.p99:.2f} with {in_flight} in flight")
    assert len(busy.unasked) > before, "the backlog was going out meanwhile"
    print(
        f"{name}: {', '.join(ratios)}; "
        f"at most {busy.busiest_second()} a second, {busy.throttled} refused"
    )


async def _import(folder: Path, quiet) -> None:
    path = folder / "import.db"
    async with warm_bot(folder, WORDLE_DATABASE=path) as (busy, bot):
        busy.history = seeds.history(MESSAGES, RESULTS, every_game=True)
        before = megabytes(bot.pid)
        began = time.monotonic()
        await busy.slash(1, "wordle-import", channel=CHANNEL, may=ADMIN)
        await until(lambda: busy.requests["GET", "channels"] > MESSAGES // 100, seconds=300)
        await until(lambda: query(path, "SELECT 1 FROM imports WHERE caught_up"))
        seconds, extra = time.monotonic() - began, megabytes(bot.pid, "VmHWM") - before
        assert query(path, _PASTED) == [(RESULTS, len(GAMES))]
        ideal = MESSAGES / 100 / PER_SECOND
        print(
            f"importing {MESSAGES:,} messages: {seconds:.1f} s, "
            f"x{seconds / ideal:.2f} of its pages' time, peak {extra:+.1f} MB"
        )
        await busy.click(
            1,
            await busy.click(
                1, await busy.slash(1, "wordle-import", may=ADMIN), "Forget", may=ADMIN
            ),
            "Forget",
            may=ADMIN,
        )
        await busy.slash(1, "wordle-import", channel=CHANNEL, may=ADMIN)
        await _compare("beside that import", quiet, busy)
