"""What happens without a player's move: games lapse, lobbies expire and races end."""

import asyncio
from contextlib import suppress

from engine.board import LOSS, State
from engine.stats import rank
from engine.words import Refusal
from storage.database import Conflict, Database, Statement
from storage.queries import games, matches
from storage.queries.games import Game, Mode
from storage.queries.matches import Match, Stage

_BATCH = 50


def lapse(game: Game, now: float) -> Game:
    """A game past its deadline is lost, except that an untouched daily is just no longer ranked."""
    if not game.board.is_open or game.deadline is None or now < game.deadline:
        return game
    if game.mode is Mode.DAILY and not game.board.guesses:
        # Marked as never played, so that it stops being the player's current game.
        return game._replace(mode=Mode.ARCHIVE, deadline=None, played_at=0.0)
    return game._replace(board=game.board.stop(State.TIMED_OUT), played_at=game.deadline)


async def lapse_dailies(db: Database, now: float) -> None:
    """Close the dailies that were walked away from."""

    async def close(game: Game) -> None:
        with suppress(Conflict):
            await db.write(*games.save(game, lapse(game, now)))

    while overdue := await games.overdue_dailies(db, now, _BATCH):
        await asyncio.gather(*map(close, overdue))


async def settle(db: Database, match_id: int, now: float) -> Match:
    """Read a match, having ended it if it is due to end. Its version makes that happen once."""
    while True:
        match = await matches.get(db, match_id)
        if not match:
            raise Refusal("That game no longer exists.")
        ending = await _ending(db, match, now) if match.is_live else []
        if not ending:
            return match
        with suppress(Conflict):
            await db.write(*ending)


async def _ending(db: Database, match: Match, now: float) -> list[Statement]:
    overdue = match.deadline is not None and now >= match.deadline
    if match.stage is Stage.LOBBY:
        return [matches.change(match, stage=Stage.CANCELLED)] if overdue else []
    if match.mode is not Mode.RACE:
        return [matches.change(match, stage=Stage.OVER)] if overdue else []

    racers = [racer.player_id for racer in await matches.racers(db, match.id)]
    played = {game.player_id: game for game in await games.in_match(db, match.id)}
    finished = all(racer in played and not played[racer].board.is_open for racer in racers)
    if not (finished or overdue):
        return []
    ending = [matches.change(match, stage=Stage.OVER)]
    for game in played.values():
        if game.board.is_open:
            ending += games.save(game, lapse(game, now))
    for place, racer in rank(racers, key=lambda racer: _race_key(played.get(racer))):
        ending.append(matches.award(match.id, racer, place))
    return ending


def _race_key(game: Game | None) -> tuple[int, float]:
    """Fewest guesses, then time. All who did not solve it share the last place."""
    return (game.board.score, game.played_at) if game and game.board.won else (LOSS, 0.0)
