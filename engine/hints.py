"""The two hints of a game: how many answers remain, then one letter."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from engine.board import Board
from engine.clues import ordinal, placed
from engine.scoring import fitting
from engine.text import _, plural
from engine.words import Refusal, capitals

MAX_HINTS = 2


@dataclass(frozen=True, slots=True)
class Hints:
    """The hints given: `remaining` answers after `turn` guesses, then the letter at `position`.

    That letter was given after `letter_turn` guesses.
    """

    turn: int | None = None
    remaining: int | None = None
    position: int | None = None
    letter_turn: int | None = field(default=None, compare=False)

    @property
    def taken(self) -> int:
        return (self.remaining is not None) + (self.position is not None)


def next_hint(board: Board, hints: Hints, answers: Iterable[str]) -> Hints:
    """Add the next hint. The letter is one that is not yet in place, if there is any."""
    board.require_open()
    if hints.taken == MAX_HINTS:
        raise Refusal(_("This game has had both of its hints."))
    if not hints.taken:
        return Hints(len(board.guesses), len(fitting({*answers, board.answer}, board.rows)))
    known = placed(board.rows)
    position = next((at for at in range(board.length) if at not in known), 0)
    return replace(hints, position=position, letter_turn=len(board.guesses))


def describe(board: Board, hints: Hints) -> list[str]:
    """The hints given so far, a sentence each."""
    lines = []
    if hints.remaining is not None and hints.turn:
        lines.append(
            plural(
                "{n} answer left after guess {turn}.",
                "{n} answers left after guess {turn}.",
                hints.remaining,
                turn=hints.turn,
            )
        )
    elif hints.remaining is not None:
        lines.append(
            plural("{n} answer to choose from.", "{n} answers to choose from.", hints.remaining)
        )
    if hints.position is not None:
        letter = capitals(board.answer[hints.position])
        lines.append(_("The {nth} letter is {letter}.", nth=ordinal(hints.position), letter=letter))
    return lines
