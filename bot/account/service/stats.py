"""A player's record."""

from collections.abc import Mapping
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from bot.core.service.series import OFFICIAL
from bot.core.service.visit import Visit, visiting
from bot.play.service import choosing
from engine.board import LOSS
from engine.calendar import puzzle_at
from engine.official import dating
from engine.stats import Streaks, Summary, streaks, summarise
from engine.text import _
from engine.words import Refusal
from model.players import Player, Theme
from storage.queries import claims, players, rankings, records, results, seasons

_NO_ONE = 0
"""Stands in for one who has only official results here, so their games elsewhere stay private."""


@dataclass(frozen=True)
class Record:
    """What /stats shows. Titles and official results are those of this server.

    `either` counts days won in our daily or the official one. `races` is how many were run and
    won, and `head_to_head` the viewer's wins, losses and ties against this player.
    """

    player_id: int
    name: str
    language: str
    theme: Theme
    today: int
    scores: Mapping[int, int]
    daily: Summary
    streaks: Streaks
    practice: Summary
    official: Summary
    official_streaks: Streaks
    either: Streaks
    titles: list[int]
    official_titles: list[int]
    races: tuple[int, int]
    head_to_head: tuple[int, int, int] | None


@visiting
async def record(visit: Visit, player_id: int | None, language: str | None) -> Record:
    """The caller's record, or that of a public player of this server."""
    db, player, name, rivalry = visit.db, visit.player, visit.caller.name, None
    played_by = player.id
    if player_id and player_id != player.id:
        player, name, is_member = await _other(visit, player_id)
        played_by = player.id if is_member else _NO_ONE
        rivalry = await records.head_to_head(db, visit.player.id, played_by)
    else:
        choosing.current(visit)
        await visit.commit()
    language = language or await _played_language(visit, played_by, player.language)
    today = puzzle_at(visit.now, ZoneInfo(player.timezone)) if player.timezone else visit.today
    scores, excused = await records.dailies(db, played_by, language)
    pasted = await results.scores(db, visit.server.id, OFFICIAL.key, player.id)
    awaited = await _awaiting_recap(visit, player.id, today)
    best = {day: min(scores.get(day, LOSS), pasted.get(day, LOSS)) for day in (*scores, *pasted)}
    if best.get(today) == LOSS and not (today in scores and today in pasted):
        del best[today]  # The other game can still save the day.
    return Record(
        player_id=player.id,
        name=name,
        language=language,
        theme=visit.player.theme,
        today=today,
        scores=scores,
        daily=summarise((score, False) for score in scores.values()),
        streaks=streaks(scores, today, excused),
        practice=summarise(await records.practice(db, played_by, language)),
        official=summarise((score, False) for score in pasted.values()),
        official_streaks=streaks(pasted, today, awaited),
        either=streaks(best, today, {*excused, *awaited}),
        titles=await _titles(visit, player.id, language),
        official_titles=await _titles(visit, player.id, OFFICIAL.key) if pasted else [],
        races=await records.races(db, played_by),
        head_to_head=rivalry,
    )


async def _played_language(visit: Visit, player_id: int, chosen: str | None) -> str:
    """The usual language, unless the player has finished games only in others."""
    usual, played = visit.shared_language(chosen), await records.languages(visit.db, player_id)
    return usual if usual in played or not played else visit.shared_language(played[0])


async def _awaiting_recap(visit: Visit, player_id: int, today: int) -> range:
    """The days of one who plays in the Activity whose recaps can still come."""
    oldest = dating.possible(visit.now).start - 1
    last = await claims.last_recap(visit.db, visit.server.id, player_id, oldest)
    return range(0) if last is None else range(last + 1, today)


async def _titles(visit: Visit, player_id: int, series: str) -> list[int]:
    won = await seasons.winners(visit.db, visit.server.id, series)
    return [medal.season for medal in won if medal.player_id == player_id]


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
