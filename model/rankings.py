"""A server's rankings."""

from enum import StrEnum
from typing import NamedTuple

from engine.calendar import DAY

OFFICIAL = "official"
"""Stands in place of a language for the official game's results."""

ACTIVE = 60 * DAY
"""How long a server ranks a player after last seeing them."""


class Period(StrEnum):
    """What a leaderboard covers. Weeks begin on Monday."""

    TODAY = "today"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"
    SEASONS = "seasons"


class Group(NamedTuple):
    """The players whom a server ranks at a moment, on one language's dailies or OFFICIAL."""

    server_id: int
    language: str
    at: float


class Standing(NamedTuple):
    """One line of a ranking. `line` counts from 1 and, unlike `place`, is never shared."""

    player_id: int
    name: str
    value: float
    place: int
    line: int
    out_of: int


class Medal(NamedTuple):
    """A place in a season, which goes by its first puzzle. One no longer listed has no name."""

    season: int
    place: int
    points: int
    player_id: int
    name: str | None
