"""What a kind of news is given, and what it gives back."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.measures import Measure
from engine.text import _, listing
from model.rankings import Standing, Turnout

MAX_NAMED = 3
GROUP = 3
"""The fewest players of whom "all" or "the hardest" says something."""


class Form(NamedTuple):
    """One of the day's players: their score, their earlier ones here by puzzle, and any review.

    `run` is their streak before this day, as their own board and stats count it.
    """

    player_id: int
    name: str
    score: int
    earlier: Mapping[int, int]
    run: int
    skill: int = 0
    luck: int = 0


@dataclass(frozen=True)
class Facts:
    """A server's day in one series. It has only players who may be shown, and nothing later.

    `players` are the best first, and in a large group only those. `season` and `season_before` are
    the top of the month's ranking, with this day and without. The group's streak is given likewise.
    """

    puzzle: int
    measure: Measure
    tally: Counter[int]
    players: Sequence[Form]
    earlier: Mapping[int, Turnout]
    season: Sequence[Standing]
    season_before: Sequence[Standing]
    streak: int
    streak_before: int
    lists_scores: bool

    @property
    def turnout(self) -> Turnout:
        return Turnout(self.tally.total(), sum(self.tally.elements()))

    @property
    def winners(self) -> int:
        return sum(players for score, players in self.tally.items() if self.won(score))

    def won(self, score: int) -> bool:
        """Whether a score is no loss."""
        return score != self.measure.loss


class Story(NamedTuple):
    """A sentence with `{0}`, `{1}` and so on for the names of its players.

    Of two stories of one kind, the one of greater `size` is the bigger news.
    """

    text: str
    players: Sequence[Form | Standing] = ()
    size: int = 0


Teller = Callable[[Facts], Story | None]
"""A kind of news."""


def names(players: Sequence[object], among: int = 0) -> str:
    """The places for the names of some players, who may be only the first `among` more."""
    places = [f"{{{place}}}" for place in range(min(len(players), MAX_NAMED))]
    if max(len(players), among) > len(places):
        return _("{players} and others", players=", ".join(places))
    return listing(places)


def topmost(players: Sequence[Form], figure: Callable[[Form], int]) -> tuple[int, list[Form]]:
    """The highest figure of some players, or 0, and those who have it."""
    figures = [figure(player) for player in players]
    top = max(figures, default=0)
    return top, [player for player, own in zip(players, figures, strict=True) if own == top]
