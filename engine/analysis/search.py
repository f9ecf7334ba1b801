"""The search for the guess that solves a set of answers in the fewest guesses.

A cost is the number of guesses, summed over all of the answers, plus a penalty for each one lost.
"""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf
from typing import NamedTuple

import numpy as np

from engine.analysis.patterns import Array, count_distinct, obeys, score_all

LOSS_PENALTY = 10
_TALLY = 2**-16  # Added to each penalty, so that a cost's fraction counts its losses exactly.
_STEP_OVERHEAD = 40_000  # The fixed cost of a step, in table cells.


class Effort(NamedTuple):
    """How many of the most promising guesses to try at each step, and how many cells to visit.

    Counting work, not time, gives the same result on every machine.
    """

    width: int
    budget: float


class OutOfBudget(Exception):
    """The search needs more work than it was allowed."""


class Search:
    """One position's table. The first columns of `guesses` are the answers, in order."""

    def __init__(self, guesses: Array, count: int, hard: bool) -> None:
        self.guesses = guesses
        self.table = score_all(guesses[:, :count], guesses)
        self._hard = hard
        self._everyone = np.arange(count)
        self._columns = np.arange(guesses.shape[1])
        self._win = 3 ** len(guesses) - 1
        self._known: dict[tuple[bytes, int, int], tuple[float, bool]] = {}
        self._width, self._budget = 0, inf

    def best(self, turns: int, effort: Effort) -> tuple[int, float]:
        """The column of the best guess, and its cost."""
        self._width, self._budget = effort
        self._known.clear()
        return self._best(self._everyone, self._columns, turns, inf)

    def cost_of(self, guess: Array, turns: int, effort: Effort) -> float:
        """The cost of playing any word, and playing as well as possible afterwards."""
        self._width, self._budget = effort
        self._known.clear()
        patterns = score_all(self.guesses[:, self._everyone], guess[:, None])[:, 0]
        return self._after(guess, patterns, self._everyone, self._columns, turns, inf)

    def _best(self, answers: Array, legal: Array, turns: int, bound: float) -> tuple[int, float]:
        """As `best`, but any cost that is not under `bound` is given as `bound`."""
        best = int(answers[0])
        for column, least in self._ranked(answers, legal):
            if least >= bound:
                break
            guess, patterns = self.guesses[:, column], self.table[answers, column]
            cost = self._after(guess, patterns, answers, legal, turns, bound)
            if cost < bound:
                best, bound = column, cost
        return best, bound

    def _ranked(self, answers: Array, legal: Array) -> Iterator[tuple[int, int]]:
        """The guesses that give most patterns, each with a cost that it cannot beat."""
        table = self.table[answers]
        if len(legal) < len(self._columns):
            table = table.take(legal, axis=1)
        self._spend(table.size + _STEP_OVERHEAD)
        can_win = np.zeros(len(legal), np.intp)
        can_win[np.searchsorted(legal, answers)] = 1
        # Each answer takes this guess and two more, less one for the first of each group to be
        # tried, and less one again for an answer that this guess is.
        least = 3 * len(answers) - count_distinct(table) - can_win
        order = (2 * least - can_win) * len(legal) + np.arange(len(legal))
        width = self._width
        top = np.sort(np.partition(order, min(width, len(order) - 1))[:width]) % len(legal)
        return zip(legal[top].tolist(), least[top].tolist(), strict=True)

    def _after(
        self, guess: Array, patterns: Array, answers: Array, legal: Array, turns: int, bound: float
    ) -> float:
        groups: dict[int, list[int]] = {}
        for answer, pattern in zip(answers.tolist(), patterns.tolist(), strict=True):
            groups.setdefault(pattern, []).append(answer)
        groups.pop(self._win, None)
        cost = len(answers) + sum(_at_least(len(group), turns - 1) for group in groups.values())
        for pattern, group in sorted(groups.items(), key=lambda item: -len(item[1])):
            if cost >= bound or len(group) < 3 or turns < 3:
                break
            cost -= _at_least(len(group), turns - 1)
            allowed = partial(self._allowed, legal, guess, pattern)
            cost += self._solve(np.array(group), allowed, turns - 1, bound - cost)
        return cost

    def _solve(self, answers: Array, legal: Callable[[], Array], turns: int, bound: float) -> float:
        count = len(answers)
        self._spend(_STEP_OVERHEAD // 4)
        if count < 20:
            # An answer that tells all the others apart, or all but two, cannot be beaten.
            apart = max(map(len, map(set, self.table[answers, answers[:, None]].tolist())))
            if apart == count or (apart == count - 1 and turns > 2):
                return 3 * count - apart - 1
        allowed = legal()
        # In hard mode the cost depends on the way here, which decides what is legal.
        key = answers.tobytes(), turns, hash(allowed.tobytes()) if self._hard else 0
        cost, exact = self._known.get(key, (0.0, False))
        if not exact and cost < bound:
            _, cost = self._best(answers, allowed, turns, bound)
            self._known[key] = cost, cost < bound
        return cost

    def _allowed(self, legal: Array, guess: Array, pattern: int) -> Array:
        if not self._hard:
            return legal
        return np.asarray(legal[obeys(self.guesses.take(legal, axis=1), guess, pattern)])

    def _spend(self, work: int) -> None:
        self._budget -= work
        if self._budget < 0:
            raise OutOfBudget


def _at_least(count: int, turns: int) -> float:
    """The lowest cost of some answers. It is exact for one or two, or with under two turns."""
    if turns == 0:
        return (LOSS_PENALTY + _TALLY) * count
    if turns == 1:
        return count + (LOSS_PENALTY + _TALLY) * (count - 1)
    return 2 * count - 1


def losses(cost: float) -> int:
    """How many answers are lost on the way to a searched cost."""
    return round(cost % 1 / _TALLY)


def estimate(patterns: Array, win: int) -> float:
    """The likely cost of a guess, from the sizes of the groups that it leaves."""
    sizes = np.unique(patterns[patterns != win], return_counts=True)[1]
    # The lowest cost, plus a term that puts 10, 50 and 200 answers near their searched costs.
    return float(len(patterns) + (2 * sizes - 1 + 0.028 * sizes * np.log(sizes) ** 2).sum())
