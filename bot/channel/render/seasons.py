"""A season's podium."""

from collections.abc import Sequence

from bot.core.render import phrases
from bot.core.render.screen import Screen, panel, play_buttons
from bot.core.service.series import series_of
from engine.text import _
from locales import using
from model.rankings import Medal, Season

MAX_LINES = 20
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def announcement(season: Season, medals: Sequence[Medal], voice: str) -> Screen:
    """The post at a season's end."""
    series = series_of(season.series)
    with using(voice):
        lines = [
            f"{_MEDALS[medal.place]} {medallist(medal)} · **{phrases.points(medal.points)}**"
            for medal in medals[:MAX_LINES]
        ]
        lines += [
            *phrases.and_more(len(medals) - MAX_LINES),
            "",
            _("A new season has begun, and everyone starts level."),
        ]
        title = _("Season results · {month}", month=phrases.month_name(season.season))
        return panel(phrases.heading(title, series), lines, play_buttons(series))


def medallist(medal: Medal) -> str:
    """A winner's name, unless they are no longer listed."""
    return phrases.escape(medal.name or _("someone"))
