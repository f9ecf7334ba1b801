"""Where everything is in the window, and how it is drawn."""

import pygame
from pygame import Rect, Surface

from bot.render import palette
from bot.render.palette import Paint
from cli.window.game import DELETE, ENTER, NEW_GAME, Game
from engine.board import MAX_GUESSES
from engine.scoring import Mark, keyboard
from wordlists.library import KEYBOARD

SIZE = WIDTH, HEIGHT = 540, 690
MESSAGE = Rect(16, 392, WIDTH - 32, 62)
_BOX, _KEY, _WIDE_KEY, _KEY_HEIGHT, _GAP = 56, 45, 70, 50, 6


def box(length: int, row: int, column: int) -> Rect:
    """The place of one letter on the board."""
    left = (WIDTH - length * (_BOX + _GAP) + _GAP) // 2
    return Rect(left + column * (_BOX + _GAP), 20 + row * (_BOX + _GAP), _BOX, _BOX)


def _lay_out_keys() -> dict[str, Rect]:
    places = {NEW_GAME: Rect((WIDTH - 170) // 2, 632, 170, 44)}
    for row, keys in enumerate([[*KEYBOARD[0]], [*KEYBOARD[1]], [ENTER, *KEYBOARD[2], DELETE]]):
        widths = [_KEY if len(key) == 1 else _WIDE_KEY for key in keys]
        left = (WIDTH - sum(widths) - _GAP * (len(keys) - 1)) // 2
        for key, width in zip(keys, widths, strict=True):
            places[key] = Rect(left, 458 + row * (_KEY_HEIGHT + _GAP), width, _KEY_HEIGHT)
            left += width + _GAP
    return places


KEYS = _lay_out_keys()


class View:
    """Draws games on a surface, in one palette."""

    def __init__(self, surface: Surface, contrast: bool) -> None:
        self._surface = surface
        self._paints = palette.CONTRAST if contrast else palette.CLASSIC
        self._fonts = {size: pygame.Font(None, 3 * size) for size in (25, 34, 52)}
        self._fonts[25].align = pygame.FONT_CENTER

    def draw(self, game: Game) -> None:
        """Redraw everything."""
        self._surface.fill(palette.BACKGROUND)
        self._draw_board(game)
        ink = self._paints[Mark.ELSEWHERE].fill if game.warning else palette.LIGHT
        self._write(game.message, MESSAGE, ink, 25)
        marks = keyboard(game.board.rows)
        for key, place in KEYS.items():
            if key == NEW_GAME:
                if not game.board.is_open:
                    self._tile(key, place, self._paints[Mark.IN_PLACE], 34)
            elif key in (ENTER, DELETE):
                self._tile(key, place, palette.UNUSED, 25)
            else:
                paint = self._paints[marks[key]] if key in marks else palette.UNUSED
                self._tile(key.upper(), place, paint, 34)

    def _draw_board(self, game: Game) -> None:
        rows, length = game.board.rows, game.board.length
        for row in range(MAX_GUESSES):
            for column in range(length):
                place = box(length, row, column)
                if row < len(rows):
                    word, marks = rows[row]
                    self._tile(word[column].upper(), place, self._paints[marks[column]], 52)
                elif row == len(rows) and column < len(game.typed):
                    self._tile(game.typed[column].upper(), place, palette.UNUSED, 52)
                else:
                    pygame.draw.rect(self._surface, palette.OUTLINE, place, 2, border_radius=6)

    def _tile(self, text: str, place: Rect, paint: Paint, size: int) -> None:
        pygame.draw.rect(self._surface, paint.fill, place, border_radius=6)
        self._write(text, place, paint.ink, size)

    def _write(self, text: str, place: Rect, ink: str, size: int) -> None:
        # Drawn large and scaled down, since the built-in font is spaced badly at small sizes.
        drawn = self._fonts[size].render(text, True, ink, wraplength=3 * MESSAGE.width)
        inked = pygame.transform.smoothscale_by(drawn.subsurface(drawn.get_bounding_rect()), 1 / 3)
        self._surface.blit(inked, inked.get_rect(center=place.center))
