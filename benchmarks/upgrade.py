"""Upgrading 2,000,000 games from each released schema: the time, and the growth on disk."""

import asyncio
import logging
import time
from pathlib import Path

from benchmarks.load import databases
from benchmarks.past import seed
from storage.backends import postgres_server
from storage.connect import connect
from storage.database import is_postgres
from tests.support.payloads import OTHER_SERVER

GAMES, DAYS = 2_000_000, 400


async def measure(folder: Path) -> None:
    logging.basicConfig(format="  %(asctime)s %(message)s", datefmt="%X")
    with databases() as kinds:
        for version, tongues in ((7, 2), (3, 1)):
            sizes = {OTHER_SERVER: GAMES // DAYS // tongues}
            path = await asyncio.to_thread(
                seed, folder / f"{version}.db", sizes, DAYS, version, tongues
            )
            for name, copy_of in kinds.items():
                location = await copy_of(path)
                before, began = await _megabytes(location), time.perf_counter()
                logging.getLogger("storage").setLevel(logging.INFO)
                db = await connect(location)
                seconds = time.perf_counter() - began
                logging.getLogger("storage").setLevel(logging.WARNING)
                ((results,),) = await db.report(0, "SELECT COUNT(*) FROM results")
                await db.close()
                assert results == GAMES + (version == 7) * GAMES // tongues
                after = await _megabytes(location)
                print(
                    f"{name} from schema {version}: {seconds:.0f} s, {results:,} results, "
                    f"{before:,.0f} MB to {after:,.0f} MB ({after - before:+,.0f})",
                    flush=True,
                )


async def _megabytes(location: str) -> float:
    if not is_postgres(location):
        return (await asyncio.to_thread(Path(location).stat)).st_size / 1e6
    async with postgres_server.session(location) as connection:
        return await connection.fetchval("SELECT pg_database_size(current_database())") / 1e6
