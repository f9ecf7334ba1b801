"""What a review says."""

from dataclasses import dataclass
from statistics import fmean

from engine.scoring import Row

TOP_SCORE = 99
MAX_LISTED = 6


@dataclass(frozen=True)
class Step:
    """One guess, judged. `left` names the answers that remained after it, if they were few."""

    row: Row
    before: int
    after: int
    left: tuple[str, ...]
    skill: int
    luck: int
    best: str
    ignored: str | None


@dataclass(frozen=True)
class Review:
    """A game, judged, beside the solver's game on the same word."""

    steps: tuple[Step, ...]
    solver: tuple[Row, ...]
    off_list: bool

    @property
    def skill(self) -> int | None:
        """The mean skill after the opener, which is a matter of taste."""
        return _mean([step.skill for step in self.steps[1:]])

    @property
    def luck(self) -> int | None:
        """The mean luck of the guesses that could have gone more than one way."""
        return _mean([step.luck for step in self.steps if step.before > 1])


def _mean(scores: list[int]) -> int | None:
    return round(fmean(scores)) if scores else None
