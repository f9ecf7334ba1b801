"""What a server of 25,000 finishers costs its own winners, and the players of other servers."""

import asyncio
import itertools
import statistics
import time
from collections import defaultdict
from collections.abc import Awaitable
from pathlib import Path

from benchmarks.load import WORDS, databases, new_players, warm_bot
from benchmarks.past import ANSWER, FIRST_PLAYER, seed
from storage.connect import connect
from tests.support.loopback import Loopback
from tests.support.payloads import ADMIN, CHANNEL, OTHER_SERVER

LARGE, SMALL, AT_ONCE = 25_000, 100, 50
SMALL_SERVERS = range(10**9, 10**9 + 21)
"""One for each round of wins, so that each has 100 finishers as it begins."""

OTHERS = dict.fromkeys(range(2 * 10**9, 2 * 10**9 + 3), 10_000)
"""Three more large servers, which make more than there are connections for slow reads."""

TURNS, VISITS, ASKERS = 8, 25, 8
ASKED = [
    *(("leaderboard", {"period": period}) for period in ("month", "all", "week", "today")),
    ("today", {}),
]


async def measure(folder: Path) -> None:
    large = {OTHER_SERVER: LARGE} | OTHERS
    path = seed(folder / "size.db", large | dict.fromkeys(SMALL_SERVERS, SMALL), 31)
    with databases() as kinds:
        for name, copy_of in kinds.items():
            location = await copy_of(path)
            await (await connect(location)).close()
            async with warm_bot(folder, WORDLE_DATABASE=location) as (discord, _):
                discord.gateway.servers += [*OTHERS, *SMALL_SERVERS]
                for number, server in enumerate((*large, *SMALL_SERVERS), start=1):
                    discord.server_of[CHANNEL + number] = server
                    live = {"live_channel": CHANNEL + number, "server": server, "may": ADMIN}
                    await discord.slash(next(new_players), "wordle-admin", **live)
                await asyncio.sleep(5)  # For their cards.
                print(name)
                await _wins(discord)
                await _neighbours(discord, {OTHER_SERVER: LARGE})
                await _neighbours(discord, large)


async def _timed(action: Awaitable[object]) -> float:
    began = time.perf_counter()
    await action
    return 1000 * (time.perf_counter() - began)


async def _wins(discord: Loopback) -> None:
    async def guess_together(server: int, players: list[int], word: str, shows: str) -> None:
        boards = [discord.slash(player, "guess", word=word, server=server) for player in players]
        assert all(shows in board for board in await asyncio.gather(*boards))

    times = defaultdict(list)
    for small in SMALL_SERVERS:
        for size, server in ((SMALL, small), (LARGE, OTHER_SERVER)):
            players = list(itertools.islice(new_players, AT_ONCE))
            await guess_together(server, players, WORDS[0], "Guess 2 of 6")
            await asyncio.sleep(0.5)
            times[size].append(await _timed(guess_together(server, players, ANSWER, "Your place")))
    few, many = (statistics.median(times[size]) for size in (SMALL, LARGE))
    print(
        f"  {AT_ONCE} wins at once: {few:.0f} ms among {SMALL}, {many:.0f} ms among {LARGE:,}: "
        f"x{many / few:.2f}; the slowest, {max(times[SMALL]):.0f} and {max(times[LARGE]):.0f} ms"
    )


async def _neighbours(discord: Loopback, large: dict[int, int]) -> None:
    """One player at a time in a small server, while large ones are quiet or are asked non-stop."""
    ids, answers = itertools.count(FIRST_PLAYER), 0
    members = [(server, iter(list(itertools.islice(ids, size)))) for server, size in large.items()]
    quiet, busy, asking = defaultdict(list), defaultdict(list), False

    async def keep_asking(first: int) -> None:
        nonlocal answers
        server, askers = members[first % len(members)]
        for name, options in itertools.islice(itertools.cycle(ASKED), first, None):
            if not asking:
                return
            await discord.slash(next(askers), name, server=server, **options)
            answers += 1

    async def visit(times: dict[str, list[float]], server: int) -> None:
        player = next(new_players)
        for step, (name, options) in {
            "a miss": ("guess", {"word": WORDS[0]}),
            "a win": ("guess", {"word": ANSWER}),
            "/leaderboard month": ("leaderboard", {"period": "month"}),
            "/today": ("today", {}),
        }.items():
            times[step].append(await _timed(discord.slash(player, name, server=server, **options)))
            await asyncio.sleep(0.03)

    servers = itertools.cycle(SMALL_SERVERS)
    for _turn in range(TURNS):
        for times in (quiet, busy):
            asking = times is busy
            crowd = asyncio.gather(*map(keep_asking, range(ASKERS)))
            for server in itertools.islice(servers, VISITS):
                await visit(times, server)
            asking = False
            await crowd
    print(f"  Next door to {len(large)} large, which had {answers} answers")
    for step in quiet:
        usual, loaded = (statistics.quantiles(times[step], n=20) for times in (quiet, busy))
        print(
            f"    {step}: median {usual[9]:.1f} ms, x{loaded[9] / usual[9]:.2f} beside it; "
            f"p95 {usual[18]:.1f} ms, x{loaded[18] / usual[18]:.2f}"
        )
