"""A player, and their settings."""

from enum import IntEnum, StrEnum
from typing import NamedTuple


class Theme(StrEnum):
    """How a player's boards are drawn."""

    CLASSIC = "classic"
    CONTRAST = "contrast"
    TEXT = "text"


class Told(IntEnum):
    """What a player has been told once, under a board. Each includes the one before."""

    NOTHING = 0
    RESULTS = 1
    BOARDS = 2
    TYPING = 3


class Player(NamedTuple):
    """A player's row. The time zone is unset until their first game.

    `coop_at` is when they last turned to a co-op board, unless they have seen their own game since.
    `types` is whether they have played by typing, and `locale` was their Discord's when last seen.
    `offered_language` is the one that a board has offered them.
    """

    id: int
    theme: Theme = Theme.CLASSIC
    hard: bool = False
    public: bool = True
    boards: bool = True
    dms_closed: bool = False
    types: bool = False
    welcomed: int = Told.NOTHING
    language: str | None = None
    locale: str | None = None
    offered_language: str | None = None
    current_game: int | None = None
    coop_at: float | None = None
    timezone: str | None = None
    timezone_changed_at: float | None = None
    reminder_minute: int | None = None
    version: int = 0


class Member(NamedTuple):
    """A player as one server knows them."""

    name: str
    seen_at: float
