"""The pace of all but interactions' replies. It sits under discord.py, so retries count too."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from contextvars import ContextVar
from http import HTTPStatus
from typing import NamedTuple

import aiohttp

from bot.interactions.wire import Banned, Throttled

log = logging.getLogger(__name__)

PER_SECOND = 40
"""Of Discord's 50."""

BAN = 600.0
"""How long a ban on the address is taken to last, unless Discord says."""

_WINDOW = 1.05  # A little over a second, as requests that leave apart can arrive together.


class _Manner(NamedTuple):
    urgent: bool
    patient: bool
    first: bool


_manner = ContextVar[_Manner | None]("manner", default=None)


@contextmanager
def paced(*, urgent: bool = True, patient: bool = True, first: bool = False) -> Iterator[None]:
    """Pace the requests made inside. Unless they are patient, a 429 raises Throttled.

    What answers a person goes `first`, even before the urgent.
    """
    token = _manner.set(_Manner(urgent, patient, first))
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
        self._next_at = self._banned_until = 0.0
        self._turn = asyncio.Lock()
        # Those who queue for a turn. The backlog never holds up the urgent, nor starves.
        self._queue = {True: asyncio.Semaphore(4), False: asyncio.Semaphore(1)}
        # Of those, only one at a time stands among the answers, which leaves them a ninth at least.
        self._answers, self._others = asyncio.Semaphore(8), asyncio.Lock()

    async def _before(self, *_: object) -> None:
        if not (manner := _manner.get()):
            return
        self._refuse_if_banned()
        async with (
            self._answers if manner.first else self._queue[manner.urgent],
            nullcontext() if manner.first else self._others,
            self._turn,
        ):
            full = len(self._sent) == self._sent.maxlen
            self._next_at = max(
                self._next_at, time.monotonic(), self._sent[0] + _WINDOW if full else 0
            )
            while (wait := self._next_at - time.monotonic()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(wait)
            self._refuse_if_banned()
            self._next_at += self._gap
            self._sent.append(time.monotonic())

    def _refuse_if_banned(self) -> None:
        if (wait := self._banned_until - time.monotonic()) > 0:
            raise Throttled(wait)

    async def _after(
        self, _session: object, _context: object, end: aiohttp.TraceRequestEndParams
    ) -> None:
        if end.response.status == HTTPStatus.TOO_MANY_REQUESTS:
            self.on_throttle()
            await self.watch(end.response)

    async def watch(self, response: aiohttp.ClientResponse) -> None:
        """Heed a 429, to a reply as well. One with no `retry_after` is a ban of the address."""
        if response.status != HTTPStatus.TOO_MANY_REQUESTS:
            return
        try:
            said = await response.json()
            wait = float(said["retry_after"])
        except (aiohttp.ClientError, KeyError, TypeError, ValueError):
            response.release()
            raise self._ban(response.headers.get("Retry-After", "")) from None
        if manner := _manner.get():
            if said.get("global"):
                self._next_at = max(self._next_at, time.monotonic() + wait)
            if not manner.patient:
                raise Throttled(wait)

    def _ban(self, retry_after: str) -> Banned:
        wait = BAN
        with suppress(ValueError):
            wait = float(retry_after)
        if self._banned_until <= time.monotonic():
            log.warning("Discord has banned this address. Only replies are tried for %.0f s", wait)
        self._banned_until = max(self._banned_until, time.monotonic() + wait)
        return Banned(wait)
