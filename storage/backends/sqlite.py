"""SQLite: one connection that commits waiting writes together, and two that read."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import Any, Self

import aiosqlite
from filelock import BaseFileLock

from storage.backends import sqlite_file
from storage.database import Conflict, Database, Row, Statement, Unavailable, Uncertain

MAX_WAITING = 2000
LOCK_WAIT = 1.5

# A commit that fails in any other way, such as in fsync, may have reached the log.
_NEVER_COMMITTED = ("SQLITE_FULL", "SQLITE_BUSY", "SQLITE_READONLY", "SQLITE_IOERR_WRITE")

Work = Callable[[sqlite3.Connection, list[Any]], list[Any]]


class Lane(aiosqlite.Connection):
    """A connection that takes all waiting jobs to its thread in one hop, not one hop each."""

    def __init__(self, path: Path, work: Work) -> None:
        super().__init__(partial(_connect, path), iter_chunk_size=64)
        self._work = work
        self._waiting: list[tuple[Any, asyncio.Future[Any]]] = []
        self._worker: asyncio.Task[None] | None = None

    def submit(self, job: Any) -> asyncio.Future[Any]:
        """Queue a job for the next batch."""
        if len(self._waiting) >= MAX_WAITING:
            raise Unavailable("too many requests are waiting for the database")
        future = asyncio.get_running_loop().create_future()
        self._waiting.append((job, future))
        if not self._worker or self._worker.done():
            self._worker = asyncio.create_task(self._run_batches())
        return future

    async def close(self) -> None:
        if self._worker:
            await self._worker
        await super().close()

    async def _run_batches(self) -> None:
        while self._waiting:
            await asyncio.sleep(0)  # Tasks that are about to submit can then share this hop.
            batch, self._waiting = self._waiting, []
            try:
                jobs = [job for job, _ in batch]
                outcomes = await self._execute(self._work, self._conn, jobs)  # type: ignore[no-untyped-call]
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)


class SQLite(Database):
    """A database file that this process alone serves."""

    def __init__(self, path: Path, lock: BaseFileLock) -> None:
        self._lock = lock
        self._writes = Lane(path, _write_all)
        self._reads = Lane(path, _read_all)
        self._reports = Lane(path, _read_all)

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Lock, check and migrate the file, then connect."""
        sqlite_file.require_writable(path)
        database = cls(path, sqlite_file.lock(path))
        try:
            await asyncio.to_thread(sqlite_file.migrate, path)
            for lane in database._lanes():
                await lane
        except BaseException:
            await database.close()
            raise
        return database

    async def read(self, sql: str, *args: Any) -> Sequence[Row]:
        rows: Sequence[Row] = await self._reads.submit((sql, args))
        return rows

    async def report(self, sql: str, *args: Any) -> Sequence[Row]:
        rows: Sequence[Row] = await self._reports.submit((sql, args))
        return rows

    async def write(self, *statements: Statement) -> None:
        await self._writes.submit(statements)

    def exclusive(self, task: str) -> AbstractAsyncContextManager[bool]:
        return nullcontext(True)

    async def close(self) -> None:
        for lane in self._lanes():
            await lane.close()
        self._lock.release()

    def _lanes(self) -> tuple[Lane, ...]:
        return self._reports, self._reads, self._writes


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=LOCK_WAIT, isolation_level=None)
    for setting in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {setting}")
    return connection


@cache
def _dialect(sql: str) -> str:
    """SQLite learnt the standard name of this function only in 3.44."""
    return sql.replace("string_agg(", "group_concat(")


def _read_all(connection: sqlite3.Connection, queries: list[tuple[str, Any]]) -> list[Any]:
    outcomes: list[Any] = []
    for sql, args in queries:
        try:
            outcomes.append(connection.execute(_dialect(sql), args).fetchall())
        except Exception as error:
            outcomes.append(_translate(error))
    return outcomes


def _write_all(connection: sqlite3.Connection, writes: list[Sequence[Statement]]) -> list[Any]:
    """Commit writes in one transaction. Each is atomic, and one that fails takes no other along."""
    try:
        connection.execute("BEGIN IMMEDIATE")
        outcomes: list[Exception | None] = [None] * len(writes)
        # Nearly every batch succeeds whole, so only one that fails is redone write by write.
        if _attempt(connection, chain.from_iterable(writes)):
            outcomes = [_attempt(connection, statements) for statements in writes]
    except sqlite3.Error as error:
        connection.rollback()
        raise _translate(error) from error
    try:
        connection.commit()
    except sqlite3.Error as error:
        connection.rollback()
        known = error.sqlite_errorname.startswith(_NEVER_COMMITTED)
        raise (Unavailable if known else Uncertain)(str(error)) from error
    return outcomes


def _attempt(connection: sqlite3.Connection, statements: Iterable[Statement]) -> Exception | None:
    failure = None
    connection.execute("SAVEPOINT one")
    try:
        for sql, args, guarded in statements:
            if not connection.execute(sql, args).rowcount and guarded:
                raise Conflict
    except Exception as error:
        if not connection.in_transaction:
            raise
        connection.execute("ROLLBACK TO one")
        failure = _translate(error)
    connection.execute("RELEASE one")
    return failure


def _translate(error: Exception) -> Exception:
    if isinstance(error, sqlite3.IntegrityError):
        return Conflict(str(error))
    if type(error) in (sqlite3.OperationalError, sqlite3.DatabaseError):
        return Unavailable(str(error))
    return error
