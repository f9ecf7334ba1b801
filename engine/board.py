"""One board: its answer, its guesses, and the rules that take it from first guess to result."""

from abc import ABC, abstractmethod
from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from typing import Self

from engine.clues import missing
from engine.language import Language
from engine.scoring import Row, score
from engine.text import _, later, listing, plural
from engine.words import (
    Refusal,
    capitals,
    expansions,
    not_a_word,
    spell,
    tidy,
    writing,
    written_out,
)

MAX_GUESSES = 6
LOSS = MAX_GUESSES + 1
"""The number of guesses that a loss counts as."""

OVER = later("This game is over.")
QUIT = "QUIT"
_PRAISE = (
    later("Incredible!"),
    later("Brilliant!"),
    later("Excellent!"),
    later("Well done!"),
    later("Nicely done!"),
    later("Just in time!"),
)


class State(StrEnum):
    """Whether a board is open, or how it ended."""

    OPEN = "open"
    WON = "won"
    LOST = "lost"
    GAVE_UP = "gave_up"
    TIMED_OUT = "timed_out"


@dataclass(frozen=True, slots=True)
class Playable(ABC):
    """A game in progress or finished. Each move returns a new one, or raises a Refusal.

    An `answer` of several words has a space between them.
    """

    answer: str = field(repr=False)
    hard: bool = False
    guesses: tuple[str, ...] = ()
    state: State = State.OPEN

    @property
    def length(self) -> int:
        return len(self.answer.partition(" ")[0])

    @property
    def is_open(self) -> bool:
        return self.state is State.OPEN

    @property
    def won(self) -> bool:
        return self.state is State.WON

    @property
    @abstractmethod
    def score(self) -> int:
        """What it counts as once it is finished."""

    @property
    @abstractmethod
    def boards(self) -> "list[Board]":
        """Each word that is to be found, with the guesses that were played on it."""

    @abstractmethod
    def play(self, text: str, words: Container[str], language: Language | None = None) -> Self:
        """Play a guess."""

    @abstractmethod
    def status(self, *, reveal: bool = True, spelling: str | None = None) -> str:
        """One line on where the game stands. A loss names the answer, unless told not to."""

    def enter(self, text: str, words: Container[str], language: Language | None = None) -> Self:
        """Act on what a lone player typed: QUIT gives up, unless it could be a guess."""
        if self.length != len(QUIT) and is_quit(text):
            return self.stop(State.GAVE_UP)
        return self.play(text, words, language)

    def stop(self, state: State) -> Self:
        """End the game early, as a loss."""
        self.require_open()
        return replace(self, state=state)

    def with_hard(self, hard: bool) -> Self:
        """Only the ordinary game has a hard mode."""
        if hard:
            raise Refusal(_("This kind of puzzle has no hard mode."))
        return self

    def require_open(self) -> None:
        """Refuse a move on a finished board."""
        if not self.is_open:
            raise Refusal(_(OVER))

    def _accept(self, text: str, words: Container[str], language: Language | None) -> str:
        """The word that was typed. An answer is accepted even if the list has since lost it."""
        self.require_open()
        word = spell(text, language)
        if len(word) != self.length:
            said = [_wrong_length(self.length, len(word)), *expansions(text, language)]
            raise Refusal(" ".join(map(str, said)))
        if word in self.guesses:
            with writing(language):
                raise Refusal(_("{word} was already played.", word=capitals(word)))
        if word not in words and word not in self.answer.split():
            with writing(language):
                raise not_a_word(word)
        return word

    def _ending(self, spare: int) -> str:
        """How it ended. A win is praised by how many guesses it had to `spare`."""
        if self.won:
            won = plural("You won in {n} guess.", "You won in {n} guesses.", len(self.guesses))
            return f"{_(_PRAISE[-1 - spare])} {won}"
        if self.state is State.LOST:
            return _("Out of guesses.")
        return _("You gave up.") if self.state is State.GAVE_UP else _("Time ran out.")

    def _with_answer(self, ending: str, reveal: bool, spelling: str | None) -> str:
        """A winner is told the answer only if it is not spelt as it was played."""
        shown = spelling or self.answer
        if not reveal or (self.won and shown.lower() == self.answer):
            return ending
        words = shown.split() if " " in self.answer else [shown]  # A pack's can have a space.
        return f"{ending} {revealing(list(map(written_out, words)))}"


class Board(Playable):
    """The ordinary game: one word, and six guesses."""

    __slots__ = ()

    @property
    def score(self) -> int:
        """What a finished board counts as: its guesses, or 7 for any kind of loss."""
        return len(self.guesses) if self.won else LOSS

    @property
    def rows(self) -> list[Row]:
        return [_row(self.answer, guess) for guess in self.guesses]

    @property
    def boards(self) -> "list[Board]":
        return [self]

    def play(self, text: str, words: Container[str], language: Language | None = None) -> Self:
        word = self._accept(text, words, language)
        if self.hard:
            with writing(language):
                lacks = missing(self.rows, word)
            if lacks:
                raise Refusal(_("Hard mode: your guess needs {letters}.", letters=listing(lacks)))
        guesses = (*self.guesses, word)
        if word == self.answer:
            state = State.WON
        else:
            state = State.LOST if len(guesses) == MAX_GUESSES else State.OPEN
        return type(self)(self.answer, self.hard, guesses, state)

    def with_hard(self, hard: bool) -> Self:
        """Choose hard mode, which is possible until the first guess."""
        if hard != self.hard and (self.guesses or not self.is_open):
            raise Refusal(
                _("Hard mode is chosen before the first guess, so here it stays on.")
                if self.hard
                else _("Hard mode is chosen before the first guess, so here it stays off.")
            )
        return replace(self, hard=hard)

    def status(self, *, reveal: bool = True, spelling: str | None = None) -> str:
        turns = len(self.guesses)
        if self.is_open:
            return _("Guess {turn} of {turns}", turn=turns + 1, turns=MAX_GUESSES)
        return self._with_answer(self._ending(MAX_GUESSES - turns), reveal, spelling)


def revealing(words: Sequence[str]) -> str:
    """The sentence that gives an answer away."""
    if len(words) == 1:
        return _("The word was {word}.", word=words[0])
    return _("The words were {words}.", words=listing(words))


def _wrong_length(length: int, typed: int) -> Refusal:
    if typed < length:
        return Refusal(
            plural(
                "Too short: the word has {n} letter, not {typed}.",
                "Too short: the word has {n} letters, not {typed}.",
                length,
                typed=typed,
            )
        )
    return Refusal(
        plural(
            "Too long: the word has {n} letter, not {typed}.",
            "Too long: the word has {n} letters, not {typed}.",
            length,
            typed=typed,
        )
    )


@lru_cache(maxsize=2048)
def _row(answer: str, guess: str) -> Row:
    """Every guess redraws the rows before it, so they are worth remembering for a while."""
    return Row(guess, score(answer, guess))


def is_quit(text: str) -> bool:
    """Whether the text is QUIT, in capitals."""
    return tidy(text) == QUIT
