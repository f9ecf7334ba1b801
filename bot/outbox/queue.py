"""The one way out for all that the bot sends unasked.

A job is claimed, run, then released. If its process dies in between, it runs again: a new message
then has the same nonce, which makes Discord drop it if it did go out.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import discord

from bot.clock import now
from bot.interactions import wire
from bot.interactions.kit import Kit
from bot.interactions.pace import paced
from bot.outbox.scheduler import TICK, Alarm, attempt
from engine.text import ENGLISH, speaking
from model.jobs import Again, Job, Kind
from model.servers import Problem
from storage.database import Conflict, StorageError
from storage.queries import outbox
from storage.queries.outbox import Entry

log = logging.getLogger(__name__)

IN_FLIGHT = 32
"""Of urgent jobs, and again of the backlog, so that neither can shut the other out."""

POLL, PER_POLL = 0.05, 6
TIME_LIMIT, LEASE = 60.0, 90.0
RETRY, RETRY_AFTER_BUG = 30.0, 600.0
SHORTEST_WAIT, LONGEST_WAIT = 60.0, 3600.0
"""Between these, a hindered job waits twice as long as it has been hindered."""


class Hindered(Exception):
    """A job cannot be done until an admin puts something right. Unless that is final, it waits."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


class Sender(NamedTuple):
    """Does what is due for one kind of job, and says when to look again, if ever.

    A job rests for `pause` after each run, so changes in between share the next.
    """

    send: Callable[[Kit, Job], Awaitable[Again | None]]
    pause: float = 0.0


class Outbox:
    """Runs the jobs that are due: the urgent first, and one at a time in each lane.

    `owner` tells this process from any others. A simulation can turn `pausing` off.
    """

    def __init__(self, kit: Kit, senders: Mapping[Kind, Sender], owner: int) -> None:
        self.pausing = True
        self._kit = kit
        self._db = kit.installation.db
        self._senders = senders
        self._owner = owner
        self._running: dict[int, asyncio.Task[None]] = {}
        self._in_flight = Counter[bool]()
        self._pump: asyncio.Task[None] | None = None
        self._alarm = Alarm(self.wake)
        self._open = self._woken = False

    async def start(self) -> None:
        """Take back what this process was doing when it last died, and begin."""
        await attempt("outbox", partial(self._db.write, outbox.free_claims(self._owner, now())))
        self._open = True

    async def tidy(self) -> None:
        """Drop finished jobs, and repair the times of any that a wrong clock has left behind."""
        await self._db.write(*outbox.tidy(now(), slack=TICK))

    def wake(self, *_: object) -> None:
        """Look for jobs, because something may have asked for one."""
        self._woken = True
        if self._open and not (self._pump and not self._pump.done()):
            self._pump = asyncio.create_task(self._keep_looking())

    async def stop(self, grace: float) -> None:
        """Start nothing more, and give the messages that are on their way time to be recorded."""
        self._open = False
        self._alarm.cancel()
        if self._pump:
            await self._pump
        if running := list(self._running.values()):
            _done, late = await asyncio.wait(running, timeout=grace)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _keep_looking(self) -> None:
        while self._woken and self._open:
            self._woken = False
            with suppress(StorageError):  # Each minute's chores report that, and wake it again.
                await self._start_due()
            await asyncio.sleep(POLL * self.pausing)

    async def _start_due(self) -> None:
        """Look past a lane whose jobs fill the page, or a long queue would hold up all others."""
        started, crowded = 0, True
        while crowded and started < PER_POLL:
            entries = await outbox.soonest(self._db, self._running, PER_POLL)
            moment, crowded = now(), False
            for entry in entries:
                has_room = self._in_flight[entry.urgent] < IN_FLIGHT
                if self._open and entry.due_at <= moment and has_room:
                    self._woken = True
                    if entry.lane in self._running:
                        crowded = True
                    else:
                        self._running[entry.lane] = asyncio.create_task(self._work(entry))
                        self._in_flight[entry.urgent] += 1
                        started += 1
        if self._open and (coming := [e.due_at - moment for e in entries if e.due_at > moment]):
            self._alarm.set(min(coming))

    async def _work(self, entry: Entry) -> None:
        try:
            await attempt(entry.job.kind, partial(self._claim_and_run, entry))
        finally:
            del self._running[entry.lane]
            self._in_flight[entry.urgent] -= 1
            self.wake()

    async def _claim_and_run(self, entry: Entry) -> None:
        job, sender, claimed = entry.job, self._senders[entry.job.kind], now() + LEASE
        try:
            await self._db.write(outbox.claim(entry, self._owner, now(), claimed))
        except Conflict:
            return
        except StorageError:
            await asyncio.sleep(self.pausing)  # Or a full disk would be tried without a break.
            return
        rest, again, notes = sender.pause * self.pausing, None, []
        try:
            with paced(urgent=entry.urgent, patient=False), speaking(ENGLISH):
                async with asyncio.timeout(TIME_LIMIT):
                    again = await sender.send(self._kit, job)
            notes = [outbox.note_problem(job, None, None)] if entry.hindered_at else []
        except Hindered as hindered:
            since = entry.hindered_at or now()
            if not entry.hindered_at:
                log.warning("The %s job of %d is hindered: %s", job.kind, job.subject, hindered)
            if not hindered.problem.is_final:
                rest, again = min(max(2 * (now() - since), SHORTEST_WAIT), LONGEST_WAIT), Again(0)
                notes = [outbox.note_problem(job, hindered.problem, since)]
        except (wire.Throttled, discord.RateLimited) as limit:
            rest, again = limit.retry_after, Again(0, entry.urgent)
            notes = [outbox.hold_lane(entry.lane, now(), now() + rest)]
        except (*wire.FAILURES, StorageError) as error:
            log.warning("The %s job of %d failed: %r", job.kind, job.subject, error)
            if not isinstance(error, discord.HTTPException) or wire.may_pass(error):
                rest, again = RETRY, Again(0)
        except Exception:
            log.exception("The %s job of %d failed, and will be tried again", job.kind, job.subject)
            rest, again = RETRY_AFTER_BUG, Again(0)
        await self._db.write(outbox.release(job, claimed, now(), now() + rest, again), *notes)
