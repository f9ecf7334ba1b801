"""A large SQLite file is checked while it is in use."""

import asyncio
import sys

import pytest

from storage import backups
from storage.backends import sqlite_check, sqlite_file
from storage.connect import connect
from storage.database import Statement
from tests.support.process import until

# A check that holds its snapshot, says so, and does not end.
ENDLESS = """
import pathlib, sqlite3, sys, time
rows = sqlite3.connect(sys.argv[1]).execute("SELECT * FROM wordle_migrations")
pathlib.Path(sys.argv[1] + ".reading").touch()
time.sleep(60)
"""
WRITE = Statement("INSERT INTO meta VALUES ('written', 'meanwhile')")


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_file, "SMALL", 0)
    sqlite_file.migrate(tmp_path / "wordle.db")
    return tmp_path / "wordle.db"


async def test_a_check_under_way_holds_up_no_write_and_leaves_no_log_behind(path, monkeypatch):
    monkeypatch.setattr(sqlite_check, "COMMAND", (sys.executable, "-c", ENDLESS))
    db = await connect(str(path))
    try:
        checking = asyncio.create_task(db.verify())
        await until(sqlite_file.beside(path, ".reading").exists)
        await db.write(WRITE)
        asked = []
        await db._writer.set_trace_callback(asked.append)
        assert (await db.scrub(), asked) == (False, [])
        checking.cancel()
    finally:
        await db.close()
    assert not sqlite_file.beside(path, "-wal").exists()


@pytest.mark.parametrize("command", [("no-such-program",), (sys.executable, "-c", "1 / 0")])
async def test_a_check_that_cannot_run_is_not_taken_for_damage(path, monkeypatch, caplog, command):
    monkeypatch.setattr(sqlite_check, "COMMAND", command)
    db = await connect(str(path))
    try:
        await db.verify()
        assert await db.scrub()
    finally:
        await db.close()
    assert "was not checked" in caplog.text
    assert not sqlite_file.damage_flag(path).exists()


def test_a_restore_clears_the_flag(path, tmp_path):
    backups.to_file(path, tmp_path / "backup.db")
    sqlite_file.damage_flag(path).touch()
    backups.restore(tmp_path / "backup.db", path)
    assert not sqlite_file.damage_flag(path).exists()
