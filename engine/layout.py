"""How the boards of one game stand beside each other."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TypeVar

from engine.board import Playable

T = TypeVar("T")

ACROSS = 2
GAP = "-"


def shelves(each_word: Sequence[T]) -> list[Sequence[T]]:
    """Something of each word, two by two."""
    return [each_word[at : at + ACROSS] for at in range(0, len(each_word), ACROSS)]


def squares(game: Playable) -> list[str]:
    """Lines with a digit for each mark, and GAP where there is none."""
    lines: list[str] = []
    for shelf in shelves(game.boards):
        columns = [["".join(map(str, row.marks)) for row in board.rows] for board in shelf]
        lines += [GAP] * bool(lines)
        lines += map(GAP.join, zip_longest(*columns, fillvalue=GAP * game.length))
    return lines
