"""Finding the words and clues of a pack, as it was typed or exported."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from engine.words import JOINED
from wordlists import cells, tables
from wordlists.cells import Entry
from wordlists.tables import HEADINGS, MOST_TITLES, SAMPLE, bare

Row = Sequence[str]

_SEPARATORS = "\t;|,"
_SAMPLE_TEXT = 50_000
"""In a longer file the rows are wide, so fewer are studied for its layout."""

_WRAPPING = re.compile(r"^(?:```.*|sep=.$|#(?= ?\d|[\t;|,]))", re.MULTILINE)
"""A chat's code fence, Excel's first line, and a # that means "number" and so is no comment."""

_NUMBER = re.compile(r"[#\d\s.,:/%+-]*")
_NAME_HEADINGS = re.compile(r"names?|nombres?|noms?|nom[ei]s?|naam|nazwa|имя", re.IGNORECASE)
_CLUE_HEADINGS = re.compile(
    r"(clue|hint|definition|description|meaning|pista|indice|dica)s?|hinweise?|tipps?|indizio?"
    r"|aanwijzing|podpowiedź|wskazówka|подсказка|намёк",
    re.IGNORECASE,
)
_OTHER_HEADINGS = re.compile(r"type|category|kind|theme|notes?|comments?", re.IGNORECASE)


class Layout(NamedTuple):
    """How a pack was read: the headings of its two columns, or that `is_grid` has only words."""

    words: str = ""
    clues: str = ""
    is_grid: bool = False


class SeveralColumns(ValueError):
    """A header has no heading for the words, and more than one column could be them."""


