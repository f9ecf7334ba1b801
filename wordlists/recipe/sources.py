"""Reading words from the unpacked packages."""

import re
from collections.abc import Iterable
from pathlib import Path

ALL_SPELLINGS = ("*",)
AMERICAN = ("english", "american")


def scowl(root: Path, max_level: int, spellings: Iterable[str]) -> set[str]:
    """SCOWL's ordinary words up to a level. The higher the level, the rarer the word."""
    return {
        word
        for spelling in spellings
        for path in (root / "usr/share/dict/scowl").glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= max_level
        for word in _plain_words(path)
    }


def word_list(root: Path) -> set[str]:
    """The words of npm's word-list."""
    return _plain_words(root / "package/words.txt")


def wordnet(root: Path, part_of_speech: str) -> set[str]:
    """WordNet's headwords for `noun`, `verb` or `adj`."""
    lines = (root / f"usr/share/wordnet/index.{part_of_speech}").read_text("utf-8").splitlines()
    # The licence heads each index, indented.
    return {line.split()[0] for line in lines if not line.startswith(" ")}


def _plain_words(path: Path) -> set[str]:
    return set(re.findall("^[a-z]+$", path.read_text("utf-8"), re.MULTILINE))
