"""A game: a board, and whose it is."""

from typing import NamedTuple

from engine.board import Board
from engine.hints import Hints
from model.modes import Mode

NO_HINTS = Hints()


class Move(NamedTuple):
    """The interaction that played a guess and, in co-op, whose it was."""

    interaction_id: int
    player_id: int | None


class Game(NamedTuple):
    """A board and whose it is. Once it is finished, `played_at` is when it ended."""

    id: int
    player_id: int | None
    mode: Mode
    language: str
    board: Board
    started_at: float
    played_at: float
    puzzle: int | None = None
    match_id: int | None = None
    deadline: float | None = None
    hints: Hints = NO_HINTS
    moves: tuple[Move, ...] = ()
    version: int = 0
    round_id: int | None = None

    @property
    def is_untouched(self) -> bool:
        """Whether it has only been looked at."""
        return self.board.is_open and not self.board.guesses
