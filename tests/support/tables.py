"""Everything in a database, for comparing."""

import sqlite3
from contextlib import closing

_SQLITE = """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
    WHERE t.type = 'table' ORDER BY t.name, c.cid"""
_POSTGRES = """SELECT table_name, column_name FROM information_schema.columns
    WHERE table_schema = 'public' ORDER BY table_name, ordinal_position"""


class Table(list):
    """Rows as dicts, in a fixed order."""

    def __init__(self, columns, rows):
        super().__init__(
            dict(zip(columns, row, strict=True)) for row in sorted(map(tuple, rows), key=repr)
        )
        self.columns = columns


async def contents(read, sqlite):
    columns = {}
    for table, column in await read(_SQLITE if sqlite else _POSTGRES):
        columns.setdefault(table, []).append(column)
    return {
        table: Table(names, await read(f"SELECT {', '.join(names)} FROM {table}"))
        for table, names in columns.items()
    }


def query(path, sql):
    """Read an SQLite file, even one that a bot holds."""
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()
