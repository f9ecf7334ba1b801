"""A PostgreSQL database before play begins: reaching it, checking it and migrating it."""

import logging
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, TypeAlias

import asyncpg

from storage import schema
from storage.database import Unusable

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.Connection[asyncpg.Record]
else:
    Connection = asyncpg.Connection

log = logging.getLogger(__name__)

NAME = "The PostgreSQL database"
FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
_MALFORMED = (
    "The PostgreSQL URL is malformed. Write postgresql://user:password@host:port/name, "
    "and percent-encode any of @ / ? # [ ] in the password."
)


@asynccontextmanager
async def session(url: str) -> AsyncIterator[Connection]:
    """One connection, whose failures are explained for an admin and never quote the URL."""
    # With one of these unescaped, part of the password would be taken for a host, and quoted.
    if re.search(r"://.*[@/?#].*@", url.partition("?")[0]) or re.search(r"://[^@/]*\?.*@", url):
        raise Unusable(_MALFORMED)
    try:
        connection = await asyncpg.connect(url, timeout=10)
    except ValueError:
        raise Unusable(_MALFORMED) from None
    except FAILURES as error:
        raise Unusable(f"Cannot connect to PostgreSQL: {error or 'no answer'}.") from None
    try:
        yield connection
    except FAILURES as error:
        raise Unusable(f"PostgreSQL failed: {error}.") from None
    finally:
        connection.terminate()


async def version(connection: Connection) -> int:
    """The schema version of a usable database, or 0 if it is empty."""
    found = await connection.fetch(
        "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
    )
    schema.require_ours(NAME, [name for (name,) in found])
    number: int = await connection.fetchval(schema.READ_VERSION) if found else 0
    schema.require_known(NAME, number)
    return number


async def lock_schema(connection: Connection) -> None:
    """Wait until no other process is migrating or filling the database, for this transaction."""
    await connection.execute("SELECT pg_advisory_xact_lock(hashtext('wordle schema'))")


async def migrate(connection: Connection, target: int = schema.LATEST) -> None:
    """Bring a database up to a version, in one transaction."""
    async with connection.transaction():
        await lock_schema(connection)
        for number in range(await version(connection) + 1, target + 1):
            log.info("Applying migration %d", number)
            for statement in schema.statements(number, postgres=True):
                await connection.execute(statement)
