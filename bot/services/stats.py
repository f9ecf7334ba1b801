"""A player's record."""

from collections.abc import Mapping
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from bot.services import turns
from bot.services.visit import Visit, visiting
from engine.calendar import puzzle_at
from engine.stats import Streaks, Summary, streaks, summarise
from engine.words import Refusal
from storage.queries import players, results
from storage.queries.players import NO_SERVER, Player, Theme


@dataclass(frozen=True)
class Record:
    """What /stats shows. `races` counts the viewer's wins, losses and ties against this player."""

    name: str
    theme: Theme
    today: int
    scores: Mapping[int, int]
    daily: Summary
    practice: Summary
    streaks: Streaks
    races: tuple[int, int, int] | None


@visiting
async def record(visit: Visit, player_id: int | None = None) -> Record:
    """The caller's record, or that of a public player of this server."""
    player, name, races = visit.player, visit.caller.name, None
    if player_id and player_id != player.id:
        player, name = await _other(visit, player_id)
        races = await results.head_to_head(visit.db, visit.player.id, player.id)
    elif visit.current:
        turns.up_to_date(visit, visit.current)
        await visit.commit()
    today = puzzle_at(visit.now, ZoneInfo(player.timezone)) if player.timezone else visit.today
    history = await results.history(visit.db, player.id)
    return Record(
        name=name,
        theme=visit.player.theme,
        today=today,
        scores=history.dailies,
        daily=summarise((score, False) for score in history.dailies.values()),
        practice=summarise(history.practice),
        streaks=streaks(history.dailies, today, history.excused),
        races=races,
    )


async def _other(visit: Visit, player_id: int) -> tuple[Player, str]:
    server_id = visit.caller.server_id
    if server_id == NO_SERVER:
        raise Refusal("Other players' stats are shown only in a server where they have played.")
    player, member, _, _ = await players.arrive(visit.db, player_id, server_id)
    if not (player and player.public and member and member.played):
        raise Refusal("That player has not played in this server, or keeps their stats private.")
    return player, member.name
