"""The chores that each process does by the clock."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple

from discord.ext import tasks

from bot.clock import Stopwatch
from bot.interactions import wire
from bot.interactions.pace import paced
from storage.database import StorageError

log = logging.getLogger(__name__)

TICK = 60.0


class Chore(NamedTuple):
    """Something to do every so often. One that returns False is tried again at the next tick."""

    do: Callable[[], Awaitable[bool | None]]
    every: float = 0.0


class Alarm:
    """Rings once, after a delay that setting the system's clock cannot stretch."""

    def __init__(self, ring: Callable[[], object]) -> None:
        self._ring = ring
        self._task: asyncio.Task[None] | None = None

    def set(self, delay: float) -> None:
        """Set it, in place of any earlier setting."""
        self.cancel()
        # A loop of one turn, not call_later: a simulated Discord knows this for idle waiting.
        self._task = tasks.loop(seconds=delay, count=1)(_nothing).start()
        self._task.add_done_callback(
            lambda task: task.cancelled() or task is not self._task or self._ring()
        )

    def cancel(self) -> None:
        """Turn it off."""
        task, self._task = self._task, None
        if task:
            task.cancel()


class Scheduler:
    """Once a minute, starts each chore that is due and not still busy. `after` follows each."""

    def __init__(self, chores: Mapping[str, Chore], after: Callable[[], object]) -> None:
        self._chores = chores
        self._after = after
        self._due = dict.fromkeys(chores, 0.0)
        self._running: dict[str, asyncio.Task[None]] = {}
        self._stopwatch = Stopwatch()
        self._alarm = Alarm(self.tick)

    def tick(self) -> None:
        """Start what is due, and the clock."""
        self._alarm.set(TICK)
        for name, due in self._due.items():
            if self._stopwatch() >= due:
                self.hurry(name)

    def hurry(self, name: str) -> asyncio.Task[None]:
        """Do a chore now or, if it is under way, again at the next tick."""
        self._due[name] = 0.0
        if name not in self._running or self._running[name].done():
            self._running[name] = asyncio.create_task(self._do(name))
        return self._running[name]

    async def stop(self) -> None:
        """Cancel the chores."""
        self._alarm.cancel()
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    async def _do(self, name: str) -> None:
        chore = self._chores[name]
        self._due[name] = self._stopwatch() + chore.every - 1
        with paced(urgent=False):
            if not await attempt(name, chore.do):
                self._due[name] = 0.0
        self._after()


async def attempt(name: str, work: Callable[[], Awaitable[object]]) -> bool:
    """Do something, logging its failure instead of raising it. Return whether it is done."""
    try:
        return await work() is not False
    except StorageError as error:
        log.error("The database failed in the %s job: %s", name, error)
    except wire.FAILURES as error:
        log.warning("Discord failed the %s job: %r", name, error)
    except Exception:
        log.exception("The %s job failed, and will be tried again", name)
    return False


async def _nothing() -> None:
    pass
