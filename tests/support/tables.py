"""Everything in a database, for comparing."""

import sqlite3
from contextlib import closing

from engine.dailies.games import GAMES
from engine.official import OFFSET
from storage.backends import postgres_server
from storage.database import is_postgres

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


async def query_either(location, sql):
    """The same, of either kind of database."""
    if not is_postgres(location):
        return query(location, sql)
    async with postgres_server.session(location) as connection:
        return list(map(tuple, await connection.fetch(sql)))


MOVED = {
    "players": {"dailies", "dailies_score", "remind_at"},  # To entrants and the outbox.
    "servers": {"recap_at"},
    "recaps": {"due_at"},
    "members": {"played"},  # Being ranked is now enough for /stats.
    "tombstones": {"expires_at"},  # Longer, to outlast the last time zone.
    "matches": {"shown", "installed"},  # To its card, if it has one.
    "imports": {"streak", "streak_puzzle"},  # Recaps are dated together, when they are read again.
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
    totals = {}
    for game in tables["games"]:
        if game["mode"] == "daily" and game["score"]:
            totals.setdefault((game["player_id"], game["word_list"]), []).append(game["score"])
    return tables | {
        "totals": [
            {"player_id": player, "language": code, "dailies": len(own), "dailies_score": sum(own)}
            for (player, code), own in totals.items()
        ],
        "official_players": [
            row | {"dailies": row["played"], "dailies_score": row["total"]}
            for row in tables["entrants"]
            if row["series"] == "official"
        ],
        "official_results": [
            row | {"puzzle": row["puzzle"] + OFFSET}
            for row in tables["results"]
            if row["series"] == "official"
        ],
        "imports": [
            row | {"id": row["server_id"], "cursor": mark["message_id"]}
            for row in tables["imports"]
            for mark in tables["bookmarks"]
            if (mark["server_id"], mark["place_id"]) == (row["server_id"], row["channel_id"])
        ],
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


_COUNTED = """SELECT server_id, series, puzzle, score, COUNT(*) FROM results
    JOIN entrants USING (server_id, series, player_id) WHERE listed = 1 GROUP BY 1, 2, 3, 4"""
_TALLIED = "SELECT * FROM tallies WHERE players <> 0"
_MONTHLY = """SELECT server_id, series, season, points, COUNT(*) FROM month_points
    WHERE listed = 1 AND points >= 0 GROUP BY 1, 2, 3, 4"""
_MONTHS_TALLIED = "SELECT * FROM month_tallies WHERE players <> 0"
UNTRUE = {
    "a month's tally without its players": f"{_MONTHS_TALLIED} EXCEPT {_MONTHLY}",
    "a month's players without their tally": f"{_MONTHLY} EXCEPT {_MONTHS_TALLIED}",
    "months that differ from their entrant": """
        SELECT server_id, series, player_id, listed, points FROM entrants e WHERE played > 0
        AND NOT EXISTS (
            SELECT 1 FROM results r WHERE ranked_until IS NOT NULL
            AND (r.server_id, r.series, r.player_id) = (e.server_id, e.series, e.player_id)
        ) EXCEPT SELECT server_id, series, player_id, listed, SUM(points) FROM month_points
        GROUP BY 1, 2, 3, 4""",
    "a tally without its results": f"{_TALLIED} EXCEPT {_COUNTED}",
    "results without their tally": f"{_COUNTED} EXCEPT {_TALLIED}",
    "a pasted result that no claim bears out": f"""
        SELECT server_id, series, player_id, puzzle, score FROM results
        WHERE series IN {tuple(GAMES)} AND EXISTS (SELECT 1 FROM claims) EXCEPT
        SELECT server_id, series, player_id, puzzle, score FROM claims WHERE struck = 0""",
    "a claim whose slot has neither a result nor a strike": """
        SELECT server_id, series, player_id, puzzle FROM claims WHERE player_id <> 0 EXCEPT
        SELECT server_id, series, player_id, puzzle FROM results EXCEPT
        SELECT server_id, series, player_id, puzzle FROM claims WHERE struck = 1""",
    "a claim without its entrant": """
        SELECT server_id, series, player_id FROM claims WHERE player_id <> 0 EXCEPT
        SELECT server_id, series, player_id FROM entrants""",
    "totals that differ from the results": """
        SELECT server_id, series, player_id, played, total, points FROM entrants
        WHERE played <> 0 OR total <> 0 OR points <> 0 EXCEPT
        SELECT server_id, series, player_id, COUNT(*), SUM(score), SUM(points) FROM results
        GROUP BY 1, 2, 3""",
}
"""Queries that find nothing while all that is derived from the results is true."""
