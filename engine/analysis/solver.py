"""Positions in a game, the best guess in each, and how much worse any other guess is."""

from contextlib import suppress
from functools import cached_property
from math import inf
from typing import NamedTuple, Self

import numpy as np

from engine.analysis.patterns import (
    Array,
    count_distinct,
    encode,
    obeys,
    pattern_of,
    promise,
    score_all,
)
from engine.analysis.report import Hint
from engine.analysis.search import LOSS_PENALTY, Effort, OutOfBudget, Search, estimate, losses
from engine.board import MAX_GUESSES
from engine.scoring import Row
from engine.words import WordList

MAX_SEARCHED = 250
"""With more answers than this, guesses are compared by estimate."""

MAX_CELLS = 3_300_000
"""A larger table is narrowed to its most promising guesses."""

WIDTH = 15
EFFORTS = (Effort(WIDTH, 55e6), Effort(5, 20e6))
"""The searches to try in turn. If neither ends within its budget, guesses are estimated."""

UNLIMITED = Effort(WIDTH, inf)

_MAX_REMEMBERED = 20_000


class Choice(NamedTuple):
    """The best guess in a position, and, if it was searched for, its cost and how widely."""

    word: str
    cost: float | None = None
    width: int = WIDTH


class Solver:
    """One word list, and the best guesses that have been worked out for it."""

    def __init__(self, words: WordList) -> None:
        # Answers come first, so that of two equal guesses the familiar one is advised.
        self.words = [*words.answers, *sorted(set(words.guesses) - set(words.answers))]
        self.letters = encode(self.words)
        self.answer_count = len(words.answers)
        self.choices: dict[tuple[bool, tuple[Row, ...], Hint | None], Choice] = {}

    def start(self, hard: bool) -> "Position":
        """The position before the first guess."""
        return Position(self, hard, (), np.arange(self.answer_count), np.arange(len(self.words)))


def familiar(answers: tuple[str, ...]) -> Solver:
    """A solver that plays only words of the answers list. It still judges any word."""
    return Solver(WordList(answers, frozenset(answers)))


class Position:
    """The answers that remain after some rows, and the guesses that are legal."""

    def __init__(
        self,
        solver: Solver,
        hard: bool,
        rows: tuple[Row, ...],
        answers: Array,
        legal: Array,
        hint: Hint | None = None,
    ) -> None:
        self.rows = rows
        self.hint = hint
        self.turns = MAX_GUESSES - len(rows)
        self.win = 3 ** len(solver.letters) - 1
        self._solver = solver
        self._hard = hard
        self._answers = answers
        self._legal = legal
        self._costs: dict[str, float | None] = {}

    def __len__(self) -> int:
        return len(self._answers)

    @property
    def answers(self) -> list[str]:
        return [self._solver.words[index] for index in self._answers]

    def patterns(self, guess: str) -> Array:
        """What a guess would show for each of the answers."""
        return score_all(self._letters(self._answers), encode([guess]))[:, 0]

    def after(self, row: Row) -> Self:
        """The position that a row leads to."""
        pattern, legal = pattern_of(row.marks), self._legal
        if self._hard:
            legal = legal[obeys(self._letters(legal), encode([row.word])[:, 0], pattern)]
        answers = self._answers[self.patterns(row.word) == pattern]
        return type(self)(self._solver, self._hard, (*self.rows, row), answers, legal, self.hint)

    def told(self, hint: Hint) -> Self:
        """The position once a letter is given away. Hard mode does not demand that letter."""
        answers = self._answers[self._letters(self._answers)[hint.at] == ord(hint.letter)]
        return type(self)(self._solver, self._hard, self.rows, answers, self._legal, hint)

    def best(self, effort: Effort | None = None) -> Choice:
        """The best guess that can be found in the time that a player will wait.

        Given an effort, it searches every legal word with that instead, or raises OutOfBudget.
        """
        if effort:
            pool = np.concatenate([self._answers, np.setdiff1d(self._legal, self._answers)])
            search = Search(self._letters(pool), len(self), self._hard)
            column, cost = search.best(self.turns, effort)
            return Choice(self._solver.words[pool[column]], cost, effort.width)
        choices, key = self._solver.choices, (self._hard, self.rows, self.hint)
        if key not in choices:
            if len(choices) >= _MAX_REMEMBERED:
                choices.clear()
            choices[key] = self._choose()
        return choices[key]

    def best_at_any_cost(self) -> str:
        """The word of `best(UNLIMITED)`."""
        return self.best(UNLIMITED).word

    def regret(self, guess: str) -> float:
        """How much worse a guess is than the best: 0 or less is as good, and 1 a wasted turn."""
        best, count = self.best(), len(self)
        if guess == best.word:
            return 0.0
        if self.turns == 1 or count == 1:
            return 0.0 if guess in self.answers else 1.0
        if best.cost is not None and (cost := self._cost(guess)) is not None:
            # With two turns left, a wasted one loses all of the answers but one.
            wasted = (
                2 * count + LOSS_PENALTY * (count - 1) - best.cost if self.turns == 2 else count
            )
            return (cost - best.cost) / wasted
        return (self._estimate(guess) - self._estimate(best.word)) / count

    def loses_more(self, guess: str) -> bool:
        """Whether a search shows that a guess runs out of turns more often than the best does."""
        best = self.best().cost
        cost = None if best is None else self._cost(guess)
        return best is not None and cost is not None and losses(cost) > losses(best)

    def _cost(self, guess: str) -> float | None:
        if guess not in self._costs:
            effort = Effort(self.best().width, EFFORTS[-1].budget)
            self._costs[guess] = None
            with suppress(OutOfBudget):
                self._costs[guess] = self._search.cost_of(encode([guess])[:, 0], self.turns, effort)
        return self._costs[guess]

    def _choose(self) -> Choice:
        if self.turns == 1 or len(self) == 1:
            return Choice(self.answers[0])
        if len(self) > MAX_SEARCHED:
            pool = self._narrowed(self._legal)
            table = score_all(self._letters(self._answers), self._letters(pool))
        else:
            for effort in EFFORTS:
                with suppress(OutOfBudget):
                    column, cost = self._search.best(self.turns, effort)
                    return Choice(self._solver.words[self._pool[column]], cost, effort.width)
            pool, table = self._pool, self._search.table
        shortlist = np.argsort(-count_distinct(table), kind="stable")[:WIDTH]
        column = min(shortlist, key=lambda column: estimate(table[:, column], self.win))
        return Choice(self._solver.words[pool[column]])

    def _estimate(self, guess: str) -> float:
        return estimate(self.patterns(guess), self.win)

    @cached_property
    def _pool(self) -> Array:
        """The guesses worth a column: the answers, then the best of the other legal words."""
        others = self._legal[~np.isin(self._legal, self._answers)]
        return np.concatenate([self._answers, self._narrowed(others)])

    def _narrowed(self, words: Array) -> Array:
        room = max(MAX_CELLS // len(self), WIDTH)
        if len(words) <= room:
            return words
        scores = promise(self._letters(self._answers), self._letters(words))
        return np.sort(words[np.argsort(-scores, kind="stable")[:room]])

    @cached_property
    def _search(self) -> Search:
        return Search(self._letters(self._pool), len(self), self._hard)

    def _letters(self, indexes: Array) -> Array:
        return self._solver.letters.take(indexes, axis=1)
