"""An SQLite database as a file: locking, checking, copying and migrating it."""

import logging
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal

from filelock import BaseFileLock, FileLock, Timeout

from storage import schema
from storage.database import Unusable

log = logging.getLogger(__name__)

Check = Literal["quick_check", "integrity_check"]

OLDEST_SQLITE = (3, 35)
SMALL = 32 << 20
"""A file of up to so many bytes is checked in a moment, and so before it is opened."""


class Damaged(Unusable):
    """A file is corrupt, or is no database."""


def lock(path: Path) -> BaseFileLock:
    """Take the lock that a running bot holds. The system frees it when its holder dies."""
    held = FileLock(beside(path.resolve(), ".lock"), thread_local=False)
    with explained(f"Cannot write beside {path}"):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            held.acquire(blocking=False)
        except Timeout:
            raise Unusable(f"{path} is in use by a running bot. Stop that one first.") from None
    return held


def require_writable(path: Path) -> None:
    """Refuse a path where the bot could not keep a database."""
    if path.is_dir():
        raise Unusable(f"{path} is a folder. Name a file in it, such as {path / 'wordle.db'}.")
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir():
        raise Unusable(f"Cannot create {path}, because {folder} is not a folder.")
    for needed in (folder, path):
        if needed.exists() and not os.access(needed, os.W_OK):
            raise Unusable(f"{needed} is read-only for this user, and the bot must write there.")


def read_only(path: Path) -> sqlite3.Connection:
    """Connect without changing the file, or leaving anything beside it."""
    # Even a read-only connection would create the write-ahead log, unless told that none is needed.
    immutable = not beside(path.resolve(), "-wal").exists()
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro&immutable={immutable:d}", uri=True)


def inspect(path: Path, check: Check | None = "quick_check") -> int:
    """The schema version of a sound database, or 0 if there is none yet.

    A `check` reads the whole file, and the slower one also compares each index with its table.
    """
    _require_recent_sqlite()
    if not path.exists():
        return 0
    try:
        with closing(read_only(path)) as connection:
            verdict = connection.execute(f"PRAGMA {check}(1)").fetchone()[0] if check else "ok"
            if verdict != "ok":
                raise sqlite3.DatabaseError(verdict.splitlines()[-1])
            found = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            tables = [name for (name,) in found]
            schema.require_ours(str(path), tables)
            version: int = connection.execute(schema.READ_VERSION).fetchone()[0] if tables else 0
    except sqlite3.OperationalError as error:
        raise Unusable(f"Cannot read {path}: {error}.") from None
    except sqlite3.DatabaseError as error:
        raise Damaged(
            f"{path} is corrupt, or not a database ({error}). Nothing was removed. "
            "Find a sound backup, and give that to `wordle restore`."
        ) from None
    schema.require_known(str(path), version)
    return version


def can_be_checked_later(path: Path) -> bool:
    """Whether a database is large, needs no upgrade, and has not been found damaged before."""
    is_large = path.exists() and path.stat().st_size > SMALL
    return is_large and not damage_flag(path).exists() and inspect(path, None) == schema.LATEST


def migrate(path: Path, target: int = schema.LATEST, *, checked: bool = True) -> None:
    """Check a database and bring it up to a version, after a backup."""
    version = inspect(path) if checked else inspect(path, None)
    log.info("%s the database %s", "Opening" if version else "Creating", path.absolute())
    if 0 < version < target:
        saved = unused(path, f"before-v{target}")
        log.info("Backing the database up before its upgrade")
        copy(path, saved)
        log.info("Upgrading the database from version %d. Its backup is %s", version, saved)
    with explained(f"Cannot set up {path}"), closing(sqlite3.connect(path)) as connection:
        damage_flag(path).unlink(missing_ok=True)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA secure_delete = ON")  # A dropped table holds players' names.
        for number in range(version + 1, target + 1):
            connection.execute("BEGIN IMMEDIATE")
            for statement in schema.statements(number):
                # Only a key spelled INTEGER is the row's own id in SQLite, which saves an index.
                statement = statement.replace("BIGINT PRIMARY KEY", "INTEGER PRIMARY KEY")
                connection.execute(statement.replace("/* WITHOUT ROWID */", "WITHOUT ROWID"))
            connection.commit()


def copy(path: Path, target: Path) -> None:
    """Write a consistent, verified copy of a database, which may be in use."""
    partial = beside(target, ".partial")
    with explained(f"Cannot copy {path} to {target}"):
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        try:
            with closing(read_only(path)) as source, closing(sqlite3.connect(partial)) as new:
                source.backup(new)
                new.execute("PRAGMA journal_mode = DELETE")
            inspect(partial)
            partial.rename(target)
        finally:
            partial.unlink(missing_ok=True)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep bots away from a database for a while."""
    held = lock(path)
    try:
        yield
    finally:
        held.release()


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Turn an error of the disk or of SQLite into one line that begins with `failure`."""
    try:
        yield
    except OSError as error:
        raise Unusable(f"{failure}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise Unusable(f"{failure}: {error}.") from None


def beside(path: Path, suffix: str) -> Path:
    """The path with something added to its name."""
    return path.with_name(path.name + suffix)


def unused(path: Path, label: str) -> Path:
    """A free name beside a file, with a label and the time."""
    name = beside(path, f".{label}-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}")
    while name.exists():
        name = beside(name, "+")
    return name


def damage_flag(path: Path) -> Path:
    """While this file exists, a database of any size is checked before it is opened."""
    return beside(path.resolve(), ".damaged")


def _require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Unusable(
            f"The bot needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and this Python "
            f"has {sqlite3.sqlite_version}. Use a newer Python or system, or the container image."
        )
