"""What a recap and a season's awards cost a large server, beside its month's ranking."""

import asyncio
import statistics
import time
from datetime import UTC
from functools import partial
from pathlib import Path

from benchmarks.load import databases
from benchmarks.past import seed
from bot.channel.service import recaps
from bot.core.service.installation import Installation
from engine.calendar import puzzle_at
from model.rankings import Award, Season, month_of
from model.servers import Day
from storage.connect import connect
from storage.queries import awards, rankings
from wordlists.library import Library
from wordlists.shelf import Shelf

SIZES, DAYS = {1: 25, 2: 25_000}, 62


async def measure(folder: Path) -> None:
    path = seed(folder / "news.db", SIZES, DAYS)
    with databases() as kinds:
        for name, copy_of in kinds.items():
            db = await connect(await copy_of(path))
            installation = await Installation.load(db, Shelf(Library()), "UTC")
            for server_id, size in SIZES.items():
                print(f"{name}, {size:,} players: {await _costs(installation, server_id)}")
            await db.close()


async def _costs(installation: Installation, server_id: int) -> str:
    db, server, now = installation.db, await installation.server(server_id), time.time()
    month = month_of(puzzle_at(now, UTC), back=1)

    async def all_awards() -> None:
        for award in Award:
            await awards.best(db, Season(server_id, "en", month.start), award, 4)

    ranking, _ = await _timed(partial(rankings.by_points, db, server_id, "en", month, range(10)))
    said = [f"the ranking {ranking:.0f} ms"]
    for name, work in {
        "a recap": partial(recaps.load, installation, server, Day(server_id, "en", month[-2]), now),
        "the awards": all_awards,
    }.items():
        took, stall = await _timed(work)
        said.append(f"{name} x{took / ranking:.1f} (longest stall {stall:.0f} ms)")
    return ", ".join(said)


async def _timed(work) -> tuple[float, float]:
    """The median of three runs, and the longest that anything else had to wait meanwhile."""
    times, stalls = [], [0.0]
    for _run in range(3):
        began, task = time.perf_counter(), asyncio.create_task(work())
        while not task.done():
            slept = time.perf_counter()
            await asyncio.wait([task], timeout=0.001)
            stalls.append(time.perf_counter() - slept)
        task.result()
        times.append(time.perf_counter() - began)
    return 1000 * statistics.median(times), 1000 * max(stalls)
