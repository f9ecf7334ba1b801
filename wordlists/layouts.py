"""Finding the words and clues of a pack, as it was typed or exported."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from wordlists import tables
from wordlists.tables import MOST_TITLES, SAMPLE, bare

Row = Sequence[str]

_SEPARATORS = "\t;|,"
_LONGEST_CELL = 2000
_SAMPLE_TEXT = 50_000
"""In a longer file the rows are wide, so fewer are studied for its layout."""

_WRAPPING = re.compile(r"^(?:```.*|sep=.$|#(?= ?\d|[\t;|,]))", re.MULTILINE)
"""A chat's code fence, Excel's first line, and a # that means "number" and so is no comment."""

_BULLET = re.compile(r"(?:[-*•–·]\s++|#?\d++(?:[.):\s–-]++|$))*+")
_BEFORE_A_CLUE = re.compile(r"\s[-–—=>→]{1,2}\s|[:=(–—]")
_NUMBER = re.compile(r"[#\d\s.,:/%+-]*")
_NAME_HEADINGS = re.compile(r"names?|nombres?|noms?|nom[ei]s?|naam|nazwa|имя", re.IGNORECASE)
_CLUE_HEADINGS = re.compile(
    r"(clue|hint|definition|description|meaning|pista|indice|dica)s?|hinweise?|tipps?|indizio?"
    r"|aanwijzing|podpowiedź|wskazówka|подсказка",
    re.IGNORECASE,
)


class Entry(NamedTuple):
    """What stands in the place of a word, usable or not, and the text beside it."""

    word: str
    clue: str = ""
    is_title: bool = False


