import sqlite3
from contextlib import closing

import pytest

from storage import schema
from storage.backends import postgres_server, sqlite_file
from storage.connect import connect, inspect
from storage.database import Unusable, is_postgres
from storage.queries import players
from tests.support.samples import built_to
from tests.support.tables import assert_whole, contents, query


async def create_at(location, version):
    """An old release's database, and all of its rows."""
    if is_postgres(location):
        async with postgres_server.session(location) as connection:
            await connection.execute(built_to(version, postgres=True))
            return await contents(connection.fetch, sqlite=False)
    with closing(sqlite3.connect(location)) as connection:
        connection.executescript(built_to(version))

    async def read(sql):
        return query(location, sql)

    return await contents(read, sqlite=True)


@pytest.mark.parametrize("version", range(1, schema.LATEST + 1))
async def test_every_version_opens_whole(location, version):
    before = await create_at(location, version)
    assert all(before.values()), "the samples must fill every table"
    db = await connect(location)
    after = await contents(db.read, sqlite=not is_postgres(location))
    current = (await players.arrive(db, 1111111111111111111, 5)).current
    await db.close()
    assert_whole(before, after)
    ours = [
        (row["played"], row["total"], row["points"])
        for row in after["entrants"]
        if row["series"] == "en"
    ]
    assert ours == [(1, 1, 6)] * (version > 1)  # The first had no servers.
    assert current.board.guesses == ("silver",)
    assert await inspect(location) == schema.LATEST


async def test_sqlite_is_backed_up_before_an_upgrade(tmp_path):
    await create_at(str(tmp_path / "wordle.db"), 1)
    for _ in range(2):
        await (await connect(str(tmp_path / "wordle.db"))).close()
    (saved,) = tmp_path.glob("wordle.db.before-*")
    assert sqlite_file.inspect(saved) == 1
    assert query(saved, "SELECT COUNT(*) FROM guesses") == [(2,)]


async def test_a_failed_migration_leaves_no_trace(location, monkeypatch):
    await create_at(location, 1)
    with monkeypatch.context() as patch:
        first, second, *rest = schema.MIGRATIONS
        patch.setattr(schema, "MIGRATIONS", [first, second + "SELECT * FROM absent;", *rest])
        with pytest.raises(Unusable, match="absent"):
            await connect(location)
    assert await inspect(location) == 1
    await (await connect(location)).close()
