"""What the reader of official results takes and gives."""

from typing import NamedTuple

from engine.board import LOSS as LOSS
from engine.dailies.games import OFFICIAL
from engine.dailies.values import Fault as Fault
from engine.dailies.values import Share

ACTIVITY_ID = 1211781489931452447
OFFSET = OFFICIAL.offset
"""Add it to our puzzle number for the official one of the same day."""


class Post(NamedTuple):
    """A message. `player_id` is the user on whose behalf the Activity posted it."""

    author_id: int
    text: str
    at: float
    player_id: int | None = None
    edited_at: float | None = None

    @property
    def written_at(self) -> float:
        """A message is as new as its last edit."""
        return self.edited_at or self.at


class Result(NamedTuple):
    """A score on an official puzzle, by a user's id or by a recap's plain name."""

    player: int | str
    puzzle: int
    score: int
    hard: bool


class Anchor(NamedTuple):
    """The group's streak on an official puzzle, from which other recaps can be counted."""

    streak: int
    puzzle: int


class Line(NamedTuple):
    """A score in a recap, by a user's id or by a plain name."""

    player: int | str
    score: int
    hard: bool


class Recap(NamedTuple):
    """The Activity's account of a day, which it does not name. No streak is a streak of 0."""

    streak: int
    lines: tuple[Line, ...]


class Findings(NamedTuple):
    """All that one message tells. It has a `fault` if none of that is a result.

    The `shares` are those of `player_id`, and `playing` is what the Activity calls that player.
    """

    player_id: int | None = None
    shares: tuple[Share, ...] = ()
    recap: Recap | None = None
    playing: str | None = None
    fault: Fault | None = None

    @property
    def refused(self) -> list[Share]:
        """The shares that do not count, but for those of a puzzle that another share counts for."""
        counted = {share[:2] for share in self.shares if not share.fault}
        return [share for share in self.shares if share[:2] not in counted]


class Reading(NamedTuple):
    """Results or a fault. A recap has an anchor, and is `unsure` if its day had to be assumed."""

    results: tuple[Result, ...] = ()
    fault: Fault | None = None
    anchor: Anchor | None = None
    unsure: bool = False


def score_of(mark: str) -> int:
    """The score that is written before "/6"."""
    return LOSS if mark in "xX" else int(mark)
