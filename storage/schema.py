"""The numbered migrations, and which of them a database still needs."""

import logging
import re
from collections.abc import Collection, Iterator
from importlib import resources

from storage.database import Unusable

log = logging.getLogger(__name__)

MIGRATIONS = [
    file.read_text("utf-8")
    for file in sorted((resources.files("storage") / "migrations").iterdir(), key=str)
    if file.name.endswith(".sql")
]
LATEST = len(MIGRATIONS)
VERSION_TABLE = "wordle_migrations"
READ_VERSION = f"SELECT MAX(version) FROM {VERSION_TABLE}"


def script(version: int, *, postgres: bool = False) -> str:
    """The SQL that brings a database to a version and records it. Run it in a transaction."""
    other = "SQLite" if postgres else "PostgreSQL"
    sql = re.sub(rf"(?s)-- Only {other}:.*?-- End\.", "", MIGRATIONS[version - 1])
    create = f"CREATE TABLE {VERSION_TABLE} (version INTEGER PRIMARY KEY);" if version == 1 else ""
    return f"{create}\n{sql}\nINSERT INTO {VERSION_TABLE} VALUES ({version});"


def statements(version: int, *, postgres: bool = False) -> Iterator[str]:
    """The same, a statement at a time. One with a `Step:` comment is logged as it is reached.

    An indented line goes on with the statement before it, as in the body of a trigger.
    """
    for statement in re.split(r"(?<=;)\n(?! )", script(version, postgres=postgres)):
        for step in re.findall(r"-- Step: (.*)", statement):
            log.info("Migration %d of %d: %s", version, LATEST, step)
        yield statement


def require_ours(name: str, tables: Collection[str]) -> None:
    """Refuse a database that some other program made."""
    if tables and VERSION_TABLE not in tables:
        raise Unusable(f"{name} holds another program's tables. Give the bot its own database.")


def require_known(name: str, version: int) -> None:
    """Refuse a database that a later release wrote."""
    if version > LATEST:
        raise Unusable(
            f"{name} is newer than this program: its schema version is {version}, and this "
            f"release knows up to {LATEST}. Upgrade the bot, or restore an older backup."
        )
