"""A server's results, and the rankings and seasons that they make."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from engine.calendar import DAY, closed_everywhere, day_of, puzzle_on

ACTIVE = 60 * DAY
"""How long a server ranks a player after last seeing them."""

PODIUM = 3

EVERY_GAME = "all"
"""Stands for a series' key in a ranking that adds up the points of them all."""


class Period(StrEnum):
    """What a leaderboard covers. Weeks begin on Monday."""

    TODAY = "today"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"
    SEASONS = "seasons"


class Result(NamedTuple):
    """A player's score on a puzzle of a series, whether it was played here or pasted.

    `squares` has a digit for each mark and a space after each row. The player is called `name`
    in a server that knows them by no other, and `lapses` is the series' own.
    """

    series: str
    puzzle: int
    player_id: int
    score: int
    points: int
    hard: bool
    squares: str | None
    name: str
    lapses: bool


class Standing(NamedTuple):
    """One line of a ranking. Only a day's has squares, and only all time's counts the games.

    One who is `away` has not played for a while, and comes after all who have. In an event,
    `seconds` is how long their wins took.
    """

    player_id: int
    name: str
    value: float
    place: int
    squares: str | None = None
    played: int = 0
    away: bool = False
    seconds: float = 0.0


class Ranking(NamedTuple):
    """Some lines of a ranking, how many it has in all, and the line of whoever asked."""

    lines: Sequence[Standing] = ()
    total: int = 0
    own: Standing | None = None


class Award(StrEnum):
    """What a season honours besides its podium."""

    DAYS_ON_TOP = "days on top"
    STREAK = "streak"
    IMPROVED = "improved"


class Medal(NamedTuple):
    """A place in a season, which goes by its first puzzle. One no longer listed has no name.

    An award has place 0, and its own figure for `points`.
    """

    season: int
    place: int
    points: int
    player_id: int
    name: str | None
    award: str = ""


class Turnout(NamedTuple):
    """How a server's listed players did on a puzzle. `total` is the sum of their scores."""

    players: int
    total: int

    @property
    def average(self) -> float:
        return self.total / self.players


class Season(NamedTuple):
    """A month of a server's series, named by its first puzzle."""

    server_id: int
    series: str
    season: int


@lru_cache
def month_of(puzzle: int, back: int = 0) -> range:
    """The puzzles of a puzzle's month, or of one some months before it."""
    day = day_of(puzzle)
    index = 12 * day.year + day.month - 1 - back
    first, following = (date(i // 12, i % 12 + 1, 1) for i in (index, index + 1))
    return range(puzzle_on(first), puzzle_on(following))


def week_of(puzzle: int, back: int = 0) -> range:
    """Likewise for a week."""
    monday = puzzle - day_of(puzzle).weekday() - 7 * back
    return range(monday, monday + 7)


def closes_at(puzzle: int) -> float:
    """When no time zone can still be playing the last puzzle of a puzzle's month."""
    return closed_everywhere(month_of(puzzle)[-1])
