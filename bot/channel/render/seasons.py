"""A season's podium."""

from collections.abc import Sequence

from bot.core.render import phrases
from bot.core.render.screen import Screen, panel, play_buttons
from bot.core.service.series import Series
from engine.text import _
from model.rankings import Medal

MAX_LINES = 20
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def announcement(series: Series, medals: Sequence[Medal]) -> Screen:
    """The post at a season's end."""
    lines = [
        f"{_MEDALS[medal.place]} {medallist(medal)} · **{phrases.points(medal.points)}**"
        for medal in medals[:MAX_LINES]
    ]
    lines += [
        *phrases.and_more(len(medals) - MAX_LINES),
        "",
        _("A new season has begun, and everyone starts level."),
    ]
    title = _("Season results · {month}", month=phrases.month_name(medals[0].season))
    return panel(phrases.heading(title, series), lines, play_buttons(series))


def medallist(medal: Medal) -> str:
    """A winner's name, unless they are no longer listed."""
    return phrases.escape(medal.name or _("someone"))
