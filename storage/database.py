"""What the bot needs from a database, and the ways in which one can fail."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import cache
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

Row = Sequence[Any]
REPORTS = 3
SLOW = 0.02
"""A report that takes more seconds than this is slow."""


class Statement(NamedTuple):
    """SQL with `?` placeholders. A guarded statement must change its one row, or is a Conflict."""

    sql: str
    args: tuple[Any, ...] = ()
    guarded: bool = False


class Alone(Statement):
    """Keeps its write's statements from alternating with those of others like it in a batch."""


class Conflict(Exception):
    """Another write got there first, and this one was rolled back. Read again and retry."""


class StorageError(Exception):
    """The database failed."""


class Unavailable(StorageError):
    """A read failed, or a write is known not to have happened."""


class Uncertain(StorageError):
    """A write may or may not have happened."""


class Unusable(Exception):
    """A database cannot be opened, copied or restored. The message tells an admin why."""


class Database(ABC):
    """An open, migrated database."""

    def __init__(self) -> None:
        self._lanes = WeakValueDictionary[int, asyncio.Lock]()
        self._reporting = asyncio.Semaphore(REPORTS)
        self._slow_lanes = set[int]()
        self._slowly = asyncio.Semaphore(REPORTS - 1)

    @abstractmethod
    async def read(self, sql: str, *args: Any) -> Sequence[Row]:
        """Run a quick query."""

    async def report(self, lane: int, sql: str, *args: Any) -> Sequence[Row]:
        """Run a query that may be slow, without holding up quick ones.

        The reports of one lane, usually a server, take turns, so that it cannot hold up the others.
        Nor can several: the lanes whose last report was slow leave a connection free.
        """
        async with (
            self._lanes.setdefault(lane, asyncio.Lock()),
            self._slowly if lane in self._slow_lanes else nullcontext(),
            self._reporting,
        ):
            began = time.monotonic()
            self._slow_lanes.add(lane)  # It stays there if the report times out.
            rows = await self._report(sql, args)
            if time.monotonic() - began <= SLOW:
                self._slow_lanes.remove(lane)
            return rows

    @abstractmethod
    async def _report(self, sql: str, args: tuple[Any, ...]) -> Sequence[Row]:
        """Run one of at most REPORTS at once."""

    @abstractmethod
    async def write(self, *statements: Statement) -> None:
        """Apply all the statements or none, and return once they are durable."""

    async def verify(self) -> None:  # noqa: B027
        """Finish any check for damage that opening it left for later, or raise Unusable."""

    @abstractmethod
    async def scrub(self) -> bool:
        """Clear deleted rows from the files that the bot controls. Return whether that is done."""

    @abstractmethod
    def exclusive(self, task: str) -> AbstractAsyncContextManager[bool]:
        """Yield whether this process is the only one doing a task. A death frees the task."""

    @abstractmethod
    async def close(self) -> None:
        """Finish waiting writes and disconnect."""


def is_postgres(location: str) -> bool:
    """Whether a `database` setting is a PostgreSQL URL, as opposed to a path."""
    return location.lower().startswith(("postgresql://", "postgres://"))


def insert(table: str, columns: Mapping[str, Any], on_conflict: str = "") -> Statement:
    """An INSERT of one row."""
    return Statement(_insert(table, tuple(columns), on_conflict), tuple(columns.values()))


@cache
def _insert(table: str, columns: tuple[str, ...], on_conflict: str) -> str:
    sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks(len(columns))})"
    return f"{sql} ON CONFLICT {on_conflict}" if on_conflict else sql


def update(table: str, row_id: int, version: int, columns: Mapping[str, Any]) -> Statement:
    """An UPDATE of a row that must still be at the version that was read."""
    changes = "".join(f"{name} = ?, " for name in columns)
    return Statement(
        f"UPDATE {table} SET {changes}version = version + 1 WHERE id = ? AND version = ?",
        (*columns.values(), row_id, version),
        guarded=True,
    )


def marks(count: int) -> str:
    """The placeholders of a list of values, which must not be empty."""
    return ", ".join("?" * count)
