"""`wordle backup`, `restore` and `copy-database`."""

import os
import sqlite3
from contextlib import closing

import pytest

from storage import schema, transfer
from storage.backends import sqlite_file
from storage.connect import connect, inspect
from storage.database import Unusable
from tests.support.postgres import PASSWORD
from tests.support.process import wordle
from tests.support.samples import rows_at
from tests.support.tables import contents


def change(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "wordle.db"
    sqlite_file.migrate(path)
    change(path, rows_at(schema.LATEST))
    return path


async def everything(location):
    db = await connect(str(location))
    try:
        return await contents(db.read, sqlite="://" not in str(location))
    finally:
        await db.close()


def test_a_bad_backup_replaces_nothing(source, tmp_path):
    before = source.read_bytes()
    (tmp_path / "cut.db").write_bytes(before[: len(before) // 2])
    (tmp_path / "empty.db").touch()
    for name, cause in {"cut.db": "corrupt", "empty.db": "empty", "absent.db": "no backup"}.items():
        done = wordle("restore", name, cwd=tmp_path, WORDLE_DATABASE=source)
        assert (done.returncode, cause in done.stderr) == (2, True)
    assert source.read_bytes() == before


async def test_a_restore_replaces_a_corrupt_database_and_keeps_it(source, tmp_path):
    before = await everything(source)
    sqlite_file.backup(source, tmp_path / "saved.db")
    source.write_text("ruined")
    assert sqlite_file.restore(tmp_path / "saved.db", source).read_text() == "ruined"
    assert await everything(source) == before


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_a_restore_by_root_keeps_the_owner(source, tmp_path):
    sqlite_file.backup(source, tmp_path / "saved.db")
    os.chown(source, 10001, 10001)
    sqlite_file.restore(tmp_path / "saved.db", source)
    assert source.stat().st_uid == 10001


def test_a_backup_overwrites_nothing(source, tmp_path):
    with pytest.raises(Unusable, match="already exists"):
        sqlite_file.backup(source, source)
    with pytest.raises(Unusable, match="no folder"):
        sqlite_file.backup(source, tmp_path / "absent" / "saved.db")


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_on_postgres_they_point_to_pg_dump(command, tmp_path):
    done = wordle(command, "x", cwd=tmp_path, WORDLE_DATABASE="postgresql://u:secret@127.0.0.1:1/d")
    assert (done.returncode, "pg_dump" in done.stderr) == (2, True)
    assert "secret" not in done.stderr


async def test_a_copy_has_every_row_and_leaves_the_source_alone(source, postgres_url, tmp_path):
    before = source.read_bytes()
    done = wordle("copy-database", source, postgres_url, cwd=tmp_path)
    assert "100%" in done.stdout
    assert "Copied and verified" in done.stdout
    assert source.read_bytes() == before
    assert await everything(postgres_url) == await everything(source)
    again = wordle("copy-database", source, postgres_url, cwd=tmp_path)
    assert (again.returncode, "not empty" in again.stderr) == (2, True)
    assert PASSWORD not in done.stdout + again.stderr


async def test_a_failed_copy_can_be_tried_again(source, postgres_url, monkeypatch):
    monkeypatch.setattr(transfer, "CHUNK", 1)
    change(source, "UPDATE racers SET place = 'first'")
    with pytest.raises(Unusable, match="racers"):
        await transfer.copy_database(source, postgres_url, lambda *_: None)
    assert await inspect(postgres_url) == 0
    change(source, "UPDATE racers SET place = 1")
    steps = []
    rows = await transfer.copy_database(source, postgres_url, lambda *step: steps.append(step))
    assert steps == [(done, 2 * rows) for done in range(1, 2 * rows + 1)]


async def test_a_copy_that_differs_is_not_kept(source, postgres_url):
    change(source, "UPDATE racers SET place = 1.5")  # PostgreSQL's driver would round it.
    with pytest.raises(Unusable, match="racers differs"):
        await transfer.copy_database(source, postgres_url, lambda *_: None)
    assert await inspect(postgres_url) == 0


async def test_a_running_bots_file_is_not_copied(source, postgres_url):
    with sqlite_file.locked(source), pytest.raises(Unusable, match="in use"):
        await transfer.copy_database(source, postgres_url, lambda *_: None)
