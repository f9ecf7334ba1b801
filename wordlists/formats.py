"""Finding the words in a list as it was published: lines, hunspell, a table or JSON.

Everything here streams, since a large file's entries would not fit in memory as separate strings.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import TypeVar

from wordlists import tables
from wordlists.tables import HEADINGS, MOST_TITLES, SAMPLE, bare
from wordlists.textfile import FileError

Column = TypeVar("Column")

_LONGEST_LINE = 10_000
_SEPARATORS = "\t;|,:"
_HUNSPELL_COUNT = re.compile(r"\s*\d+[ \t]*\n")
_HUNSPELL_STEM = re.compile(r"^(?![\t#])(.+?)(?:[/\t].*| \w\w:.*)?$", re.MULTILINE)
_JSON_START = re.compile(r'\s*(\[\s*["\[{\]]|\{\s*")')
_JSON_TOKEN = re.compile(r'("(?:[^"\\]++|\\.)*+")(\s*:)?|[\[\]{},"]')


def is_json(text: str) -> bool:
    """Whether a list begins as JSON does."""
    return bool(_JSON_START.match(text))


def entries(text: str, path: Path) -> Iterator[str]:
    """What stands in the place of each word, usable or not."""
    if is_json(text):
        cells = _json_entries(text, path)
    elif (count := _HUNSPELL_COUNT.match(text)) and (path.suffix.lower() == ".dic" or "/" in text):
        cells = (stem[1] for stem in _HUNSPELL_STEM.finditer(text, count.end()))
    else:
        cells = _table_entries(text, path)
    return filter(None, map(bare, cells))


def _table_entries(text: str, path: Path) -> Iterator[str]:
    sample = [line[:_LONGEST_LINE] for line in islice(tables.lines(text), SAMPLE)]
    is_table = path.suffix.lower() in (".csv", ".tsv")
    if len(sample) == 1 and not (
        is_table and any(map(HEADINGS.fullmatch, re.split(r"\W", sample[0], maxsplit=3)))
    ):
        return (cell[0] for cell in re.finditer(r"[^\t;|,]+", next(tables.lines(text))))
    spaced = 2 * sum(" " in line for line in sample) > len(sample)  # A few phrases make no table.
    separator = tables.separator(sample, _SEPARATORS + " " * spaced)
    if not separator and not is_table:
        return tables.lines(text)
    rows = list(islice(_rows(text, separator, path), SAMPLE))
    start = _body_start(rows)
    column = _choose(dict(enumerate(tables.columns(rows[start:]))), path) or 0
    body = islice(_rows(text, separator, path), start, None)
    return (row[column] if column < len(row) else " ".join(row) for row in body)


def _rows(text: str, separator: str, path: Path) -> Iterator[list[str]]:
    try:
        yield from tables.rows((line[:_LONGEST_LINE] for line in tables.lines(text)), separator)
    except tables.StrayQuote as error:
        raise FileError(
            f"{path} cannot be read as a table, at line {error.line:,} ({error}). "
            "Look for a stray quotation mark there or above."
        ) from None


def _body_start(rows: list[list[str]]) -> int:
    """How many rows are titles and headers: those up to "word", or with text over numbers."""
    numeric = [
        index
        for index, column in enumerate(tables.columns(rows))
        if 2 * sum(map(_has_digit, column)) >= sum(map(bool, column)) > 0
    ]
    start = 0
    for number, row in enumerate(rows[:MOST_TITLES], 1):
        above = [bare(row[index]) for index in numeric if index < len(row)]
        words = tables.words(row)
        if any(map(_has_digit, above)):
            if words:
                break
        elif any(map(HEADINGS.fullmatch, words)):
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
    words = {column: tables.words(cells) for column, cells in columns.items()}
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
        if (column in columns or len(columns) < SAMPLE) and len(columns[column]) < SAMPLE:
            columns[column].append(cell)
    arrays = {column: cells for column, cells in columns.items() if column.endswith("[]")}
    if len(listed := [cells for cells in arrays.values() if tables.words(cells)]) > 1:
        _choose({index: tables.words(cells)[:1] for index, cells in enumerate(listed)}, path)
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
            elif token[0] in "[{" and len(nesting) < SAMPLE:
                nesting, place = nesting + token[0], 0
            elif nesting[-1:] + token[0] in ("[]", "{}"):
                nesting = nesting[:-1]
            else:
                raise ValueError(f"a stray {token[0]} at character {token.start():,}")
        if nesting:
            raise ValueError("it ends too soon")
    except ValueError as error:
        raise FileError(f"{path} is not valid JSON: {error}.") from None
