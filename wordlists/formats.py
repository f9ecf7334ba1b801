"""Finding the words in a list as it was published: lines, hunspell, a table or JSON.

Everything here streams, since a large file's entries would not fit in memory as separate strings.
"""

import csv
import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, zip_longest
from pathlib import Path
from typing import TypeVar

from wordlists.textfile import FileError

Column = TypeVar("Column")

_SAMPLE = 1000
_MOST_TITLES = 10
_LONGEST_LINE = 10_000
_SEPARATORS = "\t;|,: "
_PADDING = " \t\xa0\u200b\ufeff"
_HEADINGS = re.compile(
    r"(word|answer|solution|lemma|term|palabra|mot|palavra)s?|guess(es)?|wort|wörter|parol[ae]"
    r"|woord(en)?|słow[oa]|слов[оа]",
    re.IGNORECASE,
)
_HUNSPELL_COUNT = re.compile(r"\s*\d+[ \t]*\n")
_HUNSPELL_STEM = re.compile(r"^(?![\t#])(.+?)(?:[/\t].*| \w\w:.*)?$", re.MULTILINE)
_JSON_START = re.compile(r'\s*(\[\s*["\[{\]]|\{\s*")')
_JSON_TOKEN = re.compile(r'("(?:[^"\\]++|\\.)*+")(\s*:)?|[\[\]{},"]')


def entries(text: str, path: Path) -> Iterator[str]:
    """What stands in the place of each word, usable or not."""
    if _JSON_START.match(text):
        cells = _json_entries(text, path)
    elif (count := _HUNSPELL_COUNT.match(text)) and (path.suffix.lower() == ".dic" or "/" in text):
        cells = (stem[1] for stem in _HUNSPELL_STEM.finditer(text, count.end()))
    else:
        cells = _table_entries(text, path)
    return filter(None, map(_bare, cells))


def _bare(cell: str) -> str:
    cell = unicodedata.normalize("NFC", cell).strip().strip(_PADDING)
    return cell[1:-1].strip() if cell[:1] + cell[-1:] in ('""', "''", "“”") else cell


def _table_entries(text: str, path: Path) -> Iterator[str]:
    sample = [line[:_LONGEST_LINE] for line in islice(_lines(text), _SAMPLE)]
    is_table = path.suffix.lower() in (".csv", ".tsv")
    if len(sample) == 1 and not (
        is_table and any(map(_HEADINGS.fullmatch, re.split(r"\W", sample[0], maxsplit=3)))
    ):
        return (cell[0] for cell in re.finditer(r"[^\t;|,]+", next(_lines(text))))
    separator = _separator(sample)
    if not separator and not is_table:
        return _lines(text)
    rows = list(islice(_rows(_lines(text), separator, path), _SAMPLE))
    start = _body_start(rows)
    column = _choose(dict(enumerate(_columns(rows[start:]))), path) or 0
    body = islice(_rows(_lines(text), separator, path), start, None)
    return (row[column] if column < len(row) else " ".join(row) for row in body)


def _lines(text: str) -> Iterator[str]:
    lines = (line[0].strip(" ") for line in re.finditer(r".+", text))
    return (line for line in lines if line.strip() and not line.lstrip().startswith("#"))


def _separator(lines: list[str]) -> str:
    """The separator that sets most words apart, or none."""

    def words_in_a_column(separator: str) -> int:
        rows = [line.split(separator) if separator else [line] for line in lines]
        if separator == " ":
            rows = [list(filter(None, row)) for row in rows]
        return max((len(_words(column)) for column in _columns(rows)), default=0)

    # A few phrases do not make a table.
    spaced = 2 * sum(" " in line for line in lines) > len(lines)
    return max(["", *(_SEPARATORS if spaced else _SEPARATORS.strip(" "))], key=words_in_a_column)


