"""`wordle backup`, `restore` and `copy-database`."""

import os
import re
import sqlite3
from configparser import ConfigParser
from contextlib import closing
from pathlib import Path

import pytest

from storage import backups, schema, transfer
from storage.backends import sqlite_file
from storage.connect import connect, inspect
from storage.database import Unusable
from tests.support.postgres import PASSWORD
from tests.support.process import wordle
from tests.support.samples import built_to
from tests.support.tables import contents

DEPLOY = Path(__file__).parents[2] / "deploy"
OLD = [f"wordle-backup-2020010{day}T000000Z.db" for day in (1, 2, 3)]
MISMATCHED_INDEX = """
    CREATE TABLE pairs (a, b); INSERT INTO pairs VALUES (1, 2); CREATE INDEX by_a ON pairs (a);
    PRAGMA writable_schema = ON;
    UPDATE sqlite_master SET sql = 'CREATE INDEX by_a ON pairs (b)' WHERE name = 'by_a';
"""


def change(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "wordle.db"
    change(path, built_to(schema.LATEST))
    sqlite_file.migrate(path)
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
    backups.to_file(source, tmp_path / "saved.db")
    source.write_text("ruined")
    assert backups.restore(tmp_path / "saved.db", source).read_text() == "ruined"
    assert await everything(source) == before


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_a_restore_by_root_keeps_the_owner(source, tmp_path):
    backups.to_file(source, tmp_path / "saved.db")
    os.chown(source, 10001, 10001)
    backups.restore(tmp_path / "saved.db", source)
    assert source.stat().st_uid == 10001


def test_a_backup_overwrites_nothing(source, tmp_path):
    with pytest.raises(Unusable, match="already exists"):
        backups.to_file(source, source)
    with pytest.raises(Unusable, match="no folder"):
        backups.to_file(source, tmp_path / "absent" / "saved.db")


def back_up(source, *arguments):
    return wordle("backup", *arguments, cwd=source.parent, WORDLE_DATABASE=source)


def names(folder):
    return sorted(file.name for file in folder.iterdir())


@pytest.mark.parametrize("damage", ["no bytes", "no tables", "cut", "bad page", "bad index"])
def test_a_bad_database_is_named_and_pushes_out_no_backup(source, tmp_path, damage):
    (folder := tmp_path / "backups").mkdir()
    (folder / OLD[0]).touch()
    data = source.read_bytes()
    if damage == "bad index":
        change(source, MISMATCHED_INDEX)
    else:
        ruined = {"cut": data[: len(data) // 2], "bad page": data[:-4096] + b"\xff" * 4096}
        source.write_bytes(ruined.get(damage, b""))
    if damage == "no tables":
        change(source, "VACUUM")
    done = back_up(source, "backups", "--keep", "1")
    assert done.returncode == 2
    assert f"{source} is {'empty' if damage.startswith('no') else 'corrupt'}" in done.stderr
    assert names(folder) == [OLD[0]]


async def test_a_folder_gets_dated_files(source, tmp_path):
    told = back_up(source, "new/backups/").stdout + back_up(source, "new/backups").stdout
    saved = list((tmp_path / "new" / "backups").iterdir())
    assert len(saved) == 2
    for file in saved:
        assert re.fullmatch(r"wordle-backup-\d{8}T\d{6}Z\.db", file.name)
        assert file.name in told
        assert await everything(file) == await everything(source)


def test_keep_removes_only_older_dated_files(source, tmp_path):
    others = ["notes.txt", "wordle-backup-mine.db", f"{OLD[0]}.gz", f"other-{OLD[0]}"]
    others.append("wordle-backup-29990101T000000Z.db")
    for name in OLD + others:
        (tmp_path / name).touch()
    assert back_up(source, ".", "--keep", "9").returncode == 0
    assert set(OLD) < set(names(tmp_path))
    assert "Removed 2 older" in back_up(source, ".", "--keep", "3").stdout
    left = set(names(tmp_path))
    assert left >= {*others, "wordle.db"}
    assert left & set(OLD) == {OLD[-1]}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["saved.db", "--keep", "2"], "needs a folder"),
        (["backups/", "--keep", "0"], "--keep"),
        (["wordle.db/"], "is a file"),
    ],
)
def test_a_backup_that_makes_no_sense_writes_nothing(source, tmp_path, arguments, cause):
    done = back_up(source, *arguments)
    assert (done.returncode, cause in done.stderr) == (2, True)
    assert names(tmp_path) == ["wordle.db"]


def test_the_example_units_back_up_where_the_bot_runs(tmp_path):
    bot, job = (ConfigParser(interpolation=None) for _ in range(2))
    bot.read(DEPLOY / "wordle.service")
    job.read(DEPLOY / "wordle-backup.service")
    assert bot["Service"]["RestartPreventExitStatus"] == "2"
    for key in ("User", "WorkingDirectory", "EnvironmentFile"):
        assert bot["Service"][key] == job["Service"][key]
    (tmp_path / "data").mkdir()
    sqlite_file.migrate(tmp_path / "data" / "wordle.db")
    assert wordle(*job["Service"]["ExecStart"].split()[1:], cwd=tmp_path).returncode == 0
    assert len(names(tmp_path / "backups")) == 1


@pytest.mark.parametrize("start", [connect, inspect])
async def test_an_old_sqlite_is_refused_by_run_and_by_check(start, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(Unusable, match=r"needs SQLite 3\.35"):
        await (await start(str(tmp_path / "wordle.db"))).close()
    assert not (tmp_path / "wordle.db").exists()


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
