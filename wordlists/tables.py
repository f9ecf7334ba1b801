"""Lines, separators and cells: what the readers of word lists and of packs share."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest

from engine.words import JOINED

SAMPLE = 1000
"""How many rows show a file's layout."""

MOST_TITLES = 10
HEADINGS = re.compile(
    r"(word|answer|solution|lemma|term|palabra|mot|palavra)s?|guess(es)?|wort|wörter|parol[ae]"
    r"|woord(en)?|słow[oa]|слов[оа]",
    re.IGNORECASE,
)
_PADDING = " \t\xa0\u200b\ufeff"


class StrayQuote(ValueError):
    """A table's quotation marks do not pair up, at a line or above it."""

    def __init__(self, line: int, reason: object) -> None:
        super().__init__(reason)
        self.line = line


def lines(text: str) -> Iterator[str]:
    """Those that are neither empty nor comments."""
    found = (line[0].strip(" ") for line in re.finditer(r".+", text))
    return (line for line in found if line.strip() and not line.lstrip().startswith("#"))


def bare(cell: str) -> str:
    """A cell without the spaces and quotation marks around it."""
    cell = unicodedata.normalize("NFC", cell).strip().strip(_PADDING)
    return cell[1:-1].strip() if cell[:1] + cell[-1:] in ('""', "''", "“”") else cell


def words(cells: Iterable[str]) -> list[str]:
    """The cells that are one word."""
    return [cell for cell in map(bare, cells) if JOINED.fullmatch(cell)]


def separator(
    sample: Sequence[str], among: str, find: Callable[[Iterable[str]], list[str]] = words
) -> str:
    """The separator that sets most words apart, or none."""

    def words_in_a_column(mark: str) -> int:
        split = [line.split(mark) if mark else [line] for line in sample]
        if mark == " ":
            split = [list(filter(None, row)) for row in split]
        return max((len(find(column)) for column in columns(split)), default=0)

    return max(["", *among], key=words_in_a_column)


def rows(source: Iterable[str], mark: str) -> Iterator[list[str]]:
    """Lines as cells. A cell in quotation marks can run over several."""
    if mark in ("", " "):
        yield from (line.split() if mark else [line] for line in source)
        return
    # The csv module refuses a space after a closing quotation mark.
    spaced = re.compile(f'" ++(?={re.escape(mark)}|$)')
    tidied = (spaced.sub('"', line) + "\n" if '"' in line else line + "\n" for line in source)
    reader = csv.reader(tidied, delimiter=mark, skipinitialspace=True, strict=True)
    try:
        yield from reader
    except csv.Error as error:
        raise StrayQuote(reader.line_num, error) from None


def columns(table: Sequence[Sequence[str]]) -> list[Sequence[str]]:
    """The first hundred, with an empty cell where a row is short."""
    return list(zip_longest(*(row[:100] for row in table), fillvalue=""))
