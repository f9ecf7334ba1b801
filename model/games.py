"""A game: a board, and whose it is."""

from typing import NamedTuple

from engine.board import Board, Playable
from engine.hints import Hints
from engine.variants import WORDS, Variant
from model.modes import Mode

NO_HINTS = Hints()
_VARIANTS = {variant.value: variant for variant in Variant}


def join_key(language: str, variant: Variant | None) -> str:
    """The key of a kind of puzzle in a language: `es`, or `es-quad`."""
    return f"{language}-{variant}" if variant else language


def split_key(key: str) -> tuple[str, Variant | None]:
    """The language and the variant of such a key."""
    language, _dash, name = key.partition("-")
    return (language, _VARIANTS[name]) if name in _VARIANTS else (key, None)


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
    board: Playable
    started_at: float
    played_at: float
    puzzle: int | None = None
    match_id: int | None = None
    deadline: float | None = None
    hints: Hints = NO_HINTS
    moves: tuple[Move, ...] = ()
    version: int = 0
    round_id: int | None = None
    variant: Variant | None = None

    @property
    def series(self) -> str:
        """The key of its kind of puzzle in its language."""
        return join_key(self.language, self.variant)

    @property
    def is_several(self) -> bool:
        """Whether it has more than one word to find."""
        return self.variant in WORDS

    @property
    def single(self) -> Board:
        """Its board, in a game of one word."""
        return self.board.boards[0]

    @property
    def is_untouched(self) -> bool:
        """Whether it has only been looked at."""
        return self.board.is_open and not self.board.guesses