def entries(text: str, titles: Collection[str] = ()) -> Iterator[Entry]:
    """A pack's entries, after any titles. A first line among `titles`, in lower case, is one."""
    lines = tables.lines(_WRAPPING.sub("", text))
    size = max(SAMPLE * _SAMPLE_TEXT // max(len(text), _SAMPLE_TEXT), 3 * MOST_TITLES)
    sample = list(islice(lines, size))
    separator = tables.separator(sample, _SEPARATORS, _words)
    if len(sample) == 1 and not _is_a_row(sample[0]):
        return _line(sample[0])
    cells = (list(map(bare, row)) for row in tables.rows(chain(sample, lines), separator))
    rows = (row for row in cells if any(cell.strip("-: ") for cell in row))
    first = list(islice(rows, size))
    start, header = _header(first)
    start = start or _titles(first, titles)
    above = (Entry(", ".join(filter(None, row)), is_title=True) for row in first[:start])
    return chain(above, _body(first[start:], rows, header, separator))


def _is_a_row(line: str) -> bool:
    """Whether a lone line is a header, or one word and its clue."""
    first, *rest = cells = re.split(f"[{_SEPARATORS}]", line, maxsplit=9)
    if not rest:
        return bool(_entry(first).clue)
    is_header = _find(tables.HEADINGS, cells) and _find(_CLUE_HEADINGS, cells)
    return bool(is_header) or (len(rest) == 1 and " " in _entry(rest[0]).word)


def _line(line: str) -> Iterator[Entry]:
    """All of the words are on one line."""
    cell = f"[^{_SEPARATORS}]+" if any(mark in line for mark in _SEPARATORS) else r"\S+"
    return _each(found[0] for found in re.finditer(cell, line))


def _body(
    first: Sequence[Row], rest: Iterable[Row], header: Row, separator: str
) -> Iterator[Entry]:
    columns, rows = tables.columns(first), chain(first, rest)
    distinct = [len(set(_words(column))) for column in columns]
    texts = [at for at, column in enumerate(columns) if not _is_numeric(column)]
    if not header and len(texts) == len(columns) and _is_all_words(first):
        return _each(chain.from_iterable(rows))
    likely = [at for at, words in enumerate(distinct) if 2 * words > max(distinct)]
    named = _find(tables.HEADINGS, header) or _find(_NAME_HEADINGS, header)
    clues = _find(_CLUE_HEADINGS, header)
    word = next(at for at in (*named, *likely, *texts, 0, 1) if at not in clues[:1])
    others = [at for at in texts if at != word and not _is_constant(columns[at])]
    named_others = [at for at in others if at < len(header)]
    clues = clues[:1] or (named_others if len(named_others) == 1 else [])
    if not header or clues == [len(header) - 1]:  # A typed clue has no quotes around its commas.
        clues += [at for at in others if at >= len(header)]
    joint = ", " if separator in "\t|" else f"{separator} "
    return (_from_row(row, word, clues, joint) for row in rows)


def _from_row(row: Row, word: int, clues: Sequence[int], joint: str) -> Entry:
    if not any(row[word : word + 1]):
        return _entry(" ".join(filter(None, row)))
    found = _entry(row[word])
    beside = [found.clue, *(row[at] for at in clues if at < len(row))]
    return Entry(found.word, joint.join(filter(None, beside)))


def _each(cells: Iterable[str]) -> Iterator[Entry]:
    return (entry for entry in map(_entry, cells) if entry.word)


def _entry(cell: str) -> Entry:
    """A cell such as "3. Pikachu - a mouse", without its number."""
    cell = _BULLET.sub("", bare(cell[:_LONGEST_CELL]), count=1)
    word, clue = cell, ""
    if mark := _BEFORE_A_CLUE.search(cell, 1):
        word, clue = cell[: mark.start()], cell[mark.end() :]
        clue = clue.removesuffix(")") if mark[0] == "(" else clue
    return Entry(bare(bare(word).strip("*_`|").removesuffix(".")), bare(clue))


def _words(cells: Iterable[str]) -> list[str]:
    return [word for word, *_ in map(_entry, cells) if word.isalpha()]


def _find(headings: re.Pattern[str], row: Row) -> list[int]:
    return [at for at, cell in enumerate(row) if headings.fullmatch(cell.rstrip(":"))]


def _is_numeric(column: Row) -> bool:
    return any(column) and 2 * sum(map(_is_number, column)) > sum(map(bool, column))


def _is_constant(column: Row) -> bool:
    return len(column) > 2 and len(set(column)) == 1


def _is_number(cell: str) -> bool:
    return bool(cell and _NUMBER.fullmatch(cell))


def _is_all_words(rows: Sequence[Row]) -> bool:
    """Whether rows are one list that runs over several lines. Labels and clues would repeat."""
    cells = [cell for row in rows for cell in row if cell]
    is_wide = any(sum(map(bool, row)) > 2 for row in rows)
    return is_wide and 5 * len(set(_words(cells))) >= 4 * len(cells)


def _header(rows: Sequence[Row]) -> tuple[int, Row]:
    """How many rows end with the one that names the columns, and that one."""
    for number, row in enumerate(rows[:MOST_TITLES], 1):
        filled = sum(map(bool, row))
        names_words = _find(tables.HEADINGS, row) or _find(_NAME_HEADINGS, row)
        if names_words or (filled > 1 and _find(_CLUE_HEADINGS, row)):
            return number, row
        if _words(row) and (filled > 1 or len(row) == len(rows[-1]) == 1):
            break
    return 0, ()


def _titles(rows: Sequence[Row], known: Collection[str]) -> int:
    """How many first rows are titles, as they lack the numbers or the clues that the rest have."""

    def is_numbered(row: Row) -> bool:
        return any(map(_is_number, row)) or next(filter(None, row))[0].isdigit()

    def has_clue(row: Row) -> bool:
        return sum(map(bool, row)) > 1 or bool(_entry(row[0]).clue)

    for has in (is_numbered, has_clue):
        start = next((at for at, row in enumerate(rows[:MOST_TITLES]) if has(row)), 0)
        is_body = 0 < start < len(rows) - start and all(map(has, rows[start:]))
        if is_body and (has is is_numbered or start == 1):
            return start
    first = rows[0][0] if rows else ""
    return int(first.endswith(":") or first.casefold() in known)
