"""One board: its answer, its guesses, and the rules that take it from first guess to result."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from typing import Self

from engine.clues import missing
from engine.scoring import Row, score
from engine.words import Refusal, not_a_word, spell, tidy

MAX_GUESSES = 6
LOSS = MAX_GUESSES + 1
"""The number of guesses that a loss counts as."""

OVER = "This game is over."
QUIT = "QUIT"
_PRAISE = ("Incredible", "Brilliant", "Excellent", "Well done", "Nicely done", "Just in time")


class State(StrEnum):
    """Whether a board is open, or how it ended."""

    OPEN = "open"
    WON = "won"
    LOST = "lost"
    GAVE_UP = "gave_up"
    TIMED_OUT = "timed_out"


@dataclass(frozen=True, slots=True)
class Board:
    """A game in progress or finished. Each move returns a new board, or raises a Refusal."""

    answer: str = field(repr=False)
    hard: bool = False
    guesses: tuple[str, ...] = ()
    state: State = State.OPEN

    @property
    def length(self) -> int:
        return len(self.answer)

    @property
    def is_open(self) -> bool:
        return self.state is State.OPEN

    @property
    def won(self) -> bool:
        return self.state is State.WON

    @property
    def score(self) -> int:
        """What a finished board counts as: its guesses, or 7 for any kind of loss."""
        return len(self.guesses) if self.won else LOSS

    @property
    def rows(self) -> list[Row]:
        return [_row(self.answer, guess) for guess in self.guesses]

    def enter(self, text: str, words: Container[str]) -> Self:
        """Act on what a lone player typed: QUIT gives up, unless it could be a guess."""
        if self.length != len(QUIT) and is_quit(text):
            return self.stop(State.GAVE_UP)
        return self.play(text, words)

    def play(self, text: str, words: Container[str]) -> Self:
        """Play a guess. The answer is always accepted, even if the list has since lost it."""
        self.require_open()
        word = spell(text)
        if len(word) != self.length:
            fault = "short" if len(word) < self.length else "long"
            raise Refusal(f"Too {fault}: the word has {self.length} letters, not {len(word)}.")
        if word in self.guesses:
            raise Refusal(f"{word.upper()} was already played.")
        if word != self.answer and word not in words:
            raise not_a_word(word)
        if self.hard and (lacks := missing(self.rows, word)):
            needs = " and ".join(filter(None, [", ".join(lacks[:-1]), lacks[-1]]))
            raise Refusal(f"Hard mode: your guess needs {needs}.")
        guesses = (*self.guesses, word)
        if word == self.answer:
            state = State.WON
        else:
            state = State.LOST if len(guesses) == MAX_GUESSES else State.OPEN
        return type(self)(self.answer, self.hard, guesses, state)

    def stop(self, state: State) -> Self:
        """End the board early, as a loss."""
        self.require_open()
        return replace(self, state=state)

    def with_hard(self, hard: bool) -> Self:
        """Choose hard mode, which is possible until the first guess."""
        if hard != self.hard and (self.guesses or not self.is_open):
            mode = "on" if self.hard else "off"
            raise Refusal(f"Hard mode is chosen before the first guess, so here it stays {mode}.")
        return replace(self, hard=hard)

    def status(self, *, reveal: bool = True) -> str:
        """One line on where the game stands. A loss names the word, unless told not to."""
        turns = len(self.guesses)
        if self.is_open:
            return f"Guess {turns + 1} of {MAX_GUESSES}"
        if self.won:
            return f"{_PRAISE[turns - 1]}! You won in {turns} guess{'es' if turns > 1 else ''}."
        cause = {
            State.LOST: "Out of guesses.",
            State.GAVE_UP: "You gave up.",
            State.TIMED_OUT: "Time ran out.",
        }[self.state]
        return f"{cause} The word was {self.answer.upper()}." if reveal else cause

    def require_open(self) -> None:
        """Refuse a move on a finished board."""
        if not self.is_open:
            raise Refusal(OVER)


@lru_cache(maxsize=2048)
def _row(answer: str, guess: str) -> Row:
    """Every guess redraws the rows before it, so they are worth remembering for a while."""
    return Row(guess, score(answer, guess))


def is_quit(text: str) -> bool:
    """Whether the text is QUIT, in capitals."""
    return tidy(text) == QUIT
