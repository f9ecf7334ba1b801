"""The promises of `Database`, on each backend."""

import asyncio
import math
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from storage import batching
from storage.connect import connect, inspect
from storage.database import REPORTS, Conflict, Statement, Unavailable, Uncertain, Unusable, insert


@pytest.fixture
async def db(location):
    database = await connect(location)
    yield database
    await database.close()


def put(name):
    return insert("meta", {"name": name, "value": ""})


async def names(db):
    return sorted(name for (name,) in await db.read("SELECT name FROM meta"))


async def test_each_write_of_a_batch_is_atomic_and_fails_alone(db):
    await db.write(put("taken"))
    no_row = Statement("DELETE FROM meta WHERE name = 'absent'", guarded=True)
    outcomes = await asyncio.gather(
        db.write(put("a"), put("b")),
        db.write(put("half"), put("taken")),
        db.write(put("guarded"), no_row),
        db.write(put("typo"), Statement("NOT SQL")),
        db.write(put("c")),
        return_exceptions=True,
    )
    assert [outcome and type(outcome) for outcome in outcomes] == [
        None, Conflict, Conflict, Unavailable, None,
    ]  # fmt: skip
    assert await names(db) == ["a", "b", "c", "taken"]


async def test_a_cancelled_write_is_all_or_nothing_and_blocks_no_other(db):
    for delay in range(8):
        task = asyncio.create_task(db.write(put(f"{delay}a"), put(f"{delay}b")))
        await asyncio.sleep(delay / 4000)
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
    await db.write(put("last"))
    *halves, last = await names(db)
    assert last == "last"
    assert [name[0] for name in halves[::2]] == [name[0] for name in halves[1::2]]


async def test_waiting_sqlite_writes_share_one_durable_commit(tmp_path):
    db, statements = await connect(str(tmp_path / "wordle.db")), []
    await db._writer.set_trace_callback(statements.append)
    await asyncio.gather(*(db.write(put(str(number))) for number in range(50)))
    settings = [
        await db._writer.execute_fetchall(f"PRAGMA {name}")
        for name in ("journal_mode", "synchronous", "fullfsync", "secure_delete")
    ]
    await db.close()
    assert statements.count("COMMIT") == 1
    assert settings == [[("wal",)], [(2,)], [(1,)], [(1,)]]


async def test_writes_of_one_shape_still_conflict_one_by_one(db):
    await db.write(put("counter"))

    def bump(number):
        sql = "UPDATE meta SET value = ? WHERE name = 'counter' AND value = ''"
        return db.write(put(str(number)), Statement(sql, (str(number),), guarded=True))

    outcomes = await asyncio.gather(*map(bump, range(9)), return_exceptions=True)
    assert [outcome and type(outcome) for outcome in outcomes] == [None] + [Conflict] * 8
    assert await names(db) == ["0", "counter"]


@pytest.mark.parametrize(
    ("code", "told"), [("SQLITE_IOERR_FSYNC", Uncertain), ("SQLITE_FULL", Unavailable)]
)
async def test_a_failed_sqlite_commit_is_uncertain_unless_it_cannot_have_landed(
    tmp_path, monkeypatch, code, told
):
    class Failing(sqlite3.Connection):
        def execute(self, sql, *arguments):
            if sql == "COMMIT":
                error = sqlite3.OperationalError("injected")
                error.sqlite_errorname = code
                raise error
            return super().execute(sql, *arguments)

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Failing))
    db = await connect(str(tmp_path / "wordle.db"))
    try:
        with pytest.raises(told):
            await db.write(put("a"))
    finally:
        await db.close()


async def test_a_postgres_connection_lost_is_uncertain_only_in_the_commit(postgres_url):
    db, die = await connect(postgres_url), "SELECT pg_terminate_backend(pg_backend_pid())"
    await db.write(
        Statement(
            "CREATE FUNCTION die() RETURNS trigger LANGUAGE plpgsql "
            f"AS $$ BEGIN PERFORM{die[6:]}; RETURN NULL; END $$"
        ),
        Statement(
            "CREATE CONSTRAINT TRIGGER late AFTER INSERT ON meta INITIALLY DEFERRED FOR EACH ROW "
            "EXECUTE FUNCTION die()"
        ),
    )
    try:
        with pytest.raises(Unavailable):
            await db.write(Statement(die))
        with pytest.raises(Uncertain):
            await db.write(put("a"))
    finally:
        await db.close()


