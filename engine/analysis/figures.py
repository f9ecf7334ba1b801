"""Counting what a guess could have done, for the reasons that a review gives."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from engine.analysis.patterns import encode, score_all
from engine.analysis.report import BLANK, Outlook, Trap
from engine.analysis.solver import MAX_SEARCHED, Position

_SMALLEST_TRAP = 3


def outlook(position: Position, word: str, familiar: bool) -> Outlook:
    """How a word would split the possible answers."""
    patterns, sizes = np.unique(position.patterns(word), return_counts=True)
    left = sizes[patterns != position.win]
    return Outlook(
        word=word,
        familiar=familiar,
        can_win=len(left) < len(sizes),
        mean_left=int((left * left).sum()) / len(position),
        most_left=int(left.max(initial=0)),
        groups=len(sizes),
    )


def tested(answers: Sequence[str], word: str) -> list[str]:
    """The letters of a word whose marks depend on which of the answers it is, once each."""
    patterns = score_all(encode(answers), encode([word]))[:, 0]
    varied = (letter for at, letter in enumerate(word) if np.ptp(patterns // 3**at % 3))
    return list(dict.fromkeys(varied))


def trap(answers: Sequence[str], advised: str) -> Trap | None:
    """The most answers that differ in only one place, if they are at least half of them all."""
    if len(answers) > MAX_SEARCHED:
        return None
    shape, family = _largest_family(answers)
    if len(family) < max(_SMALLEST_TRAP, len(answers) / 2):
        return None
    return Trap(shape, len(family), "".join(tested(family, advised)))


def trap_ahead(position: Position, word: str) -> Trap | None:
    """The largest trap that a word could lead to, if it has more answers than guesses to come."""
    groups = defaultdict(list)
    for answer, pattern in zip(position.answers, position.patterns(word).tolist(), strict=True):
        groups[pattern].append(answer)
    shape, family = max(map(_largest_family, groups.values()), key=lambda item: len(item[1]))
    return Trap(shape, len(family)) if len(family) >= max(_SMALLEST_TRAP, position.turns) else None


def _largest_family(answers: Sequence[str]) -> tuple[str, list[str]]:
    families = defaultdict(list)
    for word in answers:
        for at in range(len(word)):
            families[word[:at] + BLANK + word[at + 1 :]].append(word)
    return max(families.items(), key=lambda item: len(item[1]))
