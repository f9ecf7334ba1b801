"""A picture of several boards and their keyboard.

One is drawn for every guess, so it is pasted together from remembered tiles, in few colours.
"""

from functools import cache, lru_cache

from PIL import Image, ImageColor, ImageDraw

from bot.core.render import palette
from bot.core.render.canvas import as_png, font
from bot.core.render.palette import Paint
from engine.board import Board, Playable
from engine.language import Language
from engine.layout import ACROSS, shelves
from engine.scoring import Mark, Row, keyboard
from model.players import Theme

_WIDTH, _MARGIN, _BETWEEN, _SEAM = 600, 10, 20, 4
_BOARD = (_WIDTH - 2 * _MARGIN - _BETWEEN) // ACROSS
_ROW, _CAP, _BAR = 40, 32, 15
"""The heights of a row, of a key's letter, and of the bar under it for each word."""

_GROUND = Paint(palette.BACKGROUND, palette.OUTLINE)
_FOUND = Paint("#3a3d44", palette.LIGHT)
_SPENT = Paint("#2a2c31", palette.OUTLINE)
_PAINTS = list(
    dict.fromkeys(
        [
            _GROUND,
            _FOUND,
            _SPENT,
            palette.UNUSED,
            *palette.CLASSIC.values(),
            *palette.CONTRAST.values(),
        ]
    )
)
_SHADES = 8
"""A pixel's value is its paint and how much of that paint's ink it has."""

_COLOURS = [
    round(fill + (ink - fill) * shade / (_SHADES - 1))
    for paint in _PAINTS
    for shade in range(_SHADES)
    for fill, ink in zip(*map(ImageColor.getrgb, paint), strict=True)
]

Box = tuple[int, int, int, int]


def draw(game: Playable, theme: Theme, language: Language, *, letters: bool = True) -> bytes:
    """The picture as a PNG. A finished game has no keyboard, and one to share no `letters`."""
    boards, width = game.boards, _BOARD // game.length
    pieces: list[tuple[Image.Image, int, int]] = []
    top = _MARGIN
    for shelf in shelves([_rows(board, game) for board in boards]):
        for column, rows in enumerate(shelf):
            left = _MARGIN + column * (_BOARD + _BETWEEN + _SEAM // 2)
            for line, row in enumerate(rows):
                tiles = row.tiles() if row else [("", None)] * game.length
                pieces += [
                    (
                        _tile(language.upper(letter) * letters, mark, theme, width),
                        left + at * width,
                        top + line * _ROW,
                    )
                    for at, (letter, mark) in enumerate(tiles)
                ]
        top += max(map(len, shelf)) * _ROW + _BETWEEN
    if game.is_open:
        pieces += _keyboard(boards, theme, language, top)
    image = Image.new("L", (_WIDTH, max(y + piece.height for piece, _x, y in pieces) + _MARGIN))
    for piece, x, y in pieces:
        image.paste(piece, (x, y))
    image.putpalette(_COLOURS)
    return as_png(image, effort=1)


def _rows(board: Board, game: Playable) -> list[Row | None]:
    """While play goes on, a solved word takes one row, and the others have an empty one."""
    if not game.is_open:
        return [*board.rows] or [None]
    return [board.rows[-1]] if board.won else [*board.rows, None]


def _keyboard(
    boards: list[Board], theme: Theme, language: Language, top: int
) -> list[tuple[Image.Image, int, int]]:
    known = [{} if board.won else keyboard(board.rows) for board in boards]
    width, pieces = (_WIDTH - 2 * _MARGIN + _SEAM) // max(map(len, language.keyboard)), []
    for keys in language.keyboard:
        left = (_WIDTH + _SEAM - width * len(keys)) // 2
        for at, letter in enumerate(keys):
            marked = tuple([marks.get(letter) for marks in known])
            key = _key(language.upper(letter), marked, theme, width)
            pieces.append((key, left + at * width, top))
        top += key.height + 2 * _SEAM
    return pieces


@lru_cache(maxsize=512)
def _tile(letter: str, mark: Mark | None, theme: Theme, width: int) -> Image.Image:
    tile = Image.new("L", (width - _SEAM, _ROW - _SEAM))
    pen, box = ImageDraw.Draw(tile), (0, 0, tile.width - 1, tile.height - 1)
    if mark is None:
        pen.rounded_rectangle(box, 5, outline=_shade(_GROUND, inked=True), width=2)
        return tile
    paint, middle = _mark(pen, box, mark, theme), tile.height // 2
    if theme is Theme.CONTRAST and mark is Mark.IN_PLACE:
        pen.rectangle((6, box[3] - 4, box[2] - 6, box[3] - 2), _shade(paint, inked=True))
        middle -= 3
    _write(tile, letter, paint, middle)
    return tile


@lru_cache(maxsize=512)
def _key(letter: str, marks: tuple[Mark | None, ...], theme: Theme, width: int) -> Image.Image:
    """A letter that an unsolved word has stands over a bar for each, placed as their boards are."""
    key = Image.new("L", (width - _SEAM, _CAP + _BAR * len(shelves(marks))))
    pen, half = ImageDraw.Draw(key), (key.width - 2) // ACROSS
    is_unused = all(mark is None for mark in marks)
    paint = palette.UNUSED if is_unused else _FOUND if any(marks) else _SPENT
    pen.rounded_rectangle((0, 0, key.width - 1, key.height - 1), 5, _shade(paint))
    _write(key, letter, paint, (_CAP if any(marks) else key.height) // 2)
    for at, mark in enumerate(marks if any(marks) else ()):
        x, y = 2 + at % ACROSS * half, _CAP + at // ACROSS * _BAR
        if mark is not None:
            _mark(pen, (x, y, x + half - 3, y + _BAR - 3), mark, theme)
    return key


def _mark(pen: ImageDraw.ImageDraw, box: Box, mark: Mark, theme: Theme) -> Paint:
    """In the contrast theme, elsewhere is round."""
    paint = (palette.CONTRAST if theme is Theme.CONTRAST else palette.CLASSIC)[mark]
    if theme is Theme.CONTRAST and mark is Mark.ELSEWHERE:
        pen.ellipse(box, _shade(paint))
    else:
        pen.rounded_rectangle(box, (box[3] - box[1]) // 7, _shade(paint))
    return paint


def _write(piece: Image.Image, letter: str, paint: Paint, middle: int) -> None:
    """Blending a paint's first shade with its last gives those between, which smooths the edge."""
    at = (piece.width // 2, middle)
    ImageDraw.Draw(piece).text(at, letter, _shade(paint, inked=True), font(27), "mm")


@cache
def _shade(paint: Paint, *, inked: bool = False) -> int:
    return _PAINTS.index(paint) * _SHADES + inked * (_SHADES - 1)
