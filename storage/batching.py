"""Committing whatever writes are waiting as one transaction, in which each stays atomic."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby
from operator import itemgetter
from typing import Any, Generic, Protocol, TypeVar

from storage.database import Alone, Conflict, Statement, Unavailable

MAX_WAITING = 2000
ENOUGH = 64
"""Until it is this large, a batch waits for as long as each turn of the event loop adds to it."""

T = TypeVar("T")
Write = Sequence[Statement]
Query = tuple[str, tuple[Any, ...]]


class Batcher(Generic[T]):
    """Hands all that is waiting to `work`, which gives a result or an exception for each."""

    def __init__(self, work: Callable[[list[T]], Awaitable[Sequence[Any]]]) -> None:
        self._work = work
        self._waiting: list[tuple[T, asyncio.Future[Any]]] = []
        self._worker: asyncio.Task[None] | None = None

    def submit(self, item: T) -> asyncio.Future[Any]:
        """Queue something for the next batch."""
        if len(self._waiting) >= MAX_WAITING:
            raise Unavailable("too many requests are waiting for the database")
        future = asyncio.get_running_loop().create_future()
        self._waiting.append((item, future))
        if not self._worker or self._worker.done():
            self._worker = asyncio.create_task(self._run())
        return future

    async def finish(self) -> None:
        """Wait until nothing is waiting."""
        if self._worker:
            await self._worker

    async def _run(self) -> None:
        while self._waiting:
            gathered = 0
            while gathered < len(self._waiting) < ENOUGH:
                gathered = len(self._waiting)
                await asyncio.sleep(0)
            batch, self._waiting = self._waiting, []
            try:
                outcomes = await self._work([item for item, _ in batch])
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)


class Transaction(Protocol):
    """The one writer's hold on a database."""

    async def execute(self, sql: str) -> object:
        """Run a statement that has no arguments."""

    async def repeat(self, sql: str, rows: list[tuple[Any, ...]], counted: bool) -> int:
        """Run a statement for each set of arguments. If asked, count the rows that changed."""

    def survives(self, error: Exception) -> Exception | None:
        """What to tell a write that failed, or None if the whole transaction is lost."""


async def apply(transaction: Transaction, writes: list[Write]) -> list[Exception | None]:
    """Apply writes in a transaction that has just made the savepoint `batch`.

    Nearly every batch succeeds whole. One that fails is undone, and each half is tried alone.
    """
    try:
        for (sql, guarded), alike in groupby(_in_step(writes), itemgetter(0, 2)):
            rows = [statement[1] for statement in alike]
            if await transaction.repeat(sql, rows, guarded) < len(rows) and guarded:
                raise Conflict
    except Exception as error:
        if not (failure := transaction.survives(error)):
            raise
        await transaction.execute("ROLLBACK TO batch")
        if len(writes) == 1:
            return [failure]
        outcomes = await apply(transaction, writes[: len(writes) // 2])
        await transaction.execute("SAVEPOINT batch")
        return outcomes + await apply(transaction, writes[len(writes) // 2 :])
    return [None] * len(writes)


def _in_step(writes: Iterable[Write]) -> Iterator[Statement]:
    """Writes of the same SQL go side by side, so that each of their steps is one round trip."""
    shapes = defaultdict(list)
    for write in writes:
        alone = Alone in map(type, write)
        shapes[id(write) if alone else tuple(map(itemgetter(0, 2), write))].append(write)
    for alike in shapes.values():
        yield from chain.from_iterable(zip(*alike, strict=True))
