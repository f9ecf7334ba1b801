"""A picture of a player's dailies: the distribution of guesses, and a calendar."""

import calendar
import io
from datetime import date, timedelta

from PIL import Image, ImageDraw, ImageFont

from bot.render import palette
from bot.render.palette import Paint
from bot.services.stats import Record
from engine.board import LOSS
from engine.calendar import day_of, puzzle_on
from engine.scoring import Mark
from storage.queries.players import Theme

MONTHS = 3
_WIDTH, _HEIGHT, _MARGIN = 720, 640, 24
_CELL = 30
_UNPLAYED = "#34363c"


def draw(record: Record) -> bytes:
    """The picture as a PNG. Drawing takes milliseconds, so call this off the event loop."""
    paints = palette.CONTRAST if record.theme is Theme.CONTRAST else palette.CLASSIC
    won, lost = paints[Mark.IN_PLACE], paints[Mark.ELSEWHERE]
    image = Image.new("RGB", (_WIDTH, _HEIGHT), palette.BACKGROUND)
    pen = ImageDraw.Draw(image)
    _distribution(pen, record, won, lost)
    month = day_of(record.today).replace(day=1)
    for column in reversed(range(MONTHS)):
        _month(pen, record, month, _MARGIN + column * (7 * _CELL + 22), won, lost)
        month = (month - timedelta(days=1)).replace(day=1)
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()


def _distribution(pen: ImageDraw.ImageDraw, record: Record, won: Paint, lost: Paint) -> None:
    font, scores = ImageFont.load_default(28), record.daily.scores
    pen.text((_MARGIN, 20), "Daily guesses", palette.LIGHT, ImageFont.load_default(32))
    left, most = _MARGIN + 36, max([1, *scores.values()])
    for score in range(1, LOSS + 1):
        top = 32 + 42 * score
        right = left + max(4, (_WIDTH - left - 100) * scores[score] // most)
        fill = (lost if score == LOSS else won).fill if scores[score] else _UNPLAYED
        pen.text((_MARGIN, top + 17), _symbol(score), palette.MUTED, font, "lm")
        pen.rounded_rectangle((left, top, right, top + 34), 5, fill)
        pen.text((right + 12, top + 17), f"{scores[score]:,}", palette.LIGHT, font, "lm")


def _month(
    pen: ImageDraw.ImageDraw, record: Record, month: date, left: int, won: Paint, lost: Paint
) -> None:
    font = ImageFont.load_default(20)
    pen.text((left, 394), f"{month:%B}", palette.LIGHT, ImageFont.load_default(28))
    for week, days in enumerate(calendar.monthcalendar(month.year, month.month)):
        for weekday, day in enumerate(days):
            if not day:
                continue
            puzzle = puzzle_on(month.replace(day=day))
            x, y = left + weekday * _CELL, 438 + week * _CELL
            box = (x, y, x + _CELL - 4, y + _CELL - 4)
            if score := record.scores.get(puzzle):
                fill, ink = lost if score == LOSS else won
                pen.rounded_rectangle(box, 4, fill)
                pen.text((x + 13, y + 13), _symbol(score), ink, font, "mm")
            else:
                fill_past = _UNPLAYED if puzzle <= record.today else None
                pen.rounded_rectangle(box, 4, fill_past, _UNPLAYED)


def _symbol(score: int) -> str:
    return "X" if score == LOSS else str(score)
