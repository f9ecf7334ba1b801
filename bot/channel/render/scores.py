"""A day's scores, as its card lists them, and its recap where there is no card."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby

from bot.channel.service.today import LARGE, Scores
from bot.core.render import phrases
from bot.core.service.series import Series, series_of
from engine.board import revealing
from engine.text import _, number, plural
from model.rankings import Ranking, Standing

_ROOM = 2400
"""Of a message's 6,000 characters, which a recap may share with two podiums."""

_BEST_SCORES = 3
_BAR = 10


def listed(scores: Scores, tags: Mapping[int, str] = {}) -> tuple[list[str], list[str]]:
    """A line for each score with those who got it, and one for each other game of the day.

    Names are cut shorter if they would not all fit. `tags` follow some players' names.
    """
    shown = named(scores)
    for most in (32, 16, 8, 4):
        own = _by_score(scores.series, shown, most, tags, crown=True)
        others = [
            _in_a_line(series_of(key), each, min(most, 24)) for key, each in scores.beside.items()
        ]
        if len("\n".join(own + others)) <= _ROOM:
            break
    if scores.tally.total() >= LARGE:
        unnamed = scores.tally[int(shown[0].value)] - len(shown) if shown else 0
        own = [" ".join([*own, *phrases.and_more(unnamed)])] if unnamed > 0 else own
        own += ["", *_spread(scores)] if own else _spread(scores)
    return own, [""] * bool(others and scores.tally.total() >= LARGE) + others


def named(scores: Scores) -> Sequence[Standing]:
    """Everyone or, in a large group, the best few scores for which all can be named."""
    lines = scores.finished.lines
    if scores.tally.total() < LARGE:
        return lines
    won = [each for each in lines if scores.series.measure.points(int(each.value))]
    counts = Counter(int(each.value) for each in won)
    whole = [score for score in counts if counts[score] == scores.tally[score]][:_BEST_SCORES]
    return [each for each in won if each.value in whole] or won[: len(lines) // 2]


def _spread(scores: Scores) -> list[str]:
    measure, earned = scores.series.measure, Counter[int]()
    for score, players in scores.tally.items():
        earned[measure.points(score)] += players
    bands = {
        points: band for points, band in measure.bands(in_words=True).items() if earned[points]
    }
    width, most = max(map(len, bands.values())), max(earned.values())
    return [
        f"`{band:>{width}}` {'▇' * max(_BAR * earned[points] // most, 1)} {number(earned[points])}"
        for points, band in bands.items()
    ]


def _by_score(
    series: Series, shown: Sequence[Standing], most: int, tags: Mapping[int, str], *, crown: bool
) -> list[str]:
    lines: list[str] = []
    for score, level in groupby(shown, key=lambda standing: int(standing.value)):
        best = "👑 " if crown and not lines and series.measure.points(score) else ""
        names = [phrases.clip(each.name, most) + tags.get(each.player_id, "") for each in level]
        lines.append(f"**{series.measure.show(score)}** {best}{', '.join(names)}")
    return lines


def _in_a_line(series: Series, ranking: Ranking, most: int) -> str:
    scores = _by_score(series, ranking.lines, most, {}, crown=False) + phrases.rest_of(ranking)
    return _("{game}: {scores}", game=series.label, scores=" · ".join(scores))


def closing(scores: Scores, streak: int) -> list[str]:
    """The group's streak, and the word behind a spoiler for those who play past puzzles."""
    days = plural("Group streak: **{n} day**", "Group streak: **{n} days**", streak)
    words = revealing([f"||{word}||" for word in scores.words])
    return [f"🔥 {days}"] * bool(streak) + [words] * bool(scores.words)


def title(scores: Scores, players: int) -> str:
    """The puzzle, and how many have played it."""
    counted = [phrases.players(players)] if players else []
    return " · ".join([scores.series.title(scores.day.puzzle), *counted])
