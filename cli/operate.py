"""The subcommands that run and look after an installation."""

import asyncio
import http.client
import logging
import os
import re
import sys
from pathlib import Path

from bot.config import Config, ConfigError
from bot.config_loader import load, misspelt_variables
from storage import backups, schema
from storage.connect import inspect, require_asyncpg
from storage.database import StorageError, Unusable, is_postgres
from wordlists.library import Library
from wordlists.shelf import Shelf

_OWN_LOGGERS = ("bot", "storage", "wordlists")
_CHANNEL = re.compile(r"(?:<?#|https://\S+/channels/\d+/)?(\d{1,20})(?:>|/\d*)?", re.ASCII)


def run(file: Path | None) -> None:
    """Run the bot until it is told to stop."""
    config = load(file)
    config.require_token()
    start_logging(config.log_level)
    for warning in misspelt_variables():
        logging.warning(warning)
    shelf = _shelf(config)

    from bot import runner

    if sys.platform == "win32":
        from asyncio import run as run_loop
    else:
        from uvloop import run as run_loop
    try:
        run_loop(runner.run(config, shelf))
    except StorageError as error:
        raise Unusable(f"The database failed at start-up: {error}.") from None
    except runner.Unreachable as error:
        sys.exit(f"Error: {error}")


def check(file: Path | None, channel: str | None) -> None:
    """Print the settings in effect, and refuse whatever `run` would. Then try any channel."""
    channel_id = None if channel is None else _channel_id(channel)
    config = load(file)
    for key, value in config.describe().items():
        print(f"{key} = {value}")
    print("", *misspelt_variables(), sep="\n")
    logging.basicConfig(level=logging.INFO, format="%(message)s", stream=sys.stdout)
    shelf = _shelf(config)
    library = shelf.home
    for length in library.lengths:
        words, daily = library.words(length), " (the daily)" * (length == library.default_length)
        answers, guesses = len(words.answers), len(words.guesses)
        print(f"{length} letters{daily}: answers {answers:,}, guesses {guesses:,}")
    version = asyncio.run(inspect(config.database.get_secret_value()))
    if not version:
        print("The database will be created at the first start.")
    elif version < schema.LATEST:
        print(f"The database is sound, and will be upgraded from version {version}.")
    else:
        print("The database is sound and up to date.")
    config.require_token()
    if channel_id is None:
        print("Ready to run. To try the token and the permissions too, add --channel ID.")
        return

    from bot import runner
    from cli import trial

    logging.getLogger("discord").setLevel(logging.ERROR)
    try:
        all_worked = asyncio.run(trial.log_in_and_run(config, channel_id))
    except runner.Unreachable as error:
        sys.exit(f"Error: {error}")
    sys.exit(0 if all_worked else 1)


def backup(typed: str, keep: int | None, file: Path | None) -> None:
    """Copy the database to a file or into a folder. A `Path` would lose a trailing slash."""
    path, target = _sqlite_path(load(file), "pg_dump --format=custom"), Path(typed)
    if typed.endswith(("/", os.sep)) or target.is_dir():
        target = backups.to_folder(path, target)
    elif keep:
        raise Unusable(f"--keep needs a folder, and {typed} is not one. End it with / to make it.")
    else:
        backups.to_file(path, target)
    print(f"Backed up to {target}, and verified.")
    if keep and (removed := backups.prune(path, target, keep)):
        print(f"Removed {removed} older {'backup' if removed == 1 else 'backups'}.")


def restore(source: Path, file: Path | None) -> None:
    """Put a backup in the database's place."""
    path = _sqlite_path(load(file), "pg_restore on a file from pg_dump")
    kept = backups.restore(source, path)
    print(f"Restored {path} from {source}." + (f" The old database is now {kept}" if kept else ""))


def copy_database(source: str, target: str) -> None:
    """Move to PostgreSQL, with a progress bar."""
    if "://" in source or not is_postgres(target):
        raise Unusable("SOURCE must be an SQLite file, and TARGET a postgresql:// URL.")
    require_asyncpg()
    from rich.progress import Progress

    from storage import transfer

    with Progress() as bar:
        task = bar.add_task("Copying and verifying", total=None)

        def show(done: int, total: int) -> None:
            bar.update(task, completed=done, total=total)

        rows = asyncio.run(transfer.copy_database(Path(source), target, show))
    print(f"Copied and verified {rows:,} rows. Now set `database` to the PostgreSQL URL.")


def health(file: Path | None) -> None:
    """Ask the running bot how it is."""
    address = load(file).listen
    if not address:
        raise ConfigError("`listen` is off, so the bot serves no health check. Set it and restart.")
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address.host, address.host)
    connection = http.client.HTTPConnection(host, address.port, timeout=5)
    try:
        connection.request("GET", "/healthz")
        response = connection.getresponse()
        print(response.read(1000).decode(errors="replace"))
    except (OSError, http.client.HTTPException) as error:
        sys.exit(f"The bot does not answer on {address}: {error}")
    sys.exit(0 if response.status == 200 else 1)


def start_logging(level_name: str) -> None:
    """Log to standard error. Libraries stop at `info`: their debug lines hold words and tokens."""
    level = logging.getLevelNamesMapping()[level_name.upper()]
    logging.basicConfig(
        level=max(level, logging.INFO), format="%(asctime)s %(levelname)s %(name)s: %(message)s"
    )
    for name in _OWN_LOGGERS:
        logging.getLogger(name).setLevel(level)


def _channel_id(typed: str) -> int:
    if not (found := _CHANNEL.fullmatch(typed.strip())):
        raise ConfigError(
            "--channel takes a channel's id or its link. In Discord, right-click the channel and "
            "choose Copy Link."
        )
    return int(found[1])


def _shelf(config: Config) -> Shelf:
    home = Library(config.answers, config.guesses, config.language, config.exclude_answers)
    if config.exclude_answers and not home.words(home.default_length).answers:
        raise ConfigError("exclude_answers leaves no word for the daily.")
    return Shelf(home, config.exclude_answers)


def _sqlite_path(config: Config, instead: str) -> Path:
    location = config.database.get_secret_value()
    if is_postgres(location):
        raise Unusable(f"This command is for SQLite. On PostgreSQL, use {instead}.")
    return Path(location)
