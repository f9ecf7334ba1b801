"""What there is to say of a server's day. A kind of news is a pure function in `choosing.KINDS`."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.channel.service import reviews
from bot.channel.service.news.choosing import choose
from bot.channel.service.news.facts import MAX_NAMED, Facts, Form, Story
from bot.channel.service.today import Scores
from bot.core.service.series import series_of
from engine.stats import streaks
from locales import using
from model.rankings import Standing, Turnout, month_of, week_of
from model.servers import Day
from storage.database import Database, Statement
from storage.queries import days, news, rankings, records
from storage.queries.news import Edition

MAX_PLAYERS = 100
"""Whose histories are read."""

RECORDS_OVER, RARITY_OVER = 365, 90
WEEK_PLACES = 5


class News(NamedTuple):
    """A day's stories, and the standings of any week that has just ended."""

    stories: Sequence[Story] = ()
    week: Sequence[Standing] = ()
    edition: Edition | None = None


async def of(db: Database, scores: Scores, *, lists_scores: bool) -> News:
    """The news as it stands. It is never stored, so it follows late results and who is shown."""
    day = scores.day
    if not (best := (await rankings.by_score(db, day, range(MAX_PLAYERS))).lines):
        return News()
    earlier = await news.turnouts(db, day._replace(puzzle=day.puzzle - 1), RECORDS_OVER)
    facts = Facts(
        puzzle=day.puzzle,
        measure=scores.series.measure,
        tally=scores.tally,
        players=await _forms(db, day, best),
        earlier=earlier,
        season=await _season(db, day, day.puzzle + 1),
        season_before=await _season(db, day, day.puzzle),
        streak=scores.streak,
        streak_before=await days.streak(db, day._replace(puzzle=day.puzzle - 1)),
        lists_scores=lists_scores,
    )
    editions = await news.editions(db, day, RARITY_OVER)
    with using(scores.voice):  # Years of results for each pair of rivals would hold up guesses.
        stories, edition = await asyncio.to_thread(choose, facts, editions)
    return News(stories, await _week(db, day, earlier), edition)


def remember(day: Day, told: News) -> list[Statement]:
    """Note what was found, by which later days are judged."""
    return news.remember(day, told.edition, RARITY_OVER) if told.edition else []


async def _forms(db: Database, day: Day, best: Sequence[Standing]) -> list[Form]:
    before = day._replace(puzzle=day.puzzle - 1)
    earlier = await news.histories(db, before, [each.player_id for each in best])
    marks, forms = await reviews.if_complete(db, day), []
    for player_id, name, score, *_rest in best:
        own = earlier[player_id]
        run = await _run_before(db, day, player_id, own)
        forms.append(Form(player_id, name, int(score), own, run, *marks.get(player_id, ())))
    return forms


async def _run_before(db: Database, day: Day, player_id: int, here: Mapping[int, int]) -> int:
    """A streak of the bot's dailies may have begun elsewhere, or passed over a skipped one."""
    series = series_of(day.series)
    scores, excused = (
        await records.dailies(db, player_id, day.series) if series.language else (here, ())
    )
    earlier = {puzzle: score for puzzle, score in scores.items() if puzzle < day.puzzle}
    return streaks(series.measure.grades(earlier), day.puzzle, excused).current


async def _season(db: Database, day: Day, until: int) -> Sequence[Standing]:
    so_far = range(month_of(day.puzzle).start, until)
    return (await rankings.by_points(db, *day[:2], so_far, range(2))).lines if so_far else ()


async def _week(db: Database, day: Day, earlier: Mapping[int, Turnout]) -> Sequence[Standing]:
    """They go with Sunday's recap or, if no one played then, with the next."""
    week = week_of(day.puzzle + 1, back=1)
    if day.puzzle != week[-1] and max(earlier, default=week[-1]) not in week[:-1]:
        return ()
    if sum(puzzle in week for puzzle in (*earlier, day.puzzle)) < 2:
        return ()
    ranking = await rankings.by_points(db, *day[:2], week, range(WEEK_PLACES + MAX_NAMED))
    first = [each for each in ranking.lines if each.value and each.place <= WEEK_PLACES]
    return first if ranking.total > 1 else ()
