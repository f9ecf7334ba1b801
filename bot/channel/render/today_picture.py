"""Finished boards side by side, as squares."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.core.render import palette
from bot.core.render.canvas import as_png, font
from engine.dailies.bodies import BLUE, PURPLE, RED
from engine.layout import GAP

_COLUMNS, _COLUMN, _MARGIN, _HEADING = 4, 144, 12, 58
_TEXT = _COLUMN - _MARGIN - 4
_FILLS = {str(mark.value): paint.fill for mark, paint in palette.CLASSIC.items()} | {
    BLUE: "#4f8fe0",
    PURPLE: "#a463c9",
    RED: "#d64545",
}


class Squares(NamedTuple):
    """A finished board with no letters. Each row has the digits of its marks."""

    name: str
    score: str
    rows: tuple[str, ...]


@lru_cache(maxsize=32)  # Most edits of a card are for a guess that finishes no board.
def draw(*boards: Squares) -> bytes:
    """The picture as a PNG. It is always as wide, so that squares are one size on a phone."""
    cell = (_COLUMN - 2 * _MARGIN) // max([5, *(len(row) for b in boards for row in b.rows)])
    shelves = [boards[at : at + _COLUMNS] for at in range(0, len(boards), _COLUMNS)]
    heights = [
        _HEADING + cell * max(len(board.rows) for board in shelf) + _MARGIN for shelf in shelves
    ]
    image = Image.new("RGB", (_COLUMNS * _COLUMN, sum(heights) + _MARGIN), palette.BACKGROUND)
    pen, top = ImageDraw.Draw(image), _MARGIN
    for shelf, height in zip(shelves, heights, strict=True):
        for column, board in enumerate(shelf):
            _board(pen, board, column * _COLUMN + _MARGIN, top, cell)
        top += height
    return as_png(image)


def _board(pen: ImageDraw.ImageDraw, board: Squares, left: int, top: int, cell: int) -> None:
    pen.text((left, top), _fitted(board.name), palette.LIGHT, font(20))
    size = next((n for n in (20, 18, 16) if font(n).getlength(board.score) <= _TEXT), 14)
    pen.text((left, top + 26), board.score, palette.MUTED, font(size))
    side = cell - max(cell // 6, 2)
    for row, squares in enumerate(board.rows):
        for column, digit in enumerate(squares):
            x, y = left + column * cell, top + _HEADING + row * cell
            if digit != GAP:
                pen.rounded_rectangle((x, y, x + side, y + side), side // 6, _FILLS[digit])


def _fitted(name: str) -> str:
    while font(20).getlength(name) > _TEXT:
        name = name[:-2] + "…"
    return name