def read(text: str, titles: Collection[str] = ()) -> tuple[Layout, Iterator[Entry]]:
    """A pack's layout and entries. A first line among `titles`, in lower case, is a title."""
    lines = tables.lines(_WRAPPING.sub("", text))
    size = max(SAMPLE * _SAMPLE_TEXT // max(len(text), _SAMPLE_TEXT), 3 * MOST_TITLES)
    sample = list(islice(lines, size))
    separator = tables.separator(sample, _SEPARATORS, cells.words)
    if len(sample) == 1 and not _is_a_row(sample[0]):
        return Layout(), _line(sample[0])
    if not separator and _is_grid([line.split(",") for line in sample]):
        separator = ","  # Each line has a label, which looked like a word with a clue.
    split = (list(map(bare, row)) for row in tables.rows(chain(sample, lines), separator))
    rows = (row for row in split if any(cell.strip("-: ") for cell in row))
    first = list(islice(rows, size))
    start, header = _header(first)
    start = start or _titles(first, titles)
    layout, body = _body(first[start:], rows, header, separator)
    return layout, chain(map(_title, first[:start]), body)


def _is_a_row(line: str) -> bool:
    """Whether a lone line is a header, or one word and its clue."""
    first, *rest = row = re.split(f"[{_SEPARATORS}]", line, maxsplit=9)
    if not rest:
        return bool(cells.read(first).clue)
    is_header = _find(HEADINGS, row) and _find(_CLUE_HEADINGS, row)
    is_clue = " " in rest[0].strip() and not cells.words(rest)
    return bool(is_header) or (is_clue and len(rest) == 1)


def _line(line: str) -> Iterator[Entry]:
    """All of the words are on one line."""
    cell = f"[^{_SEPARATORS}]+" if any(mark in line for mark in _SEPARATORS) else r"\S+"
    return _listed(found[0] for found in re.finditer(cell, line))


def _listed(row: Iterable[str]) -> Iterator[Entry]:
    """Each cell is a word, though the first may have a label, as in "Fire: Vulpix, Ponyta"."""
    entries = (entry for entry in map(cells.read, row) if entry.word)
    first = list(islice(entries, 2))
    is_word = JOINED.fullmatch
    if first[1:] and is_word(first[0].clue) and is_word(first[1].word) and not first[1].clue:
        first[:1] = Entry(first[0].word, is_title=True), Entry(first[0].clue)
    return chain(first, entries)


def _body(
    first: Sequence[Row], rest: Iterable[Row], header: Row, separator: str
) -> tuple[Layout, Iterator[Entry]]:
    columns, rows = tables.columns(first), chain(first, rest)
    texts = [at for at, column in enumerate(columns) if not _is_numeric(column)]
    if not header and len(texts) == len(columns) and _is_grid(first):
        return Layout(is_grid=True), chain.from_iterable(map(_listed, rows))
    clues = _find(_CLUE_HEADINGS, header)[:1]
    texts = [at for at in texts if not _is_weekdays(columns[at])] or texts
    word = _word_column(columns, [at for at in texts if at not in clues], header)
    others = [at for at in texts if at != word and not _is_constant(columns[at])]
    headed = [at for at in others if at < len(header)]
    clues = clues or (headed if len(headed) == 1 else [])
    headings = [*(header[at] for at in (word, *clues) if at < len(header)), "", ""]
    layout = Layout(headings[0], headings[1])
    if not header or clues == [len(header) - 1]:  # A typed clue has no quotes around its commas.
        clues += [at for at in others if at >= len(header)]
    joint = ", " if separator in "\t|" else f"{separator} "
    return layout, (_from_row(row, word, clues, joint) for row in rows)


def _word_column(columns: Sequence[Row], among: Sequence[int], header: Row) -> int:
    """The one under its heading, or else the first of different words. Labels would repeat."""
    if named := _find(HEADINGS, header) or _find(_NAME_HEADINGS, header):
        return named[0]
    distinct = {at: len(set(cells.words(columns[at]))) for at in among}
    likely = [at for at in among if 2 * distinct[at] > max(distinct.values())]
    labels = _find(_OTHER_HEADINGS, header)
    if sum(at < len(header) and at not in labels for at in likely) > 1:
        raise SeveralColumns
    return next(at for at in (*likely, *among, 0, len(columns)) if at not in labels)


def _from_row(row: Row, word: int, clues: Sequence[int], joint: str) -> Entry:
    if not any(row[word : word + 1]):
        return _title(row)
    found = cells.read(row[word])
    beside = [found.clue, *(row[at] for at in clues if at < len(row))]
    return found._replace(clue=joint.join(filter(None, beside)))


def _title(row: Row) -> Entry:
    return Entry(", ".join(filter(None, row)), is_title=True)


def _find(headings: re.Pattern[str], row: Row) -> list[int]:
    """The cells that are a heading, alone or as in "Your word"."""
    plain = (re.sub(r"(?i)^(?:your|the|secret) ", "", cell).rstrip(":?") for cell in row)
    return [at for at, cell in enumerate(plain) if headings.fullmatch(cell)]


def _is_number(cell: str) -> bool:
    return bool(cell and _NUMBER.fullmatch(cell))


def _is_numeric(column: Row) -> bool:
    return any(column) and 2 * sum(map(_is_number, column)) > sum(map(bool, column))


def _is_constant(column: Row) -> bool:
    return len(column) > 2 and len(set(column)) == 1


def _is_weekdays(column: Row) -> bool:
    return all(map(cells.WEEKDAY.fullmatch, column))


def _is_grid(rows: Sequence[Row]) -> bool:
    """Whether rows are one list that runs over several lines. Labels and clues would repeat."""
    entries = [list(_listed(row)) for row in rows]
    words = [entry.word + entry.clue for row in entries for entry in row]
    is_wide = any(len(row) > 2 for row in entries)
    return is_wide and 5 * len(set(filter(str.isalpha, words))) >= 4 * len(words)


def _header(rows: Sequence[Row]) -> tuple[int, Row]:
    """How many rows end with the one that names the columns, and that one."""
    for number, row in enumerate(rows[:MOST_TITLES], 1):
        filled = sum(map(bool, row))
        names_words = _find(HEADINGS, row) or _find(_NAME_HEADINGS, row)
        names_others = _find(_CLUE_HEADINGS, row) or any(_find(_OTHER_HEADINGS, row))
        if names_words or (filled > 1 and names_others):
            return number, row
        if cells.words(row) and (filled > 1 or len(row) == len(rows[-1]) == 1):
            break
    return 0, ()


def _titles(rows: Sequence[Row], known: Collection[str]) -> int:
    """How many first rows are titles, as they lack the numbers or the clues that the rest have."""

    def is_numbered(row: Row) -> bool:
        return any(map(_is_number, row)) or next(filter(None, row))[0].isdigit()

    def has_clue(row: Row) -> bool:
        return sum(map(bool, row)) > 1 or bool(cells.read(row[0]).clue)

    for has in (is_numbered, has_clue):
        start = next((at for at, row in enumerate(rows[:MOST_TITLES]) if has(row)), 0)
        is_body = 0 < start < len(rows) - start and all(map(has, rows[start:]))
        if is_body and (has is is_numbered or start == 1):
            return start
    return int(bool(rows) and rows[0][0].casefold() in known)
