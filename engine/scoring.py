"""Scoring a guess against the answer."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple


class Mark(IntEnum):
    """What a guess showed about one letter. A greater mark is better news."""

    ABSENT = 0
    ELSEWHERE = 1
    IN_PLACE = 2


class Row(NamedTuple):
    """A guess and its marks."""

    word: str
    marks: tuple[Mark, ...]

    def tiles(self) -> Iterable[tuple[str, Mark]]:
        """Each letter with its mark."""
        return zip(self.word, self.marks, strict=True)


def score(answer: str, guess: str) -> tuple[Mark, ...]:
    """Mark a guess: letters in place first, then left to right, using each answer letter once."""
    unmatched = [wanted for wanted, letter in zip(answer, guess, strict=True) if wanted != letter]
    marks = []
    for wanted, letter in zip(answer, guess, strict=True):
        if letter == wanted:
            marks.append(Mark.IN_PLACE)
        elif letter in unmatched:
            unmatched.remove(letter)
            marks.append(Mark.ELSEWHERE)
        else:
            marks.append(Mark.ABSENT)
    return tuple(marks)


def keyboard(rows: Iterable[Row]) -> dict[str, Mark]:
    """The best mark that each guessed letter has had."""
    keys: dict[str, Mark] = {}
    for row in rows:
        for letter, mark in row.tiles():
            if mark >= keys.get(letter, mark):
                keys[letter] = mark
    return keys


def fitting(words: Iterable[str], rows: Iterable[Row]) -> list[str]:
    """The words that could still be the answer."""
    left = list(words)
    for row in rows:
        left = [word for word in left if score(word, row.word) == row.marks]
    return left
