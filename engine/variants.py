"""The other kinds of puzzle: two or four words at once, and a word that runs away."""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import replace
from enum import StrEnum
from random import Random
from typing import Self

from engine.board import MAX_GUESSES, Board, Playable, State
from engine.language import Language
from engine.scoring import Mark, score
from engine.text import _, later, plural
from engine.words import Refusal

MAX_POOL = 3000
"""Of a longer list of answers an adversary takes so many, as it scores each of them in a turn."""


class Several(Playable):
    """Some words at once. Each guess is played on all that are unsolved."""

    __slots__ = ()

    @property
    def limit(self) -> int:
        return guesses_for(len(self.answer.split()))

    @property
    def score(self) -> int:
        """The guesses that it took to find every word, or for a loss one more than the limit."""
        return len(self.guesses) if self.won else self.limit + 1

    @property
    def boards(self) -> list[Board]:
        return [
            Board(word, False, self.guesses[: self.guesses.index(word) + 1], State.WON)
            if word in self.guesses
            else Board(word, False, self.guesses, self.state)
            for word in self.answer.split()
        ]

    def play(self, text: str, words: Container[str], language: Language | None = None) -> Self:
        guesses = (*self.guesses, self._accept(text, words, language))
        if set(guesses).issuperset(self.answer.split()):
            state = State.WON
        else:
            state = State.LOST if len(guesses) == self.limit else State.OPEN
        return replace(self, guesses=guesses, state=state)

    def status(self, *, reveal: bool = True, spelling: str | None = None) -> str:
        turns = len(self.guesses)
        if self.is_open:
            found = [board.won for board in self.boards]
            said = [_("Guess {turn} of {turns}", turn=turns + 1, turns=self.limit)]
            said += [_("{found} of {words} found", found=sum(found), words=len(found))]
            return " · ".join(said)
        return self._with_answer(self._ending(self.limit - turns), reveal, spelling)


class Adversary(Playable):
    """No fixed word, and no limit. Its answer is every word that fits all the guesses so far."""

    __slots__ = ()

    @property
    def left(self) -> int:
        return self.answer.count(" ") + 1

    @property
    def score(self) -> int:
        """The guesses taken."""
        return len(self.guesses)

    @property
    def boards(self) -> list[Board]:
        """Any word that is left gives the same rows."""
        return [Board(self.answer[: self.length], False, self.guesses, self.state)]

    def play(self, text: str, words: Container[str], language: Language | None = None) -> Self:
        """Keep the most words. Of equal sets it is the one with the least colour, so no win."""
        guess = self._accept(text, words, language)
        sets = defaultdict[tuple[Mark, ...], list[str]](list)
        for word in self.answer.split():
            sets[score(word, guess)].append(word)
        kept = sets[min(sets, key=lambda marks: (-len(sets[marks]), sum(marks), marks))]
        state = State.WON if kept == [guess] else State.OPEN
        return replace(self, answer=" ".join(kept), guesses=(*self.guesses, guess), state=state)

    def stop(self, state: State) -> Self:
        """It has to settle on one word."""
        return replace(super().stop(state), answer=self.answer[: self.length])

    def status(self, *, reveal: bool = True, spelling: str | None = None) -> str:
        turns = len(self.guesses)
        if self.is_open:
            left = plural("{n} word left", "{n} words left", self.left)
            return f"{_('Guess {turn}', turn=turns + 1)} · {left}"
        cornered = plural("Cornered in {n} guess!", "Cornered in {n} guesses!", turns)
        return self._with_answer(cornered if self.won else self._ending(0), reveal, spelling)


class Variant(StrEnum):
    """A kind of puzzle other than the ordinary one."""

    DOUBLE = "double"
    QUAD = "quad"
    ADVERSARIAL = "adversarial"

    @property
    def label(self) -> str:
        return _(_LABELS[self])

    def deal(self, answers: Sequence[str], rng: Random) -> Playable:
        """A new game on some of a list's answers."""
        count = WORDS.get(self) or min(len(answers), MAX_POOL)
        require_answers(len(answers), count)
        return kind_of(self)(" ".join(rng.sample(answers, count)))


WORDS = {Variant.DOUBLE: 2, Variant.QUAD: 4}
"""The variants that have a daily, and how many words it has."""

_LABELS = {
    # Translators: the name of the puzzle with two words at once, as in "Wordle Double #12".
    Variant.DOUBLE: later("Double"),
    # Translators: the name of the puzzle with four words at once.
    Variant.QUAD: later("Quad"),
    # Translators: the name of the puzzle whose word changes to dodge each guess.
    Variant.ADVERSARIAL: later("Adversary"),
}


def kind_of(variant: Variant | None) -> type[Playable]:
    """The rules of a variant, or of the ordinary game."""
    if not variant:
        return Board
    return Several if variant in WORDS else Adversary


def rule(game: Playable) -> str:
    """What is different, for an empty board."""
    if isinstance(game, Adversary):
        return _("The adversary keeps as many words as it can that fit your colours. Corner it.")
    return plural(
        "Each word has {n} letter, and each guess is played on all that are unsolved.",
        "Each word has {n} letters, and each guess is played on all that are unsolved.",
        game.length,
    )


def guesses_for(words: int) -> int:
    """Each word after the first brings one more guess."""
    return MAX_GUESSES + words - 1


def require_answers(listed: int, needed: int) -> None:
    """Refuse a puzzle of more words than a list has."""
    if listed < needed:
        raise Refusal(_("The word lists here have too few answers for that kind of puzzle."))
