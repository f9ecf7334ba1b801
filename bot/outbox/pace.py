"""The pace of all that is not a reply. It sits under discord.py, so its retries are paced too."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from http import HTTPStatus
from typing import NamedTuple

import aiohttp

PER_SECOND = 40
"""Of Discord's 50."""

_WINDOW = 1.05  # A little over a second, as requests that leave apart can arrive together.


class Throttled(Exception):
    """Discord answered 429."""

    def __init__(self, retry_after: float) -> None:
        self.retry_after = retry_after


class _Manner(NamedTuple):
    urgent: bool
    patient: bool


_manner = ContextVar[_Manner | None]("manner", default=None)


@contextmanager
def paced(*, urgent: bool = True, patient: bool = True) -> Iterator[None]:
    """Pace the requests made inside. Unless they are patient, a 429 raises Throttled."""
    token = _manner.set(_Manner(urgent, patient))
    try:
        yield
    finally:
        _manner.reset(token)


class Pace:
    """Spaces requests out. A process takes the share of the limit that it has of the shards."""

    def __init__(self, share: float = 1.0) -> None:
        self.on_throttle: Callable[[], None] = lambda: None
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._before)
        self.trace.on_request_end.append(self._after)
        self._gap = 1 / (PER_SECOND * share)
        self._sent = deque[float](maxlen=max(int(PER_SECOND * share), 1))
        self._next_at = 0.0
        self._turn = asyncio.Lock()
        # Those who queue for a turn. The backlog never holds up the urgent, nor starves.
        self._queue = {True: asyncio.Semaphore(4), False: asyncio.Semaphore(1)}

    async def _before(self, *_: object) -> None:
        if not (manner := _manner.get()):
            return
        async with self._queue[manner.urgent], self._turn:
            full = len(self._sent) == self._sent.maxlen
            self._next_at = max(
                self._next_at, time.monotonic(), self._sent[0] + _WINDOW if full else 0
            )
            while (wait := self._next_at - time.monotonic()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(wait)
            self._next_at += self._gap
            self._sent.append(time.monotonic())

    async def _after(
        self, _session: object, _context: object, end: aiohttp.TraceRequestEndParams
    ) -> None:
        if end.response.status != HTTPStatus.TOO_MANY_REQUESTS:
            return
        self.on_throttle()
        if not (manner := _manner.get()):
            return
        said = {"retry_after": end.response.headers.get("Retry-After", 60), "global": True}
        with suppress(aiohttp.ClientError, ValueError):  # Only a ban of the address is not JSON.
            said |= {"global": False} | await end.response.json()
        wait = float(said["retry_after"])
        if said["global"]:
            self._next_at = max(self._next_at, time.monotonic() + wait)
        if not manner.patient:
            raise Throttled(wait)
