"""The tick that starts every job once a minute."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from datetime import UTC, time

from discord.ext import tasks

from storage.database import StorageError

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[None]]


class Scheduler:
    """Runs each job on the minute, unless it is still busy. A failure waits for the next tick."""

    def __init__(self, jobs: Mapping[str, Job]) -> None:
        self._jobs = jobs
        self._running: dict[str, asyncio.Task[None]] = {}
        minutes = [time(hour, minute, tzinfo=UTC) for hour in range(24) for minute in range(60)]
        self._clock = tasks.loop(time=minutes)(self.tick)

    async def start(self) -> None:
        """Catch up with what fell due while the bot was down, and start the clock."""
        await self.tick()
        self._clock.start()

    async def tick(self) -> None:
        """Start the jobs."""
        for name, job in self._jobs.items():
            if name not in self._running or self._running[name].done():
                self._running[name] = asyncio.create_task(attempt(name, job))

    async def stop(self) -> None:
        """Cancel the jobs. Whatever they had claimed falls due again."""
        self._clock.cancel()
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)


async def attempt(name: str, job: Job) -> None:
    """Run a job, and log its failure instead of raising it."""
    try:
        await job()
    except StorageError as error:
        log.error("The database failed in the %s job: %s", name, error)
    except Exception:
        log.exception("The %s job failed, and will be tried again", name)
