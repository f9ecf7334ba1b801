"""Everything in a database, for comparing."""

from storage.backends.sqlite import SQLite

_SQLITE = """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
    WHERE t.type = 'table' ORDER BY t.name, c.cid"""
_POSTGRES = """SELECT table_name, column_name FROM information_schema.columns
    WHERE table_schema = 'public' ORDER BY table_name, ordinal_position"""


class Table(list):
    """Rows as dicts, in a fixed order."""

    def __init__(self, columns, rows):
        super().__init__(dict(zip(columns, row, strict=True)) for row in sorted(rows, key=repr))
        self.columns = columns


async def contents(db):
    columns = {}
    for table, column in await db.read(_SQLITE if isinstance(db, SQLite) else _POSTGRES):
        columns.setdefault(table, []).append(column)
    return {
        table: Table(names, await db.read(f"SELECT {', '.join(names)} FROM {table}"))
        for table, names in columns.items()
    }
