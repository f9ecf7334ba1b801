"""A picture of a player's dailies: the distribution of guesses, and a calendar."""

import calendar
from datetime import date

from PIL import Image, ImageDraw

from bot.account.service.stats import Record
from bot.core.render import palette
from bot.core.render.canvas import as_png, font
from bot.core.render.palette import Paint
from engine.board import LOSS
from engine.calendar import day_of, puzzle_on
from engine.scoring import Mark
from engine.text import _, number, voice
from model.players import Theme
from model.rankings import month_of

MONTHS = 3
_WIDTH, _HEIGHT, _MARGIN = 720, 720, 24
_CELL = 30
_UNPLAYED = "#34363c"
_SYMBOL_SIZES = {1: 20, 2: 16}
"""By length. A time does not fit in a day's square."""


def draw(record: Record) -> bytes:
    """The picture as a PNG. Drawing takes milliseconds, so call this off the event loop."""
    paints = palette.CONTRAST if record.theme is Theme.CONTRAST else palette.CLASSIC
    won, lost = paints[Mark.IN_PLACE], paints[Mark.ELSEWHERE]
    image = Image.new("RGB", (_WIDTH, _HEIGHT), palette.BACKGROUND)
    pen = ImageDraw.Draw(image)
    _distribution(pen, record, won, lost)
    first = min(record.today, *record.daily.scores)
    months = [month_of(record.today, back) for back in reversed(range(MONTHS))]
    for column, month in enumerate(month for month in months if month[-1] >= first):
        _month(pen, record, day_of(month.start), _MARGIN + column * (7 * _CELL + 22), won, lost)
    _key(pen, won, lost if record.daily.series.measure.loss else None)
    return as_png(image)


def _distribution(pen: ImageDraw.ImageDraw, record: Record, won: Paint, lost: Paint) -> None:
    measure, grades = record.daily.series.measure, record.daily.summary.scores
    bands = measure.bands()
    pen.text((_MARGIN, 20), _(measure.unit), palette.LIGHT, font(26))
    left = _MARGIN + 16 + int(max(map(font(26).getlength, bands.values())))
    most, step = max([1, *grades.values()]), 294 // len(bands)
    for place, (points, band) in enumerate(bands.items()):
        top, count = 74 + step * place, grades[LOSS - points]
        right, middle = left + max(4, (_WIDTH - left - 100) * count // most), top + step // 2 - 4
        fill = (won if points else lost).fill if count else _UNPLAYED
        pen.text((_MARGIN, middle), band, palette.MUTED, font(26), "lm")
        pen.rounded_rectangle((left, top, right, top + step - 8), 5, fill)
        pen.text((right + 12, middle), number(count), palette.LIGHT, font(26), "lm")


def _month(
    pen: ImageDraw.ImageDraw, record: Record, month: date, left: int, won: Paint, lost: Paint
) -> None:
    measure = record.daily.series.measure
    pen.text((left, 388), voice().month(month), palette.LIGHT, font(26))
    for weekday, initial in enumerate(voice().weekdays()):
        pen.text((left + weekday * _CELL + 13, 442), initial.upper(), palette.MUTED, font(20), "mm")
    for week, days in enumerate(calendar.monthcalendar(month.year, month.month)):
        for weekday, day in enumerate(days):
            if not day:
                continue
            puzzle = puzzle_on(month.replace(day=day))
            x, y = left + weekday * _CELL, 462 + week * _CELL
            box = (x, y, x + _CELL - 4, y + _CELL - 4)
            if (score := record.daily.scores.get(puzzle)) is not None:
                fill, ink = lost if score == measure.loss else won
                symbol = "X" if score == measure.loss else measure.figure(score)
                pen.rounded_rectangle(box, 4, fill)
                if size := _SYMBOL_SIZES.get(len(symbol)):
                    pen.text((x + 13, y + 13), symbol, ink, font(size), "mm")
            else:
                fill_past = _UNPLAYED if puzzle <= record.today else None
                pen.rounded_rectangle(box, 4, fill_past, _UNPLAYED)


def _key(pen: ImageDraw.ImageDraw, won: Paint, lost: Paint | None) -> None:
    left: float = _MARGIN
    for fill, meaning in (
        (won.fill, _("Won")),
        *([(lost.fill, _("Lost"))] if lost else []),
        (_UNPLAYED, _("Not played")),
    ):
        pen.rounded_rectangle((left, 666, left + 26, 692), 4, fill)
        pen.text((left + 36, 679), meaning, palette.MUTED, font(20), "lm")
        left += 66 + font(20).getlength(meaning)
