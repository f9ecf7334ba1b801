"""The two hints of a game: how many answers remain, then one letter."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.board import Board
from engine.clues import ordinal, placed
from engine.scoring import fitting
from engine.words import Refusal

MAX_HINTS = 2


@dataclass(frozen=True, slots=True)
class Hints:
    """The hints given: `remaining` answers after `turn` guesses, then the letter at `position`."""

    turn: int | None = None
    remaining: int | None = None
    position: int | None = None

    @property
    def taken(self) -> int:
        return (self.remaining is not None) + (self.position is not None)


def next_hint(board: Board, hints: Hints, answers: Iterable[str]) -> Hints:
    """Add the next hint. The letter is one that is not yet in place, if there is any."""
    board.require_open()
    if hints.taken == MAX_HINTS:
        raise Refusal("This game has had both of its hints.")
    if not hints.taken:
        return Hints(len(board.guesses), len(fitting({*answers, board.answer}, board.rows)))
    known = placed(board.rows)
    return replace(hints, position=next((at for at in range(board.length) if at not in known), 0))


def describe(board: Board, hints: Hints) -> list[str]:
    """The hints given so far, a sentence each."""
    lines = []
    if hints.remaining is not None:
        answers = f"{hints.remaining:,} answer{'s' if hints.remaining > 1 else ''}"
        when = f"left after guess {hints.turn}" if hints.turn else "to choose from"
        lines.append(f"{answers} {when}.")
    if hints.position is not None:
        letter = board.answer[hints.position].upper()
        lines.append(f"The {ordinal(hints.position)} letter is {letter}.")
    return lines
