"""The numbered migrations, and which of them a database still needs."""

from collections.abc import Collection
from importlib import resources

from storage.database import Unusable

MIGRATIONS = [
    file.read_text("utf-8")
    for file in sorted((resources.files("storage") / "migrations").iterdir(), key=str)
    if file.name.endswith(".sql")
]
LATEST = len(MIGRATIONS)
VERSION_TABLE = "wordle_migrations"
READ_VERSION = f"SELECT MAX(version) FROM {VERSION_TABLE}"


def script(version: int) -> str:
    """The SQL that brings a database to a version and records it. Run it in a transaction."""
    create = f"CREATE TABLE {VERSION_TABLE} (version INTEGER PRIMARY KEY);" if version == 1 else ""
    return f"{create}\n{MIGRATIONS[version - 1]}\nINSERT INTO {VERSION_TABLE} VALUES ({version});"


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
