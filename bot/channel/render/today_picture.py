"""Finished boards side by side, as squares."""

from functools import lru_cache

from PIL import Image, ImageDraw

from bot.channel.render.today import Squares
from bot.core.render import palette
from bot.core.render.canvas import as_png, font
from engine.scoring import Mark

_COLUMNS, _COLUMN, _MARGIN, _HEADING = 4, 144, 12, 58
_END_OF_CYRILLIC = "\u0530"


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
    # The font has no emoji or other scripts. The embed has every name in full.
    name = "".join(letter for letter in board.name if letter < _END_OF_CYRILLIC).strip()
    while font(20).getlength(name) > _COLUMN - _MARGIN - 4:
        name = name[:-2] + "…"
    pen.text((left, top), name, palette.LIGHT, font(20))
    pen.text((left, top + 26), board.score, palette.MUTED, font(20))
    for row, marks in enumerate(board.rows):
        for column, mark in enumerate(map(Mark, map(int, marks))):
            x, y = left + column * cell, top + _HEADING + row * cell
            pen.rounded_rectangle((x, y, x + cell - 4, y + cell - 4), 3, palette.CLASSIC[mark].fill)
