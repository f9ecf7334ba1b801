"""Streaks, averages and rankings. A score is the number of guesses, or 7 for a loss."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from engine.board import LOSS

T = TypeVar("T")


@dataclass(frozen=True)
class Streaks:
    """Runs of consecutive puzzles won."""

    current: int
    best: int


@dataclass(frozen=True)
class Summary:
    """A player's games of one kind."""

    scores: Counter[int]
    average: float | None
    hinted_wins: int

    @property
    def played(self) -> int:
        return self.scores.total()

    @property
    def wins(self) -> int:
        return self.played - self.scores[LOSS]


def summarise(games: Iterable[tuple[int, bool]]) -> Summary:
    """Sum up (score, hinted) pairs. A hinted win is left out of the average."""
    games = list(games)
    counted = [score for score, hinted in games if not hinted or score == LOSS]
    return Summary(
        scores=Counter(score for score, _ in games),
        average=sum(counted) / len(counted) if counted else None,
        hinted_wins=len(games) - len(counted),
    )


def streaks(scores: Mapping[int, int], today: int, excused: Collection[int] = ()) -> Streaks:
    """Count streaks from scores by puzzle.

    A loss ends one, and so does a day gone by unplayed. An excused puzzle, if unplayed, neither
    ends a streak nor adds to it.
    """
    run = best = 0
    for puzzle in range(min(scores, default=today), max([today, *scores]) + 1):
        if puzzle in scores:
            run = run + 1 if scores[puzzle] < LOSS else 0
        elif puzzle < today and puzzle not in excused:
            run = 0
        best = max(best, run)
    return Streaks(run, best)


def rank(entries: Iterable[T], key: Callable[[T], Any]) -> list[tuple[int, T]]:
    """Order entries by key, lowest first. Ties share a rank: 1, 1, 3."""
    ranked: list[tuple[int, T]] = []
    for place, entry in enumerate(sorted(entries, key=key), start=1):
        tied = ranked and key(ranked[-1][1]) == key(entry)
        ranked.append((ranked[-1][0] if tied else place, entry))
    return ranked


def is_milestone(days: int) -> bool:
    """Whether a streak has reached a round number."""
    return days in (7, 10, 25, 30) or (days > 0 and not (days % 50 and days % 365))


def duels(own: Mapping[int, int], other: Mapping[int, int]) -> list[int]:
    """For each puzzle that two have played, in order: 1 if the first did better, -1 or else 0."""
    both = sorted(own.keys() & other.keys())
    return [(own[puzzle] < other[puzzle]) - (own[puzzle] > other[puzzle]) for puzzle in both]
