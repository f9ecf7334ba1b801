"""Putting a released database's rows in a test's own."""

import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from storage import schema
from storage.backends import postgres_server
from storage.database import is_postgres
from tests.support.tables import contents, query

PARENTS_FIRST = ("meta", "puzzles", "players", "servers", "matches", "games", "official_players")


def file_of(version):
    return Path(__file__).with_name(f"v{version}.db")


def old_rows(version, ids):
    """The file's rows as SQL, with some ids exchanged."""
    with closing(sqlite3.connect(f"file:{file_of(version)}?immutable=1", uri=True)) as source:
        rows = [
            line for line in source.iterdump() if line.startswith("INSERT") and "_migr" not in line
        ]
    rows.sort(key=lambda line: [*PARENTS_FIRST, line.split('"')[1]].index(line.split('"')[1]))
    return re.sub(r"\d{18,}", lambda number: str(ids.get(int(number[0]), number[0])), "".join(rows))


async def load(location, version, ids):
    """Return all that the database then holds."""
    script = "".join(map(schema.script, range(1, version + 1))) + old_rows(version, ids)
    if is_postgres(location):
        async with postgres_server.session(location) as connection:
            await connection.execute(script)
            return await contents(connection.fetch, sqlite=False)
    if ids:
        with closing(sqlite3.connect(location)) as connection:
            connection.executescript(f"BEGIN; {script} COMMIT;")
    else:
        shutil.copy(file_of(version), location)

    async def read(sql):
        return query(location, sql)

    return await contents(read, sqlite=True)
