"""Checking a large SQLite file for damage while the bot plays.

The check has a process of its own, so that a shutdown can end it: SQLite before 3.41 cannot
interrupt one, and while it reads, the log cannot be folded back into the file.
"""

import asyncio
import logging
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE, STDOUT

from storage.backends import sqlite_file
from storage.database import Unusable

log = logging.getLogger(__name__)

COMMAND = (sys.executable, "-P", "-X", "utf8", "-m", __name__)
_DAMAGED = 3


async def run(path: Path) -> None:
    """Raise Damaged, and have later starts check first. A check that cannot run is only logged."""
    try:
        status, said = await _in_a_process(path)
    except OSError as error:
        status, said = None, str(error)
    if status == _DAMAGED:
        with suppress(OSError):
            sqlite_file.damage_flag(path).touch()
        raise sqlite_file.Damaged(said)
    if status == 0:
        log.info("The database has been checked, and is sound")
    else:
        log.warning("The database was not checked. `wordle check` can do that. %s", said)


async def _in_a_process(path: Path) -> tuple[int | None, str]:
    process = await asyncio.create_subprocess_exec(*COMMAND, path, stdout=PIPE, stderr=STDOUT)
    try:
        said, _errors = await process.communicate()
    except asyncio.CancelledError:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
        raise
    return process.returncode, said.decode(errors="replace").strip()


if __name__ == "__main__":
    try:
        sqlite_file.inspect(Path(sys.argv[1]))
    except Unusable as error:
        print(error)
        sys.exit(_DAMAGED if isinstance(error, sqlite_file.Damaged) else 1)
