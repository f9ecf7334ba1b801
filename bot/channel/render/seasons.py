"""A season's podium and awards."""

from collections.abc import Sequence
from itertools import groupby

from bot.channel.service.seasons import MAX_SHARING
from bot.core.render import phrases
from bot.core.render.phrases import MEDALS
from bot.core.render.screen import YELLOW, Screen, panel, play_buttons
from bot.core.service.series import series_of
from engine.text import _, number, plural
from locales import using
from model.rankings import Award, Medal, Season


def announcement(season: Season, medals: Sequence[Medal], voice: str) -> Screen:
    """The post at a season's end."""
    series = series_of(season.series)
    with using(voice):
        places = [list(level) for place, level in groupby(medals, lambda m: m.place) if place]
        lines = [
            f"{MEDALS[level[0].place]} {medallists(level)} · **{phrases.points(level[0].points)}**"
            for level in places
        ]
        awards = [
            _award(award, winners)
            for award in Award
            if (winners := [medal for medal in medals if medal.award == award])
        ]
        title = _("Season results · {month}", month=phrases.month_name(season.season))
        return panel(
            phrases.heading(title, series),
            [*lines, "", *awards] if awards else lines,
            play_buttons(series),
            YELLOW,
            footer=_("A new season has begun, and everyone starts level."),
        )


def medallists(medals: Sequence[Medal]) -> str:
    """The names of those who share a medal, but for any who are no longer listed."""
    names = [phrases.clip(medal.name or _("someone"), 24) for medal in medals[:MAX_SHARING]]
    return " ".join([", ".join(names), *phrases.and_more(len(medals) - MAX_SHARING)])


def _award(award: Award, winners: Sequence[Medal]) -> str:
    who, figure = medallists(winners), winners[0].points
    if award is Award.DAYS_ON_TOP:
        return plural(
            "⭐ **Most often best:** {players}, on {n} day",
            "⭐ **Most often best:** {players}, on {n} days",
            figure,
            players=who,
        )
    if award is Award.STREAK:
        return plural(
            "🔥 **Longest streak:** {players}, with {n} win",
            "🔥 **Longest streak:** {players}, with {n} wins",
            figure,
            players=who,
        )
    return _(
        "🚀 **Most improved:** {players}, by {points} points a game",
        players=who,
        points=number(figure / 100, 2),
    )
