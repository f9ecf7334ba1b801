"""What the reader of shares gives."""

from enum import StrEnum, auto
from typing import NamedTuple


class Fault(StrEnum):
    """Why something in a message did not count."""

    NO_RESULT = auto()
    NOT_CURRENT = auto()
    WRONG_SQUARES = auto()
    OUR_SHARE = auto()
    NOT_ACTIVITY = auto()
    QUOTED = auto()
    IN_PASSING = auto()
    OTHER_MODE = auto()


class Share(NamedTuple):
    """A game's heading, on the bot's number for its day, and any reason why it does not count.

    It is `whole` if it has what only the game's own share does, which is mostly its squares.
    """

    game: str
    puzzle: int
    score: int
    hard: bool
    whole: bool
    squares: str | None
    fault: Fault | None
