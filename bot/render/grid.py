"""Rows and the keyboard, in each of the three ways to draw them: tiles, squares and words."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from bot.render import tiles
from engine.clues import ordinal
from engine.scoring import Mark, Row, keyboard
from storage.queries.players import Theme
from wordlists.library import KEYBOARD

_CLASSIC = {Mark.IN_PLACE: "🟩", Mark.ELSEWHERE: "🟨", Mark.ABSENT: "⬛"}
_CONTRAST = {Mark.IN_PLACE: "🟧", Mark.ELSEWHERE: "🟦", Mark.ABSENT: "⬛"}
_SPOKEN = {Mark.IN_PLACE: "In place", Mark.ELSEWHERE: "Elsewhere", Mark.ABSENT: "Absent"}

# Discord trims white space from the start of a line, but not after a zero-width one.
_INDENTS = ("", "\u200b\u2002", "\u200b\u2003\u2003")


class Pen(Protocol):
    """One way to draw a board."""

    def row(self, row: Row, label: str = "") -> str:
        """A guess and its marks, and beside them a label."""

    def empty_rows(self, length: int, count: int) -> list[str]:
        """The rows still to be played."""

    def keyboard(self, rows: Sequence[Row]) -> list[str]:
        """The best known state of each letter."""


def squares(marks: Sequence[Mark], theme: Theme = Theme.CLASSIC) -> str:
    """Marks with no letters."""
    colours = _CONTRAST if theme is Theme.CONTRAST else _CLASSIC
    return "".join([colours[mark] for mark in marks])


def pens(emojis: Mapping[str, str]) -> dict[Theme, Pen]:
    """Each theme's pen, given the markup of the emojis that exist. Tiles need a full set."""
    chosen: dict[Theme, Pen] = {Theme.TEXT: Words()}
    for theme, needed in tiles.NEEDED.items():
        complete = all(name in emojis for name in needed)
        chosen[theme] = Tiles(theme, emojis) if complete else Squares(theme)
    return chosen


class Tiles:
    """Letter tiles, which are the application's own emojis."""

    def __init__(self, theme: Theme, emojis: Mapping[str, str]) -> None:
        self._empty = emojis[tiles.EMPTY]
        self._tiles = {
            (letter, mark): emojis[prefix + letter]
            for mark, prefix in tiles.PREFIXES[theme].items()
            for letter in "".join(KEYBOARD)
        }
        self._unused = {key: self._tiles[key, None] for key in "".join(KEYBOARD)}

    def row(self, row: Row, label: str = "") -> str:
        drawn = "".join(map(self._tiles.__getitem__, row.tiles()))
        return f"{drawn} {label}" if label else drawn

    def empty_rows(self, length: int, count: int) -> list[str]:
        return [self._empty * length] * count

    def keyboard(self, rows: Sequence[Row]) -> list[str]:
        drawn = self._unused | {tile[0]: self._tiles[tile] for tile in keyboard(rows).items()}
        return [
            indent + "".join(map(drawn.__getitem__, keys))
            for indent, keys in zip(_INDENTS, KEYBOARD, strict=True)
        ]


class Squares:
    """Unicode squares, for when there are no tiles."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme

    def row(self, row: Row, label: str = "") -> str:
        return f"{squares(row.marks, self._theme)} {row.word.upper()}{label and ' · '}{label}"

    def empty_rows(self, length: int, count: int) -> list[str]:
        return ["⬜" * length] * count

    def keyboard(self, rows: Sequence[Row]) -> list[str]:
        marks = keyboard(rows)
        styles = {None: "{}", Mark.ABSENT: "·", Mark.ELSEWHERE: "__{}__", Mark.IN_PLACE: "**{}**"}
        lines = [
            indent + " ".join(styles[marks.get(key)].format(key.upper()) for key in keys)
            for indent, keys in zip(_INDENTS, KEYBOARD, strict=True)
        ]
        return lines + [
            f"{squares([mark], self._theme)} {letters}"
            for mark in _SPOKEN
            if (letters := _letters(marks, mark))
        ]


class Words:
    """No emoji at all, for screen readers."""

    def row(self, row: Row, label: str = "") -> str:
        lines = [f"**{row.word.upper()}**{label and ', by '}{label}"]
        for wanted in (Mark.IN_PLACE, Mark.ELSEWHERE):
            found = [
                f"{ordinal(at)} {letter.upper()}"
                for at, (letter, mark) in enumerate(row.tiles())
                if mark is wanted
            ]
            if found:
                every = len(found) == len(row.word)
                lines.append(f"{_SPOKEN[wanted]}: {'every letter' if every else ', '.join(found)}.")
        return "\n".join(lines if lines[1:] else [*lines, "Every letter is absent."])

    def empty_rows(self, length: int, count: int) -> list[str]:
        return [f"The word has {length} letters."] if count else []

    def keyboard(self, rows: Sequence[Row]) -> list[str]:
        marks = keyboard(rows)
        states = [*_SPOKEN.items(), (None, "Unused")]
        found = [(name, _letters(marks, mark)) for mark, name in states]
        return ["**Letters**", *(f"{name}: {letters}." for name, letters in found if letters)]


def _letters(marks: Mapping[str, Mark], mark: Mark | None) -> str:
    return " ".join(key.upper() for key in sorted("".join(KEYBOARD)) if marks.get(key) is mark)
