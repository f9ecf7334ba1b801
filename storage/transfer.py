"""Copying an installation from SQLite to an empty PostgreSQL database."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

from storage import schema
from storage.backends import postgres_server, sqlite_file
from storage.database import Unusable

CHUNK = 5000

Progress = Callable[[int, int], None]
"""Told the steps done and the steps in all. A row is two steps: copying and verifying."""


async def copy_database(path: Path, url: str, progress: Progress) -> int:
    """Copy and verify every row in one transaction, and return how many there are."""
    if not sqlite_file.inspect(path):
        raise Unusable(f"There is no database at {path}.")
    with sqlite_file.locked(path), closing(sqlite_file.read_only(path)) as source:
        version = source.execute(schema.READ_VERSION).fetchone()[0]
        tables = _parents_first(source)
        total = sum(source.execute(f"SELECT COUNT(*) FROM {name}").fetchone()[0] for name in tables)
        done = 0

        def advance(rows: int) -> None:
            nonlocal done
            done += rows
            progress(done, 2 * total)

        async with postgres_server.session(url) as target, target.transaction():
            await postgres_server.lock_schema(target)
            if await postgres_server.version(target):
                raise Unusable(f"{postgres_server.NAME} is not empty. Create a new one to copy to.")
            await postgres_server.migrate(target, version)
            for table in tables:
                await _copy_table(source, target, table, advance)
            await target.execute(f"ANALYZE {', '.join(tables)}")
    return int(total)


async def _copy_table(
    source: sqlite3.Connection,
    target: postgres_server.Connection,
    table: str,
    advance: Callable[[int], None],
) -> None:
    rows = source.execute(f"SELECT * FROM {table}")
    columns = [column[0] for column in rows.description]
    sent = received = 0
    # What a trigger would add is among the rows that are copied.
    await target.execute(f"ALTER TABLE {table} DISABLE TRIGGER USER")
    while chunk := rows.fetchmany(CHUNK):
        try:
            await target.copy_records_to_table(table, records=chunk, columns=columns)
        except (TypeError, ValueError, OverflowError) as error:
            raise Unusable(f"PostgreSQL cannot hold a value in {table}: {error}.") from None
        sent += _checksum(chunk)
        advance(len(chunk))
    await target.execute(f"ALTER TABLE {table} ENABLE TRIGGER USER")
    copied = await target.cursor(f"SELECT {', '.join(columns)} FROM {table}")
    while records := await copied.fetch(CHUNK):
        received += _checksum(records)
        advance(len(records))
    if sent != received:
        raise Unusable(f"The copy of {table} differs from the original, so nothing was kept.")


def _checksum(rows: Iterable[Iterable[Any]]) -> int:
    """A sum of row hashes, so that neither order nor chunking matters."""
    return sum(int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest()) for row in rows)


def _parents_first(source: sqlite3.Connection) -> list[str]:
    def names(sql: str, *args: str) -> Iterator[str]:
        return (name for (name,) in source.execute(sql, args).fetchall())

    parents = {
        table: set(names('SELECT "table" FROM pragma_foreign_key_list(?)', table))
        for table in names("SELECT name FROM sqlite_master WHERE type = 'table'")
        if table != schema.VERSION_TABLE and not table.startswith("sqlite_")
    }
    return list(TopologicalSorter(parents).static_order())
