"""PostgreSQL: a pool of connections, and a transaction for each write."""

import asyncio
import itertools
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import cache
from typing import Any, Self

import asyncpg
from asyncpg.pool import PoolConnectionProxy

from storage.backends import postgres_server
from storage.backends.postgres_server import FAILURES
from storage.database import Conflict, Database, Row, Statement, Unavailable, Uncertain

POOL_SIZE = 10
MAX_REPORTS = 2
CONNECT_TIMEOUT = 1.5
TIMEOUT = 10.0

_CONFLICTS = (Conflict, asyncpg.IntegrityConstraintViolationError, asyncpg.DeadlockDetectedError)


class Postgres(Database):
    """A database that several processes can share."""

    def __init__(self, url: str, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        self._url = url
        self._pool = pool
        self._reports = asyncio.Semaphore(MAX_REPORTS)

    @classmethod
    async def open(cls, url: str) -> Self:
        """Check and migrate the database. The pool connects, and reconnects, on demand."""
        async with postgres_server.session(url) as connection:
            await postgres_server.migrate(connection)
        pool = await asyncpg.create_pool(
            url,
            min_size=0,
            max_size=POOL_SIZE,
            timeout=CONNECT_TIMEOUT,
            command_timeout=TIMEOUT,
            reset=_keep_session,
        )
        return cls(url, pool)

    async def read(self, sql: str, *args: Any) -> Sequence[Row]:
        try:
            async with self._connection() as connection:
                return [tuple(row) for row in await connection.fetch(_numbered(sql), *args)]
        except FAILURES as error:
            raise Unavailable(repr(error)) from error

    async def report(self, sql: str, *args: Any) -> Sequence[Row]:
        async with self._reports:
            return await self.read(sql, *args)

    async def write(self, *statements: Statement) -> None:
        committing = False
        try:
            async with self._connection() as connection:
                await connection.execute("BEGIN")
                for sql, args, guarded in statements:
                    status = await connection.execute(_numbered(sql), *args)
                    if guarded and status.endswith(" 0"):
                        raise Conflict
                committing = True
                await connection.execute("COMMIT")
        except _CONFLICTS as error:
            raise Conflict(type(error).__name__) from None
        except FAILURES as error:
            raise (Uncertain if committing else Unavailable)(repr(error)) from error

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator["PoolConnectionProxy[asyncpg.Record]"]:
        """A connection that is rolled back after a conflict, and dropped after anything worse."""
        async with self._pool.acquire(timeout=TIMEOUT) as connection:
            try:
                yield connection
            except _CONFLICTS:
                await connection.execute("ROLLBACK")
                raise
            except BaseException:
                # Handing it back in good order would mean waiting on a server that may be frozen.
                with suppress(asyncpg.InterfaceError):
                    connection.terminate()
                raise

    @asynccontextmanager
    async def exclusive(self, task: str) -> AsyncIterator[bool]:
        # The lock lives as long as a connection of its own, so nothing can leave it held.
        try:
            connection = await asyncpg.connect(self._url, timeout=TIMEOUT)
        except FAILURES as error:
            raise Unavailable(repr(error)) from error
        try:
            held = False
            with suppress(*FAILURES):
                held = await connection.fetchval("SELECT pg_try_advisory_lock(hashtext($1))", task)
            yield held
        finally:
            with suppress(*FAILURES):
                await connection.close(timeout=CONNECT_TIMEOUT)

    async def close(self) -> None:
        with suppress(*FAILURES):
            await asyncio.wait_for(self._pool.close(), TIMEOUT)


async def _keep_session(_: object) -> None:
    """Skip the pool's reset, a round trip: no query here leaves state on its connection."""


@cache
def _numbered(sql: str) -> str:
    numbers = itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)
