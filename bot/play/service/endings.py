"""What happens without a player's move: games lapse, lobbies expire and races end."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from bot.core.service import saving
from engine.board import LOSS, State
from engine.calendar import HOUR
from engine.stats import rank
from engine.text import _
from engine.words import Refusal
from model.games import Game
from model.matches import Match, Stage
from model.modes import Mode
from storage.database import Conflict, Database, Statement
from storage.queries import games, matches

ABANDONED = HOUR
"""How long a game of a closed challenge can lie idle."""

_BATCH = 50


class RaceStanding(NamedTuple):
    """How a race stands for one who has finished. Their place is None until it cannot change."""

    running: bool
    place: int | None
    racers: int


def lapse(game: Game, now: float) -> Game:
    """A game past its deadline is lost, except that an untouched daily is just no longer ranked."""
    if not game.board.is_open or game.deadline is None or now < game.deadline:
        return game
    if game.mode.rules.ranked and game.is_untouched:
        return game._replace(mode=Mode.ARCHIVE, deadline=None)
    return _timed_out(game, game.deadline)


async def lapse_dailies(db: Database, now: float) -> None:
    """Close the dailies that were walked away from."""

    async def close(game: Game) -> None:
        with suppress(Conflict):
            await db.write(*saving.statements(game, lapse(game, now), now))

    while overdue := await games.overdue_dailies(db, now, _BATCH):
        await asyncio.gather(*map(close, overdue))


async def settle(db: Database, match_id: int, now: float) -> Match:
    """Read a match, having ended what is due to end. Versions make that happen once."""
    while True:
        match = await matches.get(db, match_id)
        if not match:
            raise Refusal(_("That game no longer exists."))
        if not (ending := await _ending(db, match, now)):
            return match
        with suppress(Conflict):
            await db.write(*ending)


async def next_ending(db: Database, match: Match) -> float | None:
    """When `settle` will next have something to do."""
    if match.is_live:
        return match.deadline
    idle = await _outstanding(db, match)
    return min((game.played_at + ABANDONED for game in idle), default=None)


async def race_standing(db: Database, race: Match, own: Game) -> RaceStanding:
    """A finished racer's place, as soon as no rival can still pass them."""
    racers = await matches.racers(db, race.id)
    if not race.is_live:
        return RaceStanding(False, dict(racers).get(own.player_id or 0), len(racers))
    played = await games.in_match(db, race.id)
    threats = [g for g in played if g.board.is_open and len(g.moves) + 1 < own.board.score]
    settled = own.board.won and not threats and len(played) == len(racers)
    place = 1 + sum(_race_key(game) < _race_key(own) for game in played)
    return RaceStanding(True, place if settled else None, len(racers))


async def _ending(db: Database, match: Match, now: float) -> list[Statement]:
    if not match.is_live:
        idle = await _outstanding(db, match)
        lapsing = ((game, game.played_at + ABANDONED) for game in idle)
        return _time_out(((game, at) for game, at in lapsing if now >= at), now)
    overdue = match.deadline is not None and now >= match.deadline
    if match.stage is Stage.RUNNING and match.mode.rules.shared_word:
        return await _race_ending(db, match, now, overdue)
    stage = Stage.CANCELLED if match.stage is Stage.LOBBY else Stage.OVER
    return matches.change(match, now, stage=stage) if overdue else []


async def _race_ending(db: Database, race: Match, now: float, overdue: bool) -> list[Statement]:
    racers = [racer.player_id for racer in await matches.racers(db, race.id)]
    played = {game.player_id: game for game in await games.in_match(db, race.id)}
    if not (overdue or all(r in played and not played[r].board.is_open for r in racers)):
        return []
    ending = matches.change(race, now, stage=Stage.OVER)
    ending += _time_out(((game, now) for game in played.values() if game.board.is_open), now)
    if any(game.board.won for game in played.values()):
        for place, racer in rank(racers, key=lambda racer: _race_key(played.get(racer))):
            ending.append(matches.award(race.id, racer, place))
    return ending


async def _outstanding(db: Database, match: Match) -> list[Game]:
    return await games.open_in_match(db, match.id) if match.mode is Mode.CHALLENGE else []


def _time_out(idle: Iterable[tuple[Game, float]], now: float) -> list[Statement]:
    return [each for g, at in idle for each in saving.statements(g, _timed_out(g, at), now)]


def _timed_out(game: Game, at: float) -> Game:
    return game._replace(
        board=game.board.stop(State.TIMED_OUT), played_at=min(at, game.deadline or at)
    )


def _race_key(game: Game | None) -> tuple[int, float]:
    """Fewest guesses, then time. All who did not solve it share the last place."""
    return (game.board.score, game.played_at) if game and game.board.won else (LOSS, 0.0)
