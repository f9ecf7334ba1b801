"""A player's record."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.account.service import pasted
from bot.account.service.pasted import History
from bot.core.service import meant
from bot.core.service.series import BOT, OFFICIAL, Series, series_of
from bot.core.service.visit import Visit, visiting
from bot.play.service import choosing
from engine.board import LOSS
from engine.calendar import puzzle_at
from engine.stats import Streaks, Summary, duels, streaks, summarise
from engine.text import _
from engine.variants import Variant
from engine.words import Refusal
from model.players import Player, Theme
from storage.queries import events, players, rankings, records, seasons

_NO_ONE = 0
"""Stands in for one who has only pasted results here, so their games elsewhere stay private."""


class Dailies(NamedTuple):
    """A player's days in one series. The summary counts them by grade, but averages the scores."""

    series: Series
    scores: Mapping[int, int]
    summary: Summary
    streaks: Streaks
    titles: list[int]


class Extras(NamedTuple):
    """What is shown beside the bot's ordinary daily.

    `either` counts days won in that or the official game. `races` is how many were run and won,
    and `head_to_head` the viewer's wins, losses and ties against this player.
    """

    official: Dailies
    either: Streaks
    races: tuple[int, int]
    head_to_head: tuple[int, int, int] | None


class Rivalry(NamedTuple):
    """The viewer against another player, on the puzzles that both have played."""

    better: int
    worse: int
    level: int
    own_average: float = 0.0
    their_average: float = 0.0

    @property
    def played(self) -> int:
        return self.better + self.worse + self.level


@dataclass(frozen=True)
class Record:
    """What /stats shows of one game, and the player's others. Titles are those of this server.

    `adversary` is their best against it.
    """

    player_id: int
    name: str
    theme: Theme
    today: int
    daily: Dailies
    practice: Summary
    others: list[Series]
    extras: Extras | None
    rivalry: Rivalry | None
    events_won: list[str]
    adversary: int | None


@visiting
async def record(visit: Visit, player_id: int, asked: str) -> Record:
    """The caller's record, or that of a public player of this server, in a series or by default."""
    db, player, name = visit.db, visit.player, visit.caller.name
    played_by = player.id
    if player_id != player.id:
        player, name, is_member = await _other(visit, player_id)
        played_by = player.id if is_member else _NO_ONE
    else:
        choosing.current(visit)
        await visit.commit()
    today = puzzle_at(visit.now, ZoneInfo(player.timezone)) if player.timezone else visit.today
    here = {
        series_of(key): dailies
        for key, dailies in (await records.played(db, played_by)).items()
        if series_of(key).variant is not Variant.ADVERSARIAL
    }
    pastes = await records.pasted_games(db, visit.server.id, player.id)
    elsewhere = {series_of(key): results for key, results in pastes.items()}
    series = _choose(visit, asked, await meant.language(visit, player), elsewhere, here)
    if series.site:
        history = await pasted.history(db, visit.server.id, player.id, series, today, visit.now)
    else:
        history = History(series, *await records.dailies(db, played_by, series.key))
    daily, extras = await _dailies(visit, player.id, history, today), None
    rival = player.id != visit.player.id
    if series.id == BOT:
        official = await pasted.history(db, visit.server.id, player.id, OFFICIAL, today, visit.now)
        extras = Extras(
            await _dailies(visit, player.id, official, today),
            _either(history, official, today),
            await records.races(db, played_by),
            await records.head_to_head(db, visit.player.id, played_by) if rival else None,
        )
    return Record(
        player_id=player.id,
        name=name,
        theme=visit.player.theme,
        today=today,
        daily=daily,
        practice=await _practice(visit, played_by, series),
        others=[other for other in (*elsewhere, *here) if other.key != series.key],
        extras=extras,
        rivalry=await _rivalry(visit, daily) if rival else None,
        events_won=[event.name for event in await events.won(db, visit.server.id, player.id)],
        adversary=await records.best_against_adversary(db, played_by),
    )


def _choose(
    visit: Visit,
    asked: str,
    language: str,
    elsewhere: Mapping[Series, int],
    here: Mapping[Series, int],
) -> Series:
    """The game asked for, else the main one, unless the player has played only others."""
    played = {**elsewhere, **{s: count for s, count in here.items() if s.language == language}}
    series = visit.series(asked, language)
    return (
        series
        if asked or played.get(series)
        else max(played, key=played.__getitem__, default=series)
    )


async def _dailies(visit: Visit, player_id: int, history: History, today: int) -> Dailies:
    series, scores = history.series, history.scores
    won = await seasons.winners(visit.db, visit.server.id, series.key) if scores else []
    return Dailies(
        series,
        scores,
        _by_grade(series, scores),
        history.streaks(today),
        [medal.season for medal in won if medal.player_id == player_id],
    )


async def _practice(visit: Visit, player_id: int, series: Series) -> Summary:
    games = await records.practice(visit.db, player_id, series.key) if series.language else []
    if series.variant:
        return _by_grade(series, {number: score for number, (score, _hinted) in enumerate(games)})
    return summarise(games)


def _by_grade(series: Series, scores: Mapping[int, int]) -> Summary:
    average = fmean(scores.values()) if scores else None
    return Summary(Counter(series.measure.grades(scores).values()), average, 0)


async def _rivalry(visit: Visit, theirs: Dailies) -> Rivalry:
    db, me, series = visit.db, visit.player.id, theirs.series
    if series.site:
        own = await records.pasted(db, visit.server.id, me, series.key)
    else:
        own = (await records.dailies(db, me, series.key)).scores
    outcomes, both = duels(own, theirs.scores), own.keys() & theirs.scores.keys()
    averages = [fmean(each[day] for day in both) for each in (own, theirs.scores) if both]
    return Rivalry(outcomes.count(1), outcomes.count(-1), outcomes.count(0), *averages)


def _either(one: History, other: History, today: int) -> Streaks:
    ours, theirs = one.scores, other.scores
    best = {day: min(ours.get(day, LOSS), theirs.get(day, LOSS)) for day in (*ours, *theirs)}
    if best.get(today) == LOSS and not (today in ours and today in theirs):
        del best[today]  # The other game can still save the day.
    return streaks(best, today, {*one.excused, *other.excused})


async def _other(visit: Visit, player_id: int) -> tuple[Player, str, bool]:
    if not visit.in_server:
        raise Refusal(_("Other players' stats are shown only in a server where they have played."))
    found = await players.arrive(visit.db, player_id, visit.server.id)
    player = found.player or Player(player_id)
    member = found.member
    name = member.name if member else await players.entered_as(visit.db, visit.server.id, player_id)
    if not (name and await rankings.is_shown(visit.db, visit.server.id, player_id)):
        raise Refusal(
            _(
                "That player has not played in this server, is not shown here, or keeps their "
                "stats private."
            )
        )
    return player, name, bool(member)
