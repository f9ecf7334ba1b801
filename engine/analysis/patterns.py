"""Scoring many words at once. A pattern is a row's marks as a base-3 number, first letter lowest.

Words are the columns of an array of letters. A table has a row per answer and a column per guess.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.scoring import Mark

Array = NDArray[Any]

_CELLS_PER_PASS = 1 << 17  # Small enough to stay in the processor's cache.
_SORT_FROM = 120


def encode(words: Sequence[str]) -> Array:
    """Words of one length as an array of letters."""
    codes = np.frombuffer("".join(words).encode("utf-32-le"), np.uint32).reshape(len(words), -1)
    return np.ascontiguousarray(codes.T, np.min_scalar_type(codes.max()))


def pattern_of(marks: Sequence[Mark]) -> int:
    """The pattern of a scored row."""
    return sum(mark * 3**position for position, mark in enumerate(marks))


def score_all(answers: Array, guesses: Array) -> Array:
    """The pattern of every guess against every answer."""
    length, width = guesses.shape
    table = np.zeros((answers.shape[1], width), np.min_scalar_type(3**length - 1))
    same = guesses[:, None] == guesses[None, :]
    earlier = [same[at, :at].sum(0, dtype=np.uint8) for at in range(length)]
    step = max(1, _CELLS_PER_PASS // width)
    for start in range(0, len(table), step):
        block, letters = table[start : start + step], answers[:, start : start + step, None]
        green = letters == guesses[:, None]
        for at in reversed(range(length)):
            # A letter is yellow if the answer has more of it than go to its earlier copies in
            # the guess, and to its later copies that are green.
            held = (letters == guesses[at]).view(np.uint8).sum(0, dtype=np.uint8)
            taken = (green[at + 1 :] & same[at, at + 1 :, None]).view(np.uint8)
            found = green[at] | (held > taken.sum(0, dtype=np.uint8) + earlier[at])
            block *= 3
            block += found.view(np.uint8) + green[at].view(np.uint8)
    return table


def count_distinct(table: Array) -> Array:
    """How many different patterns each guess gives."""
    if len(table) >= _SORT_FROM:
        ordered = np.sort(np.ascontiguousarray(table.T), kind="stable")
        return np.asarray(1 + np.count_nonzero(ordered[:, 1:] != ordered[:, :-1], axis=1))
    count = np.ones(table.shape[1], np.uint8)
    for row in range(1, len(table)):
        count += (table[:row] != table[row]).all(0).view(np.uint8)
    return count.astype(np.intp)


def obeys(words: Array, guess: Array, pattern: int) -> Array:
    """Which words hard mode allows after a guess got a pattern."""
    allowed = np.ones(words.shape[1], bool)
    revealed: Counter[int] = Counter()
    for at, letter in enumerate(guess.tolist()):
        pattern, mark = divmod(pattern, 3)
        if mark == Mark.IN_PLACE:
            allowed &= words[at] == letter
        if mark != Mark.ABSENT:
            revealed[letter] += 1
    for letter, times in revealed.items():
        allowed &= (words == letter).view(np.uint8).sum(0, dtype=np.uint8) >= times
    return allowed


def promise(answers: Array, guesses: Array) -> Array:
    """A quick guide to good guesses: how evenly their letters, and their places, split answers."""
    alphabet, count = np.union1d(answers, guesses), answers.shape[1]
    answers, guesses = np.searchsorted(alphabet, answers), np.searchsorted(alphabet, guesses)

    def evenness(letters: Array) -> Array:
        share = np.bincount(letters, minlength=len(alphabet)) / count
        return np.asarray(share * (1 - share))

    anywhere = evenness(answers[_first_copies(answers)])
    in_place = sum(evenness(own)[letters] for own, letters in zip(answers, guesses, strict=True))
    return np.asarray((anywhere[guesses] * _first_copies(guesses)).sum(0) + in_place)


def _first_copies(words: Array) -> Array:
    return np.array([(words[:at] != words[at]).all(0) for at in range(len(words))])
