"""How a game's scores are ordered, shown, and turned into the day's points."""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from typing import NamedTuple

from engine.board import LOSS
from engine.text import _, later, number, plural
from engine.variants import guesses_for

MAX_POINTS = 6


class Measure(NamedTuple):
    """A score is a number from `best` up, and lower is better. A loss is one past the worst win.

    `limits` are the worst scores that earn 6 points, 5 points and so on. Any other win earns one
    fewer than the last, and only a loss earns none.
    """

    unit: str
    words: Callable[[int], str]
    limits: tuple[int, ...]
    loss: int | None = None
    best: int = 0
    out_of: int | None = None
    counts_down: bool = False
    """Whether players count from `out_of` down, so that for them more is better."""
    digits: Callable[[float, int], str] = number

    def points(self, score: int) -> int:
        """What a score earns."""
        return 0 if score == self.loss else MAX_POINTS - bisect_left(self.limits, score)

    def grades(self, scores: Mapping[int, int]) -> dict[int, int]:
        """Each score as the ordinary game's that earns as much, which `engine.stats` can count."""
        return {puzzle: LOSS - self.points(score) for puzzle, score in scores.items()}

    def natural(self, score: float) -> float:
        """A score as its players count it. That also turns theirs into a score."""
        return (self.out_of or 0) - score if self.counts_down else score

    def figure(self, score: float, decimals: int = 0) -> str:
        """A score or an average as a bare number."""
        return self.digits(self.natural(score), decimals)

    def show(self, score: int) -> str:
        """A score in the game's own terms."""
        if score != self.loss:
            return self.words(int(self.natural(score)))
        return f"X/{self.out_of}" if self.out_of else _("Lost")

    def bands(self, *, in_words: bool = False) -> dict[int, str]:
        """A label for the scores that earn each number of points, the most first."""
        label, labels, low = self.show if in_words else self.figure, [], self.best
        for high in self.limits:
            labels.append(label(high) if low == high else f"≤{label(high)}")
            low = high + 1
        labels.append(label(low) if low + 1 == self.loss else f"≥{label(low)}")
        wins = {MAX_POINTS - place: each for place, each in enumerate(labels)}
        return wins | ({0: label(self.loss) if in_words else "X"} if self.loss else {})


def clock(seconds: float, _decimals: int = 0) -> str:
    """A time as 1:07, or 1:02:07."""
    minutes, rest = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def timed(*limits: int) -> Measure:
    """Seconds."""
    return Measure(later("Time"), clock, limits, digits=clock)


def summed(*limits: int, loss: int) -> Measure:
    """The turns on which each of several words was found, added up."""
    return Measure(
        later("Guesses"), lambda n: plural("{n} guess", "{n} guesses", n), limits, loss=loss
    )


def guesses(words: int, unit: str) -> Measure:
    """The guesses that it took to find some words at once."""
    most = guesses_for(words)
    return Measure(unit, lambda n: f"{n}/{most}", tuple(range(words, most)), most + 1, words, most)


GUESSES = guesses(1, later("Daily guesses"))
MISTAKES = Measure(
    later("Mistakes"), lambda n: plural("{n} mistake", "{n} mistakes", n), (0, 1, 2), loss=4
)
HINTS = Measure(later("Hints"), lambda n: plural("{n} hint", "{n} hints", n), (0, 1, 2, 3, 4))
STARS = Measure(
    later("Stars"),
    lambda n: plural("{n} star", "{n} stars", n),
    (0, 1, 2, 3, 4),
    loss=6,
    out_of=5,
    counts_down=True,
)
