"""Backing up an SQLite database, and restoring it."""

import os
import re
import time
from pathlib import Path

from storage.backends.sqlite_file import (
    beside,
    copy,
    damage_flag,
    explained,
    inspect,
    locked,
    require_writable,
    unused,
)
from storage.database import Unusable


def to_file(path: Path, target: Path) -> None:
    """Back a database up under a new name."""
    if target.exists():
        raise Unusable(f"{target} already exists. Choose a new name for the backup.")
    if not target.parent.is_dir():
        raise Unusable(f"There is no folder {target.parent} to put the backup in.")
    _require_sound(path, "database")
    copy(path, target)


def to_folder(path: Path, folder: Path) -> Path:
    """Back a database up to a dated file in a folder, which is made if need be."""
    _require_sound(path, "database")
    with explained(f"Cannot write in {folder}"):
        if folder.is_file():
            raise Unusable(f"{folder} is a file, not a folder. Move it, or choose another name.")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        while (target := folder / _dated_name(path)).exists():
            time.sleep(0.1)
    copy(path, target)
    return target


def prune(path: Path, latest: Path, keep: int) -> int:
    """Remove the dated backups before `latest`, leaving `keep` with it. Return how many went."""
    dated = re.compile(rf"{re.escape(path.stem)}-backup-\d{{8}}T\d{{6}}Z\.db")
    with explained(f"Backed up to {latest}, but cannot remove older backups"):
        ours = (file for file in latest.parent.iterdir() if dated.fullmatch(file.name))
        surplus = sorted((file for file in ours if file < latest), reverse=True)[keep - 1 :]
        for file in surplus:
            file.unlink()
    return len(surplus)


def restore(source: Path, path: Path) -> Path | None:
    """Replace a database with a backup. Return where the old one was kept, if there was one."""
    _require_sound(source, "backup")
    require_writable(path)
    path = path.resolve()
    with locked(path), explained(f"Cannot restore {path}"):
        incoming = unused(path, "restoring")
        copy(source, incoming)
        _inherit_access(incoming, path)
        kept = unused(path, "replaced") if path.exists() else None
        for suffix in ("", "-wal", "-shm"):
            if kept and beside(path, suffix).exists():
                beside(path, suffix).rename(beside(kept, suffix))
            beside(path, suffix).unlink(missing_ok=True)
        incoming.rename(path)
        damage_flag(path).unlink(missing_ok=True)
    return kept


def _require_sound(path: Path, kind: str) -> None:
    """One test for both ways, so that no backup is made which `restore` would refuse."""
    with explained(f"Cannot read {path}"):
        if not path.is_file():
            raise Unusable(f"There is no {kind} at {path}.")
    if not inspect(path, "integrity_check"):
        raise Unusable(f"{path} is empty, so it is not a {kind} of this bot.")


def _dated_name(path: Path) -> str:
    return f"{path.stem}-backup-{time.strftime('%Y%m%dT%H%M%SZ', time.gmtime())}.db"


def _inherit_access(new: Path, path: Path) -> None:
    """Keep a database usable by its bot when root restores it."""
    old = (path if path.exists() else path.parent).stat()
    if path.exists():
        new.chmod(old.st_mode)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        for file in (new, beside(path, ".lock")):
            os.chown(file, old.st_uid, old.st_gid)
