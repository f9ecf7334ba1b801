"""Rows and the keyboard, in each of the three ways to draw them: tiles, squares and words."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from bot.core.render import tiles
from engine.clues import ordinal
from engine.language import Language
from engine.scoring import Mark, Row, keyboard
from engine.text import _, later, plural
from model.players import Theme

_CLASSIC = {Mark.IN_PLACE: "🟩", Mark.ELSEWHERE: "🟨", Mark.ABSENT: "⬛"}
_CONTRAST = {Mark.IN_PLACE: "🟧", Mark.ELSEWHERE: "🟦", Mark.ABSENT: "⬛"}
_SPOKEN = {
    Mark.IN_PLACE: later("In place: {letters}."),
    Mark.ELSEWHERE: later("Elsewhere: {letters}."),
    Mark.ABSENT: later("Absent: {letters}."),
    None: later("Unused: {letters}."),
}

_SIDE_BY_SIDE = 8
"""The longest word that fits beside its squares on a phone."""

# Discord trims white space from the start of a line, but not after a zero-width one.
_INDENTS = ("", "\u200b\u2002", "\u200b\u2003", "\u200b\u2003\u2003")


class Pen(Protocol):
    """One way to draw a board."""

    def row(self, row: Row, label: str = "") -> str:
        """A guess and its marks, and beside them a label."""

    def empty_rows(self, length: int, count: int) -> list[str]:
        """The rows still to be played."""

    def keyboard(self, rows: Sequence[Row]) -> list[str]:
        """The best known state of each letter."""

    def room(self, length: int) -> int:
        """How many letters of a label fit beside a row on a phone."""


class Pens:
    """The pen for each theme and language. Tiles need a full set; until then it is squares.

    `on_new_language` is called when a language is first drawn, so that its tiles can be made.
    """

    def __init__(self, home: Language) -> None:
        self.languages = {home.code: home}
        self.on_new_language: Callable[[], object] = lambda: None
        self._emojis: Mapping[str, str] = {}
        self._made: dict[tuple[Theme, str], Pen] = {}

    def __call__(self, theme: Theme, language: Language) -> Pen:
        if not (pen := self._made.get((theme, language.code))):
            complete = theme in tiles.PREFIXES and all(
                name in self._emojis for name in tiles.needed(theme, language)
            )
            pen = Tiles(theme, language, self._emojis) if complete else plain_pen(theme, language)
            self._made[theme, language.code] = pen
            if language.code not in self.languages:
                self.languages[language.code] = language
                self.on_new_language()
        return pen

    def stock(self, emojis: Mapping[str, str]) -> None:
        """Take the markup of the emojis that exist, by name."""
        self._emojis, self._made = emojis, {}


def plain_pen(theme: Theme, language: Language) -> Pen:
    """A theme's pen without tiles."""
    return Words(language) if theme is Theme.TEXT else Squares(theme, language)


def squares(marks: Sequence[Mark], theme: Theme = Theme.CLASSIC) -> str:
    """Marks with no letters."""
    colours = _CONTRAST if theme is Theme.CONTRAST else _CLASSIC
    return "".join([colours[mark] for mark in marks])


class Tiles:
    """Letter tiles, which are the application's own emojis."""

    def __init__(self, theme: Theme, language: Language, emojis: Mapping[str, str]) -> None:
        self._empty = emojis[tiles.EMPTY]
        self._keys = _laid_out(language)
        self._tiles = {
            (letter, mark): emojis[tiles.name(prefix, letter, language)]
            for mark, prefix in tiles.PREFIXES[theme].items()
            for letter in language.alphabet
        }
        self._unused = {key: self._tiles[key, None] for key in language.alphabet}

    def row(self, row: Row, label: str = "") -> str:
        drawn = "".join(map(self._tiles.__getitem__, row.tiles()))
        return f"{drawn} {label}" if label else drawn

    def empty_rows(self, length: int, count: int) -> list[str]:
        return [self._empty * length] * count

    def keyboard(self, rows: Sequence[Row]) -> list[str]:
        drawn = self._unused | {tile[0]: self._tiles[tile] for tile in keyboard(rows).items()}
        return [indent + "".join(map(drawn.__getitem__, keys)) for indent, keys in self._keys]

    def room(self, length: int) -> int:
        return 28 - 5 * length // 2


class Squares:
    """Unicode squares, for when there are no tiles."""

    def __init__(self, theme: Theme, language: Language) -> None:
        self._theme = theme
        self._language = language

    def row(self, row: Row, label: str = "") -> str:
        gap = " " if len(row.word) <= _SIDE_BY_SIDE else "\n"
        word = self._language.upper(row.word)
        return f"{squares(row.marks, self._theme)}{gap}{word}{label and ' · '}{label}"

    def empty_rows(self, length: int, count: int) -> list[str]:
        return ["⬜" * length] * count

    def keyboard(self, rows: Sequence[Row]) -> list[str]:
        marks, upper = keyboard(rows), self._language.upper
        styles = {None: "{}", Mark.ABSENT: "·", Mark.ELSEWHERE: "__{}__", Mark.IN_PLACE: "**{}**"}
        lines = [
            indent + " ".join(styles[marks.get(key)].format(upper(key)) for key in keys)
            for indent, keys in _laid_out(self._language)
        ]
        return lines + [
            f"{squares([mark], self._theme)} {letters}"
            for mark in reversed(Mark)
            if (letters := letters_marked(self._language, marks, mark))
        ]

    def room(self, length: int) -> int:
        return max(29 - 7 * length // 2, 1)


class Words:
    """No emoji at all, for screen readers."""

    def __init__(self, language: Language) -> None:
        self._language = language

    def row(self, row: Row, label: str = "") -> str:
        word = f"**{self._language.upper(row.word)}**"
        lines = [_("{word}, by {player}", word=word, player=label) if label else word]
        if min(row.marks) is Mark.IN_PLACE:
            lines.append(_("In place: every letter."))
        elif max(row.marks) is Mark.ABSENT:
            lines.append(_("Every letter is absent."))
        else:
            for wanted in (Mark.IN_PLACE, Mark.ELSEWHERE):
                found = [
                    f"{ordinal(at)} {self._language.upper(letter)}"
                    for at, (letter, mark) in enumerate(row.tiles())
                    if mark is wanted
                ]
                lines += [said_of(wanted, ", ".join(found))] if found else []
        return "\n".join(lines)

    def empty_rows(self, length: int, count: int) -> list[str]:
        said = plural("The word has {n} letter.", "The word has {n} letters.", length)
        return [said] if count else []

    def keyboard(self, rows: Sequence[Row]) -> list[str]:
        marks = keyboard(rows)
        found = {mark: letters_marked(self._language, marks, mark) for mark in _SPOKEN}
        return [
            f"**{_('Letters')}**",
            *(said_of(mark, each) for mark, each in found.items() if each),
        ]

    def room(self, length: int) -> int:
        return 99


def said_of(mark: Mark | None, letters: str) -> str:
    """A sentence that gives some letters a mark, or with None calls them unused."""
    return _(_SPOKEN[mark], letters=letters)


def letters_marked(language: Language, marks: Mapping[str, Mark], *wanted: Mark | None) -> str:
    """The letters with some marks, in the alphabet's order. None is the mark of an unused one."""
    return language.upper(" ".join(key for key in language.alphabet if marks.get(key) in wanted))


def _laid_out(language: Language) -> list[tuple[str, str]]:
    """Each row of keys, and the indent that roughly centres it."""
    widest = max(map(len, language.keyboard))
    return [(_INDENTS[min(widest - len(keys), 3)], keys) for keys in language.keyboard]
