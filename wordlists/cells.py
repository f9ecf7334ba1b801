"""One cell or line of a pack, as people type it: its number, its word and its clue."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from engine.words import JOINED
from wordlists.tables import bare

_LONGEST = 2000
_BULLET = re.compile(
    r"""(?:
        [^\w\s"'(]++\s++                    # A dash, a dot or an emoji
        | \#?\d++(?:[.):\s–-]++|$)          # 1. or #025
        | [a-z]\)\s*+                       # a)
        | [^\W\d]++\s\d++\s?[:.)–-]\s*+     # Day 1:
    )*+""",
    re.VERBOSE,
)
_BEFORE_A_CLUE = re.compile(r"\s?[-=>→]{1,2}\s|[:=(–—]")
_TITLE = re.compile(r".*:[*_]*|.* — .*\d:\d\d(?: [AP]M)?")
"""A heading, or the line above a message that was copied from Discord."""

WEEKDAY = re.compile(r"(?:mon|tues|wednes|thurs|fri|satur|sun)day", re.IGNORECASE)


class Entry(NamedTuple):
    """What stands in the place of a word, usable or not, and the text beside it."""

    word: str
    clue: str = ""
    is_title: bool = False


def read(cell: str) -> Entry:
    """A cell such as "3. Pikachu - a mouse" or "Monday: Pikachu"."""
    cell = bare(cell[:_LONGEST])
    entry = _split(cell)
    if not JOINED.fullmatch(entry.clue) and _TITLE.fullmatch(cell):
        return Entry(cell, is_title=True)
    if WEEKDAY.fullmatch(entry.word) and JOINED.fullmatch((labelled := _split(entry.clue)).word):
        return labelled
    return entry


def words(cells: Iterable[str]) -> list[str]:
    """The words of those cells that have one."""
    return [entry.word for entry in map(read, cells) if JOINED.fullmatch(entry.word)]


def _split(cell: str) -> Entry:
    cell = _BULLET.sub("", cell, count=1)
    word, clue = cell, ""
    if mark := _BEFORE_A_CLUE.search(cell, 1):
        word, clue = cell[: mark.start()], cell[mark.end() :]
        clue = clue.removesuffix(")") if mark[0] == "(" else clue.removeprefix("** ")
    return Entry(bare(bare(word).strip("*_`|[]").removesuffix(".")), bare(clue))