def _rows(lines: Iterable[str], separator: str, path: Path) -> Iterator[list[str]]:
    lines = (line[:_LONGEST_LINE] for line in lines)
    if separator in ("", " "):
        yield from (line.split() if separator else [line] for line in lines)
        return
    # The csv module refuses a space after a closing quotation mark.
    tidied = (re.sub('" +', '"', line) + "\n" if '"' in line else line + "\n" for line in lines)
    reader = csv.reader(tidied, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        yield from reader
    except csv.Error as error:
        raise FileError(
            f"{path} cannot be read as a table, at line {reader.line_num:,} ({error}). "
            "Look for a stray quotation mark there or above."
        ) from None


def _columns(rows: Sequence[Sequence[str]]) -> list[Sequence[str]]:
    return list(zip_longest(*(row[:100] for row in rows), fillvalue=""))


def _words(cells: Iterable[str]) -> list[str]:
    return [cell for cell in map(_bare, cells) if cell.isalpha()]


def _body_start(rows: list[list[str]]) -> int:
    """How many rows are titles and headers: those up to "word", or with text over numbers."""
    numeric = [
        index
        for index, column in enumerate(_columns(rows))
        if 2 * sum(map(_has_digit, column)) >= sum(map(bool, column)) > 0
    ]
    start = 0
    for number, row in enumerate(rows[:_MOST_TITLES], 1):
        above = [_bare(row[index]) for index in numeric if index < len(row)]
        words = _words(row)
        if any(map(_has_digit, above)):
            if words:
                break
        elif any(map(_HEADINGS.fullmatch, words)):
            return number
        elif any(above):
            start = number
        elif words and len(row) == len(rows[-1]) and all(row):
            break
    return start


def _has_digit(cell: str) -> bool:
    return any(map(str.isdigit, cell))


def _choose(columns: Mapping[Column, Sequence[str]], path: Path) -> Column | None:
    """The column of words. Labels such as "noun" repeat, and so do not compete with it."""
    words = {column: _words(cells) for column, cells in columns.items()}
    distinct = {column: len({word for word in words[column] if len(word) > 1}) for column in words}
    most = max(distinct.values(), default=0)
    likely = [column for column in words if 2 * distinct[column] > most]
    if len(likely) > 1:
        examples = " and ".join(repr(words[column][-1][:40]) for column in likely[:3])
        raise FileError(
            f"{path} has several columns that could be the words, such as those with {examples}. "
            "Save the one that you want as a file of its own."
        )
    return likely[0] if likely else None


def _json_entries(text: str, path: Path) -> Iterator[str]:
    columns: dict[str, list[str]] = defaultdict(list)
    for column, cell in _json_cells(text, path):
        if (column in columns or len(columns) < _SAMPLE) and len(columns[column]) < _SAMPLE:
            columns[column].append(cell)
    arrays = {column: cells for column, cells in columns.items() if column.endswith("[]")}
    if len(listed := [cells for cells in arrays.values() if _words(cells)]) > 1:
        _choose({index: _words(cells)[:1] for index, cells in enumerate(listed)}, path)
    chosen = _choose(arrays if listed else columns, path)
    return (cell for column, cell in _json_cells(text, path) if column == chosen)


def _json_cells(text: str, path: Path) -> Iterator[tuple[str, str]]:
    """Each string with its column: its array, its place in a record, or a key's depth."""
    nesting, name, place = "", "", 0
    try:
        for token in _JSON_TOKEN.finditer(text):
            if token[1]:
                cell = json.loads(token[1]) if "\\" in token[1] else token[1][1:-1]
                if token[2]:
                    name = cell
                    if "[" not in nesting:
                        yield nesting, cell
                elif nesting.endswith("[["):
                    yield f"{name}[{place}]", cell
                else:
                    yield f"{name}[]" if nesting.endswith("[") else f".{name}", cell
            elif token[0] == ",":
                place += 1
            elif token[0] in "[{" and len(nesting) < _SAMPLE:
                nesting, place = nesting + token[0], 0
            elif nesting[-1:] + token[0] in ("[]", "{}"):
                nesting = nesting[:-1]
            else:
                raise ValueError(f"a stray {token[0]} at character {token.start():,}")
        if nesting:
            raise ValueError("it ends too soon")
    except ValueError as error:
        raise FileError(f"{path} is not valid JSON: {error}.") from None
