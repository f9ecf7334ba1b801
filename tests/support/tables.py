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


MOVED = {
    "players": {"dailies", "dailies_score", "remind_at"},  # To totals and the outbox.
    "servers": {"recap_at"},
    "recaps": {"due_at"},
    "members": {"played"},  # Being ranked is now enough for /stats.
    "tombstones": {"expires_at"},  # Longer, to outlast the last time zone.
    "matches": {"shown", "installed"},  # To its card, if it has one.
    "day_cards": {"digest"},  # It is drawn once more.
}


def _under_old_names(after):
    """The tables of an upgraded database, and those that they replaced, put together again."""
    tables = {
        name: [{"language": row.get("series")} | row for row in rows]
        for name, rows in after.items()
    }

    def cards(kind):
        return [
            row | {"server_id": row["subject"]} for row in tables["cards"] if row["kind"] == kind
        ]

    posted = {card["subject"]: card for card in cards("card")}
    return tables | {
        "day_cards": cards("today"),
        "recaps": cards("recap"),
        "matches": [
            match
            | {
                key: posted.get(match["id"], {}).get(key)
                for key in ("message_id", "token", "token_at")
            }
            for match in tables["matches"]
        ],
    }


def assert_whole(before, after):
    """Every value from before an upgrade is there after it, but for those that it moves."""
    after = _under_old_names(after)
    for name in before.keys() - {"wordle_migrations"}:
        kept = [column for column in before[name].columns if column not in MOVED.get(name, ())]
        found = {tuple(row[column] for column in kept) for row in after[name]}
        assert [row for row in before[name] if tuple(row[c] for c in kept) not in found] == []
