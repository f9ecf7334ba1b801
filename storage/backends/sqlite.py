"""SQLite: one connection that writes, one for quick reads, and some for reports."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, nullcontext
from functools import cache, partial
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite

from storage import batching
from storage.backends import sqlite_check, sqlite_file
from storage.batching import Batcher, Query, Write
from storage.database import REPORTS, Conflict, Database, Row, Statement, Unavailable, Uncertain

T = TypeVar("T")

LOCK_WAIT = 1.5

# Without fullfsync, macOS reports a write as durable while it is still in the drive's cache.
_SETTINGS = ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = ON")
# A commit that fails in any other way, such as in fsync, may have reached the log.
_NEVER_COMMITTED = ("SQLITE_FULL", "SQLITE_BUSY", "SQLITE_READONLY", "SQLITE_IOERR_WRITE")

if not all(hasattr(aiosqlite.Connection, name) for name in ("_execute", "_conn")):
    raise ImportError("This aiosqlite has changed inside. Install the version in requirements.txt.")


class SQLite(Database):
    """A database file that this process alone serves."""

    def __init__(
        self, held: AsyncExitStack, unchecked: Path | None, *connections: aiosqlite.Connection
    ) -> None:
        super().__init__()
        self._held, self._unchecked = held, unchecked
        self._check: asyncio.Task[None] | None = None
        self._writer, reader, *self._reporters = connections
        self._writes = Batcher(partial(_in_one_hop, self._writer, _write_all))
        self._reads = Batcher(partial(_in_one_hop, reader, _read_all))

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Lock, check and migrate the file, then connect. A large one is checked by `verify`."""
        sqlite_file.require_writable(path)
        async with AsyncExitStack() as held:
            held.enter_context(sqlite_file.locked(path))
            later = sqlite_file.can_be_checked_later(path)
            await asyncio.to_thread(sqlite_file.migrate, path, checked=not later)
            connections = [await _connect(held, path) for _ in range(2 + REPORTS)]
            # Each commit empties a reader's cache, so a large one would only hold memory.
            for reader in connections[1:]:
                await reader.execute_fetchall("PRAGMA cache_size = -256")
            return cls(held.pop_all(), path if later else None, *connections)

    async def read(self, sql: str, *args: Any) -> Sequence[Row]:
        rows: Sequence[Row] = await self._reads.submit((sql, args))
        return rows

    async def _report(self, sql: str, args: tuple[Any, ...]) -> Sequence[Row]:
        reporter = self._reporters.pop()
        try:
            return list(await reporter.execute_fetchall(sql, args))
        except sqlite3.Error as error:
            raise _translate(error) from error
        finally:
            self._reporters.append(reporter)

    async def write(self, *statements: Statement) -> None:
        await self._writes.submit(statements)

    async def verify(self) -> None:
        if self._unchecked:
            self._check = self._check or asyncio.create_task(sqlite_check.run(self._unchecked))
            await asyncio.shield(self._check)

    async def scrub(self) -> bool:
        if self._check and not self._check.done():
            return False  # It would wait for the check in vain, with every write behind it.
        try:
            ((busy, *_),) = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.Error:
            return False
        return not busy

    def exclusive(self, task: str) -> AbstractAsyncContextManager[bool]:
        return nullcontext(True)

    async def close(self) -> None:
        if self._check:
            self._check.cancel()
            await asyncio.wait([self._check])
        for batcher in (self._reads, self._writes):
            await batcher.finish()
        await self._held.aclose()


async def _connect(held: AsyncExitStack, path: Path) -> aiosqlite.Connection:
    connecting = aiosqlite.connect(path, timeout=LOCK_WAIT, isolation_level=None)
    connection = await held.enter_async_context(connecting)
    await connection.executescript("".join(f"PRAGMA {setting};" for setting in _SETTINGS))
    return connection


async def _in_one_hop(
    connection: aiosqlite.Connection,
    work: Callable[[sqlite3.Connection, list[T]], list[Any]],
    batch: list[T],
) -> list[Any]:
    """Run a whole batch on a connection's thread. This is the one use of aiosqlite's internals.

    Its public interface hops to the thread for each statement, which slows guesses by over 10%.
    """
    outcomes: list[Any] = await connection._execute(work, connection._conn, batch)  # type: ignore[no-untyped-call]
    return outcomes


def _read_all(connection: sqlite3.Connection, queries: list[Query]) -> list[Any]:
    outcomes: list[Any] = []
    for sql, args in queries:
        try:
            outcomes.append(connection.execute(_dialect(sql), args).fetchall())
        except Exception as error:
            outcomes.append(_translate(error))
    return outcomes


def _write_all(connection: sqlite3.Connection, writes: list[Write]) -> list[Any]:
    committing = False
    try:
        connection.execute("BEGIN IMMEDIATE")
        connection.execute("SAVEPOINT batch")
        outcomes = _Transaction(connection).apply(writes)
        committing = True
        connection.execute("COMMIT")
    except sqlite3.Error as error:
        connection.rollback()
        known = not committing or error.sqlite_errorname.startswith(_NEVER_COMMITTED)
        raise (Unavailable if known else Uncertain)(str(error)) from error
    return outcomes


class _Transaction:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def apply(self, writes: list[Write]) -> list[Exception | None]:
        """Nothing here ever waits, so the coroutine ends at its first step."""
        try:
            batching.apply(self, writes).send(None)
        except StopIteration as end:
            return list(end.value)
        raise AssertionError("a write waited")

    async def execute(self, sql: str) -> object:
        return self._connection.execute(sql)

    async def repeat(self, sql: str, rows: list[tuple[Any, ...]], counted: bool) -> int:
        return self._connection.executemany(sql, rows).rowcount

    def survives(self, error: Exception) -> Exception | None:
        return _translate(error) if self._connection.in_transaction else None


@cache
def _dialect(sql: str) -> str:
    """SQLite learnt the standard name of this function only in 3.44."""
    return sql.replace("string_agg(", "group_concat(")


def _translate(error: Exception) -> Exception:
    if isinstance(error, sqlite3.IntegrityError):
        return Conflict(str(error))
    if type(error) in (sqlite3.OperationalError, sqlite3.DatabaseError):
        return Unavailable(str(error))
    return error
