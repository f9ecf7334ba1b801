"""Opening the database that a `database` setting names."""

from importlib.util import find_spec
from pathlib import Path

from storage.backends import sqlite_file
from storage.backends.sqlite import SQLite
from storage.database import Database, Unusable, is_postgres


async def connect(location: str) -> Database:
    """Open a database, creating or migrating it as needed."""
    if not is_postgres(location):
        return await SQLite.open(Path(location))
    require_asyncpg()
    from storage.backends.postgres import Postgres

    return await Postgres.open(location)


async def inspect(location: str) -> int:
    """Check a database without changing it. Return its schema version, or 0 if it is new."""
    if not is_postgres(location):
        sqlite_file.require_writable(Path(location))
        return sqlite_file.inspect(Path(location))
    require_asyncpg()
    from storage.backends import postgres_server

    async with postgres_server.session(location) as connection:
        return await postgres_server.version(connection)


def require_asyncpg() -> None:
    """Refuse PostgreSQL if its driver is not installed."""
    if not find_spec("asyncpg"):
        raise Unusable(
            "PostgreSQL needs the postgres extra. In the project's folder, run: "
            'pip install ".[postgres]"'
        )
