"""A player's record."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.account.service import pasted
from bot.account.service.pasted import History
from bot.core.service.catalogue import BOT
from bot.core.service.series import OFFICIAL, PASTED, Series, series_of
from bot.core.service.visit import Visit, visiting
from bot.play.service import choosing
from engine.board import LOSS
from engine.calendar import puzzle_at
from engine.stats import Streaks, Summary, duels, streaks, summarise
from engine.text import _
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
    """What is shown beside the bot's own daily.

    `either` counts days won in that or the official game. `races` is how many were run and won,
    and `head_to_head` the viewer's wins, losses and ties against this player.
    """

    official: Dailies
    either: Streaks
    practice: Summary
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
    """What /stats shows of one game, and the player's others. Titles are those of this server."""

    player_id: int
    name: str
    theme: Theme
    today: int
    daily: Dailies
    others: list[Series]
    extras: Extras | None
    rivalry: Rivalry | None
    events_won: list[str]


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
    languages = await records.languages(db, played_by)
    elsewhere = await records.pasted_games(db, visit.server.id, player.id)
    ours = series_of(_language(visit, asked, player.language, languages))
    own = History(ours, *await records.dailies(db, played_by, ours.key))
    series = _choose(asked, visit.server.game, elsewhere, own, bool(languages))
    history = await pasted.history(
        db, visit.server.id, player.id, series if series.site else OFFICIAL, today, visit.now
    )
    daily, extras = await _dailies(visit, player.id, history, today), None
    rival = player.id != visit.player.id
    if series is ours:
        extras = Extras(
            daily,
            _either(own, history, today),
            summarise(await records.practice(db, played_by, ours.key)),
            await records.races(db, played_by),
            await records.head_to_head(db, visit.player.id, played_by) if rival else None,
        )
        daily = await _dailies(visit, player.id, own, today)
    others = [series_of(key) for key in (*elsewhere, *languages) if key != series.key]
    rivalry = await _rivalry(visit, daily) if rival else None
    won = [event.name for event in await events.won(db, visit.server.id, player.id)]
    return Record(player.id, name, visit.player.theme, today, daily, others, extras, rivalry, won)


def _language(visit: Visit, asked: str, chosen: str | None, played: list[str]) -> str:
    """The one asked for, else the usual one, unless the player has played only in others."""
    if asked not in ("", BOT, *PASTED):
        return asked
    usual = visit.shared_language(chosen)
    return usual if usual in played or not played else visit.shared_language(played[0])


def _choose(
    asked: str, main: str | None, elsewhere: Mapping[str, int], own: History, plays_here: bool
) -> Series:
    """The game asked for, else the main one, unless the player has played only others."""
    if asked:
        return PASTED.get(asked, own.series)
    played = {**elsewhere, **({own.series.key: len(own.scores)} if plays_here else {})}
    usual = main or own.series.key
    return series_of(
        usual if played.get(usual) else max(played, key=played.__getitem__, default=usual)
    )


async def _dailies(visit: Visit, player_id: int, history: History, today: int) -> Dailies:
    series, scores = history.series, history.scores
    average = sum(scores.values()) / len(scores) if scores else None
    won = await seasons.winners(visit.db, visit.server.id, series.key) if scores else []
    return Dailies(
        series,
        scores,
        Summary(Counter(history.grades.values()), average, 0),
        history.streaks(today),
        [medal.season for medal in won if medal.player_id == player_id],
    )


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
