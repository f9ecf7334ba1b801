"""Anything with numbered puzzles that people are ranked on."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from engine.board import LOSS, MAX_GUESSES
from engine.official import OFFSET
from engine.text import _, later, number
from model.rankings import Result
from wordlists import languages


def out_of_six(score: int) -> str:
    """A score as 4/6, or X/6 for a loss."""
    return f"{'X' if score == LOSS else score}/{MAX_GUESSES}"


class Series(NamedTuple):
    """What sets one apart. A lower score is better, and only a loss is worth no points.

    Every series numbers its puzzles as the bot numbers its days, and shows its own in their titles.
    """

    key: str
    name: str
    """What a heading adds to say which it is. The English daily needs nothing."""
    title: Callable[[int], str]
    first_puzzle: int = 1
    language: str | None = None
    """The word list that it is played from, if the bot serves it."""
    lapses: bool = False
    """Whether a server stops ranking a player who has left it, or has stayed away."""
    show: Callable[[int], str] = out_of_six
    points: Callable[[int], int] = lambda score: LOSS - score

    def result(
        self,
        puzzle: int,
        player_id: int,
        score: int,
        hard: bool,
        *,
        squares: str | None = None,
        name: str = "",
    ) -> Result:
        """A result of this series."""
        points = self.points(score)
        return Result(self.key, puzzle, player_id, score, points, hard, squares, name, self.lapses)


OFFICIAL = Series(
    "official",
    later("Official game"),
    lambda puzzle: f"{_('Official game')} · Wordle {number(puzzle + OFFSET)}",
    first_puzzle=-OFFSET,
)
PASTED = {series.key: series for series in (OFFICIAL,)}
"""The series that a server follows beside its own: each has a line on its card and its recap."""


@cache
def series_of(key: str) -> Series:
    """The series with a key. A daily's is the code of its language."""
    if key in PASTED:
        return PASTED[key]
    name = "" if key == languages.ENGLISH else languages.load(key).name
    return Series(
        key,
        name,
        lambda n: _("Wordle {puzzle}", puzzle=puzzle_name(key, n)),
        language=key,
        lapses=True,
    )


def puzzle_name(language: str, puzzle: int) -> str:
    """#359 in English, and ES #359 in Spanish."""
    return f"#{puzzle}" if language == languages.ENGLISH else f"{language.upper()} #{puzzle}"
