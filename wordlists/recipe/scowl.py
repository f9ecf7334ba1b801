"""Reading SCOWL, which sorts English words by spelling, kind and level."""

from collections.abc import Iterable
from pathlib import Path

ALL_SPELLINGS = ("*",)
AMERICAN = ("english", "american")
ORDINARY = ("words",)
CAPITALISED = ("upper", "proper-names")


def read(folder: Path, max_level: int, spellings: Iterable[str], kinds: Iterable[str]) -> set[str]:
    """The entries up to a level, as spelled. The higher the level, the rarer the word."""
    return {
        word
        for spelling in spellings
        for kind in kinds
        for path in (folder / "usr/share/dict/scowl").glob(f"{spelling}-{kind}.*")
        if int(path.suffix[1:]) <= max_level
        for word in path.read_text("utf-8").split()
    }
