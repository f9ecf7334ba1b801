"""A day's scores, as its card and its recap both list them."""

from itertools import groupby

from bot.channel.service.today import Scores
from bot.core.render import phrases
from bot.core.service.series import Series, series_of
from engine.text import _, plural
from model.rankings import Ranking

_ROOM = 3700
"""Of an embed's 4,096 characters."""


def listed(scores: Scores) -> tuple[list[str], list[str]]:
    """A line for each score with those who got it, and one for each other game of the day.

    Names are cut shorter if they would not all fit.
    """
    for most in (32, 16, 8, 4):
        own = _by_score(scores.series, scores.finished, most, crown=True)
        others = [
            _in_a_line(series_of(key), each, min(most, 24)) for key, each in scores.beside.items()
        ]
        if len("\n".join(own + others)) <= _ROOM:
            break
    return own, others


def _by_score(series: Series, ranking: Ranking, most: int, *, crown: bool) -> list[str]:
    lines: list[str] = []
    for score, level in groupby(ranking.lines, key=lambda standing: int(standing.value)):
        best = "👑 " if crown and not lines and series.measure.points(score) else ""
        names = ", ".join(phrases.clip(standing.name, most) for standing in level)
        lines.append(f"**{series.measure.show(score)}** {best}{names}")
    return lines + phrases.rest_of(ranking)


def _in_a_line(series: Series, ranking: Ranking, most: int) -> str:
    scores = " · ".join(_by_score(series, ranking, most, crown=False))
    return _("{game}: {scores}", game=series.label, scores=scores)


def group_streak(days: int) -> str:
    """The group's streak."""
    return "🔥 " + plural("Group streak: **{n} day**", "Group streak: **{n} days**", days)


def title(scores: Scores, players: int) -> str:
    """The puzzle, and how many have played it."""
    counted = [phrases.players(players)] if players else []
    return " · ".join([scores.series.title(scores.day.puzzle), *counted])