async def test_writers_in_two_processes_take_turns(postgres_url):
    one, other = await connect(postgres_url), await connect(postgres_url)
    if_empty = "INSERT INTO meta SELECT ?, '' WHERE NOT EXISTS (SELECT 1 FROM meta)"
    pause = Statement("SELECT pg_sleep(0.2)")
    await asyncio.gather(
        *(db.write(Statement(if_empty, (n,)), pause) for db, n in ((one, "a"), (other, "b")))
    )
    assert len(await names(one)) == 1
    await asyncio.gather(one.close(), other.close())


async def test_the_sqlite_queue_is_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(batching, "MAX_WAITING", 3)
    db = await connect(str(tmp_path / "wordle.db"))
    outcomes = await asyncio.gather(*(db.write(put(n)) for n in "abcd"), return_exceptions=True)
    assert isinstance(outcomes[3], Unavailable)
    assert await names(db) == ["a", "b", "c"]
    await db.close()


async def test_a_task_is_exclusive_between_processes(postgres_url):
    one, other = await connect(postgres_url), await connect(postgres_url)
    async with one.exclusive("tiles") as first, other.exclusive("tiles") as second:
        assert (first, second) == (True, False)
    async with other.exclusive("tiles") as later:
        assert later
    await asyncio.gather(one.close(), other.close())


async def test_a_newer_database_is_refused(location):
    db = await connect(location)
    await db.write(insert("wordle_migrations", {"version": 99}))
    await db.close()
    for attempt in (connect, inspect):
        with pytest.raises(Unusable, match="newer than this program"):
            await attempt(location)


async def test_what_is_not_our_database_is_refused_untouched(tmp_path):
    (tmp_path / "text.db").write_text("dear diary " * 100)
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    for name, cause in {
        "text.db": "not a database",
        "other.db": "another program",
        ".": "is a folder",
        "text.db/inner.db": "not a folder",
    }.items():
        before = {file: file.read_bytes() for file in tmp_path.glob("*.db")}
        with pytest.raises(Unusable, match=cause):
            await connect(str(tmp_path / name))
        assert {file: file.read_bytes() for file in tmp_path.glob("*.db")} == before


@pytest.mark.parametrize("password", ["se@cret9", "se/cret9", "se#cret9", "se?cret9", "se[cret9"])
async def test_a_malformed_url_is_explained_without_its_password(password):
    with pytest.raises(Unusable, match="malformed") as refused:
        await connect(f"postgresql://wordle:{password}@127.0.0.1:1/wordle")
    assert "cret9" not in str(refused.value)


async def test_a_wrong_password_is_explained_without_it(postgres_url):
    with pytest.raises(Unusable, match="authentication failed") as refused:
        await connect(postgres_url.replace("hunter2", "hunter3"))
    assert "hunter3" not in str(refused.value)


async def test_one_lanes_reports_take_turns_and_hold_up_no_other(db):
    slow = """WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200000)
        SELECT COUNT(*) FROM n"""
    heavy = [asyncio.create_task(db.report(1, slow)) for _ in range(12)]
    await asyncio.sleep(0)
    assert [tuple(row) for row in await db.report(2, "SELECT 5")] == [(5,)]
    assert sum(task.done() for task in heavy) < 6
    assert {rows[0][0] for rows in await asyncio.gather(*heavy)} == {200000}
    with pytest.raises(Unavailable):
        await db.report(1, "NOT SQL")


async def test_slow_lanes_leave_a_connection_for_the_others(db, monkeypatch):
    lanes, started, free, report = range(1, 2 * REPORTS), [], asyncio.Event(), db._report

    async def stuck(sql, args):
        if sql == "SELECT 0":
            started.append(sql)
            await free.wait()
        return await report(sql, args)

    async def crowd():
        """How many lanes get a connection at once."""
        started.clear()
        free.clear()
        waiting = [asyncio.create_task(db.report(lane, "SELECT 0")) for lane in lanes]
        await asyncio.sleep(0)
        return len(started), asyncio.gather(*waiting)

    monkeypatch.setattr(db, "_report", stuck)
    monkeypatch.setattr("storage.database.SLOW", -1)
    for lane in lanes:
        await db.report(lane, "SELECT 1")

    monkeypatch.setattr("storage.database.SLOW", math.inf)
    running, rest = await crowd()
    assert running == REPORTS - 1
    assert [tuple(row) for row in await db.report(0, "SELECT 5")] == [(5,)]
    free.set()
    await rest

    running, rest = await crowd()  # Each was quick the last time.
    free.set()
    await rest
    assert running == REPORTS
