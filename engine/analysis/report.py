"""What a review says."""

from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from engine.scoring import Row

TOP_SCORE = 99
MAX_LISTED = 6
BLANK = "-"


class Hint(NamedTuple):
    """A letter that was given away, and its place, counted from 0."""

    at: int
    letter: str


class Outlook(NamedTuple):
    """What a guess could have done, over all of the possible answers. A win leaves none.

    `groups` is how many different rows it could show.
    """

    word: str = ""
    familiar: bool = True
    can_win: bool = False
    mean_left: float = 0.0
    most_left: int = 0
    groups: int = 0


_UNKNOWN = Outlook()


class Trap(NamedTuple):
    """Possible answers that differ in one place, such as -ATCH.

    `tested` holds those of the missing letters that the advised word would have tested.
    """

    shape: str
    size: int
    tested: str = ""

    def fits(self, word: str) -> bool:
        """Whether a word has the shape."""
        return all(ours in (BLANK, its) for ours, its in zip(self.shape, word, strict=True))


@dataclass(frozen=True)
class Step:
    """One guess, judged. `left` names the answers that remained after it, if they were few.

    `best` is the guess itself if it got full marks, and otherwise the `advised` word. `tested`
    holds the letters, new to the game and not in the guess, that the advised word would have
    tested. `turns` is the guesses in hand, this one included, and `hint` any given by then.
    `riskier` says that the guess loses more games than the advised word. `trap` is one that the
    player was in, and `trap_ahead` one that, in hard mode, only the riskier guess could lead to.
    `ignored` is in English: `reasons.aside` is in the reader's language.
    """

    row: Row
    before: int
    after: int
    left: tuple[str, ...]
    skill: int
    luck: int
    best: str
    ignored: str | None
    turns: int = 0
    played: Outlook = _UNKNOWN
    advised: Outlook = _UNKNOWN
    tested: str = ""
    riskier: bool = False
    trap: Trap | None = None
    trap_ahead: Trap | None = None
    hint: Hint | None = None


@dataclass(frozen=True)
class Review:
    """A game, judged, beside the solver's game on the same word.

    `remaining` is how many answers were possible when it ended.
    """

    steps: tuple[Step, ...]
    solver: tuple[Row, ...]
    off_list: bool
    remaining: int = 0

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
