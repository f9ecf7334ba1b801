"""Something that the bot is to do unasked."""

from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    """What a job looks after. Its subject is a match, a player or a server."""

    CARD = "card"
    REMINDER = "reminder"
    OLD_BOARD = "old board"
    """A board in a DM that a newer one has followed. The series is its message's id."""
    TODAY = "today"
    RECAP = "recap"
    REVIEW = "review"
    """The skill and luck of a day's games, for its recap."""
    SEASON = "season"
    HISTORY = "history"
    """A season that is too old to announce."""
    PODIUM = "podium"
    CHAMPION = "champion"
    ROLL_CALL = "roll call"
    ROUND = "round"
    """An event's clock. The series of this and the next two is the event's id."""
    EVENT = "event"
    FINALE = "finale"
    IMPORT = "import"
    MARK = "mark"
    SCRUB = "scrub"


class Job(NamedTuple):
    """A thing to look at. What is sent follows from how it then stands, so a repeat is harmless."""

    kind: Kind
    subject: int
    series: str = ""
    puzzle: int = 0


class Again(NamedTuple):
    """When a job is next due, and whether someone will then be waiting for it."""

    at: float
    urgent: bool = False
