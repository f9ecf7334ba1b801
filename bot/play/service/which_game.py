"""Which game a bare word is for. Where that is unclear, nothing is played."""

from typing import NamedTuple

from bot.core.service.visit import Visit
from bot.play.service import choosing, moves
from model.games import Game
from storage.queries import games

LIVELY = 10 * 60.0
"""For this long after its last move, a channel's co-op board may be what a word is for."""


class Daily(NamedTuple):
    """Today's puzzle, which may not have been begun."""

    language: str
    puzzle: int


Candidate = Game | Daily


class Unclear(NamedTuple):
    """A word that was not played, and the games that it may be for."""

    word: str
    candidates: list[Candidate]


async def candidates(visit: Visit) -> list[Candidate]:
    """The games that the caller may mean. There is always one, though it may be over."""
    game = choosing.current(visit)
    if game and game.board.is_open and choosing.is_recent(visit, game, LIVELY):
        return [game]
    coop = await _lively_coop(visit)
    if game and choosing.is_recent(visit, game):
        took_part = coop and any(move.player_id == visit.player.id for move in coop.moves)
        if not coop or (game.board.is_open and not took_part):
            return [game]
    found: list[Candidate] = [each for each in (game, coop) if each and each.board.is_open]
    default = Daily(visit.language(), visit.today)
    dailies = {default: None}
    if game and game.mode.rules.ranked:
        dailies[Daily(game.language, visit.today)] = None
    if not found and len(dailies) == 1:
        return [default]
    for daily in dailies:
        begun = await games.on_puzzle(visit.db, visit.player.id, *daily)
        if not begun or (
            moves.up_to_date(visit, begun).board.is_open and not (game and begun.id == game.id)
        ):
            found.append(daily)
    return found or [default]


async def _lively_coop(visit: Visit) -> Game | None:
    game = await games.open_coop(visit.db, visit.caller.channel_id)
    return game if game and choosing.is_recent(visit, game, LIVELY) else None
