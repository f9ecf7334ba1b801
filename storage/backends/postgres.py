"""PostgreSQL: a pool of connections, and one writer at a time across all processes."""

import asyncio
import re
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import cache
from itertools import count, repeat, starmap
from typing import Any, Self

import asyncpg
from asyncpg.pool import PoolConnectionProxy

from storage import batching
from storage.backends import postgres_server
from storage.backends.postgres_server import FAILURES
from storage.batching import Batcher, Query, Write
from storage.database import Conflict, Database, Row, Statement, Unavailable, Uncertain

POOL_SIZE = 10
CONNECT_TIMEOUT = 1.5
TIMEOUT = 10.0

# Writers take turns, as in SQLite, so they can neither deadlock nor miss each other's rows.
# The timeout ends the turn of a process that has frozen.
_BEGIN = """BEGIN; SET LOCAL idle_in_transaction_session_timeout = '15s';
    SELECT pg_advisory_xact_lock(hashtext('wordle writer'), hashtext(current_schema()));
    SAVEPOINT batch"""


class Postgres(Database):
    """A database that several processes can share."""

    def __init__(self, url: str, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        super().__init__()
        self._url = url
        self._pool = pool
        self._reads = Batcher(self._read_all)
        self._writes = Batcher(self._commit)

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
        rows: Sequence[Row] = await self._reads.submit((sql, args))
        return rows

    async def _report(self, sql: str, args: tuple[Any, ...]) -> Sequence[Row]:
        return (await self._fetch(sql, [args]))[0]

    async def _read_all(self, queries: list[Query]) -> list[Any]:
        """Queries of the same SQL share a round trip."""
        alike = defaultdict(list)
        for sql, args in queries:
            alike[sql].append(args)
        found = await asyncio.gather(*starmap(self._fetch, alike.items()), return_exceptions=True)
        each = {
            sql: repeat(rows) if isinstance(rows, BaseException) else iter(rows)
            for sql, rows in zip(alike, found, strict=True)
        }
        return [next(each[sql]) for sql, _ in queries]

    async def _fetch(self, sql: str, arguments: list[tuple[Any, ...]]) -> list[list[Row]]:
        """The rows of a query for each set of arguments, told apart by an added column."""
        tagged = _numbered(f"SELECT CAST(? AS INTEGER), found.* FROM ({sql}) AS found")
        try:
            async with self._connection() as connection:
                rows = await connection.fetchmany(
                    tagged, [(n, *args) for n, args in enumerate(arguments)]
                )
        except FAILURES as error:
            raise Unavailable(repr(error)) from error
        found: list[list[Row]] = [[] for _ in arguments]
        for row in rows:
            found[row[0]].append(row[1:])
        return found

    async def write(self, *statements: Statement) -> None:
        await self._writes.submit(statements)

    async def scrub(self) -> bool:
        return True

    async def _commit(self, writes: list[Write]) -> list[Exception | None]:
        committing = False
        try:
            async with self._connection() as connection:
                await connection.execute(_BEGIN)
                outcomes = await batching.apply(_Transaction(connection), writes)
                committing = True
                await connection.execute("COMMIT")
        except FAILURES as error:
            raise (Uncertain if committing else Unavailable)(repr(error)) from error
        return outcomes

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator["PoolConnectionProxy[asyncpg.Record]"]:
        """A connection that is dropped after any failure."""
        async with self._pool.acquire(timeout=TIMEOUT) as connection:
            try:
                yield connection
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
        await self._writes.finish()
        with suppress(*FAILURES):
            await asyncio.wait_for(self._pool.close(), TIMEOUT)


class _Transaction:
    def __init__(self, connection: "PoolConnectionProxy[asyncpg.Record]") -> None:
        self._connection = connection

    async def execute(self, sql: str) -> object:
        return await self._connection.execute(sql)

    async def repeat(self, sql: str, rows: list[tuple[Any, ...]], counted: bool) -> int:
        returning = " RETURNING 1" if counted else ""
        return len(await self._connection.fetchmany(_numbered(sql) + returning, rows))

    def survives(self, error: Exception) -> Exception | None:
        if isinstance(error, Conflict | asyncpg.IntegrityConstraintViolationError):
            return Conflict(type(error).__name__)
        of_one_write = isinstance(error, asyncpg.DataError | asyncpg.SyntaxOrAccessError)
        return Unavailable(repr(error)) if of_one_write else None


async def _keep_session(_: object) -> None:
    """Skip the pool's reset, a round trip: no query here leaves state on its connection."""


@cache
def _numbered(sql: str) -> str:
    numbers = count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)
