"""A season's podium."""

from collections.abc import Sequence

from bot.core.render import phrases
from bot.core.render.screen import Screen, panel, play_button
from engine.calendar import day_of
from engine.text import _, voice
from model.rankings import OFFICIAL, Medal
from wordlists import languages

MAX_LINES = 20
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def announcement(language: str, medals: Sequence[Medal]) -> Screen:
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
    title = _("Season results · {month}", month=month_name(medals[0].season))
    buttons = [] if language == OFFICIAL else [play_button(language)]
    return panel(" · ".join([title, *game_name(language)]), lines, buttons)


def month_name(season: int) -> str:
    """A season's month and year."""
    return voice().month(day_of(season), year=True)


def medallist(medal: Medal) -> str:
    """A winner's name, unless they are no longer listed."""
    return phrases.escape(medal.name or _("someone"))


def game_name(language: str) -> list[str]:
    """What a title adds for anything but the English daily."""
    if language == OFFICIAL:
        return [_("Official game")]
    return [] if language == languages.ENGLISH else [languages.load(language).name]
