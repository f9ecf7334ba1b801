"""Where everything is in the window, and how it is drawn."""

import pygame
from pygame import Rect, Surface

from bot.core.render import palette
from bot.core.render.palette import Paint
from cli.window.game import DELETE, ENTER, NEW_GAME, Game
from engine.board import MAX_GUESSES
from engine.language import Language
from engine.scoring import Mark, keyboard
from engine.text import _

SIZE = WIDTH, HEIGHT = 540, 690
MESSAGE = Rect(16, 392, WIDTH - 32, 62)
_BOX, _KEY, _WIDE_KEY, _GAP = 56, 45, 72, 6
_KEYS_TOP, _KEYS_HEIGHT = 458, 168


def box(length: int, row: int, column: int) -> Rect:
    """The place of one letter on the board."""
    left = (WIDTH - length * (_BOX + _GAP) + _GAP) // 2
    return Rect(left + column * (_BOX + _GAP), 20 + row * (_BOX + _GAP), _BOX, _BOX)


def lay_out_keys(language: Language) -> dict[str, Rect]:
    """The place of each key that can be clicked."""
    rows = [list(keys) for keys in language.keyboard]
    narrow = min(
        _KEY,
        (WIDTH - 2 * _GAP) // max(map(len, rows)) - _GAP,
        (WIDTH - 2 * (_WIDE_KEY + 2 * _GAP)) // len(rows[-1]) - _GAP,
    )
    rows[-1], pitch = [ENTER, *rows[-1], DELETE], _KEYS_HEIGHT // len(rows)
    places = {NEW_GAME: Rect((WIDTH - 220) // 2, 632, 220, 44)}
    for row, keys in enumerate(rows):
        widths = [narrow if len(key) == 1 else _WIDE_KEY for key in keys]
        left = (WIDTH - sum(widths) - _GAP * (len(keys) - 1)) // 2
        for key, width in zip(keys, widths, strict=True):
            places[key] = Rect(left, _KEYS_TOP + row * pitch, width, pitch - _GAP)
            left += width + _GAP
    return places


class View:
    """Draws games on a surface, in one palette."""

    def __init__(self, surface: Surface, language: Language, contrast: bool) -> None:
        self.keys = lay_out_keys(language)
        self._surface, self._upper = surface, language.upper
        self._paints = palette.CONTRAST if contrast else palette.CLASSIC
        self._fonts = {size: pygame.Font(palette.FONT, size) for size in (13, 16, 20, 32)}
        self._fonts[16].align = pygame.FONT_CENTER

    def draw(self, game: Game) -> None:
        """Redraw everything."""
        self._surface.fill(palette.BACKGROUND)
        self._draw_board(game)
        ink = self._paints[Mark.ELSEWHERE].fill if game.warning else palette.LIGHT
        self._write(game.message, MESSAGE, ink, 16)
        marks = keyboard(game.board.rows)
        for key, place in self.keys.items():
            if key == NEW_GAME:
                if not game.board.is_open:
                    self._tile(_(key), place, self._paints[Mark.IN_PLACE], 20)
            elif key in (ENTER, DELETE):
                self._tile(_(key), place, palette.UNUSED, 13)
            else:
                paint = self._paints[marks[key]] if key in marks else palette.UNUSED
                self._tile(self._upper(key), place, paint, 20)

    def _draw_board(self, game: Game) -> None:
        rows, length = game.board.rows, game.board.length
        for row in range(MAX_GUESSES):
            for column in range(length):
                place = box(length, row, column)
                if row < len(rows):
                    word, marks = rows[row]
                    self._tile(self._upper(word[column]), place, self._paints[marks[column]], 32)
                elif row == len(rows) and column < len(game.typed):
                    self._tile(self._upper(game.typed[column]), place, palette.UNUSED, 32)
                else:
                    pygame.draw.rect(self._surface, palette.OUTLINE, place, 2, border_radius=6)

    def _tile(self, text: str, place: Rect, paint: Paint, size: int) -> None:
        pygame.draw.rect(self._surface, paint.fill, place, border_radius=6)
        self._write(text, place, paint.ink, size)

    def _write(self, text: str, place: Rect, ink: str, size: int) -> None:
        drawn = self._fonts[size].render(
            text, True, ink, wraplength=MESSAGE.width if place is MESSAGE else 0
        )
        self._surface.blit(drawn, drawn.get_rect(center=place.center))
