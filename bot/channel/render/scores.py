"""A day's scores, as its card and its recap both list them."""

from itertools import groupby

from bot.channel.service.today import Scores
from bot.core.render import phrases
from bot.core.service.series import Series, series_of
from engine.text import _, plural
from model.rankings import Ranking


def by_score(series: Series, ranking: Ranking, *, crown: bool = True, most: int = 32) -> list[str]:
    """A line for each score, with those who got it."""
    lines: list[str] = []
    for score, level in groupby(ranking.lines, key=lambda standing: int(standing.value)):
        best = "👑 " if crown and not lines and series.points(score) else ""
        names = ", ".join(phrases.clip(standing.name, most) for standing in level)
        lines.append(f"**{series.show(score)}** {best}{names}")
    return lines + phrases.rest_of(ranking)


def beside(scores: Scores) -> list[str]:
    """A line for each other series that has results on the day."""
    return [
        _(
            "{game}: {scores}",
            game=_(series.name),
            scores=" · ".join(by_score(series, ranking, crown=False, most=24)),
        )
        for series, ranking in ((series_of(key), each) for key, each in scores.beside.items())
    ]


def group_streak(days: int) -> str:
    """The group's streak."""
    return "🔥 " + plural("Group streak: **{n} day**", "Group streak: **{n} days**", days)


def title(scores: Scores, players: int) -> str:
    """The puzzle, and how many have played it."""
    counted = [phrases.players(players)] if players else []
    return " · ".join([scores.series.title(scores.day.puzzle), *counted])
