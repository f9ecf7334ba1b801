"""Finished games that may be shown: to their player as a review, or once to a channel."""

from bot.core.service.visit import Caller, Visit, visiting
from bot.play.service import choosing, endings, moves, views
from bot.play.service.views import BoardView
from engine.text import _
from engine.words import Refusal
from model.games import Game
from model.servers import Day
from storage.database import Conflict
from storage.queries import games, rankings


@visiting
async def finished_game(visit: Visit, game_id: int | None = None) -> BoardView:
    """A game whose word the caller may see: by default, the last that they finished."""
    if game_id:
        game = await games.get(visit.db, game_id)
        if not (game and game.mode.rules.shared_board):
            game = await moves.own_game(visit, game_id)
        await visit.commit()
    else:
        choosing.current(visit)
        await visit.commit()
        game = await games.last_finished(visit.db, visit.player.id)
    if not game or game.board.is_open:
        raise Refusal(_("That is for finished games. Finish one first: use /wordle."))
    match = await endings.settle(visit.db, game.match_id, visit.now) if game.match_id else None
    if match and match.is_live and game.mode.rules.shared_word:
        raise Refusal(_("Others are still racing on this word. Try again when the race is over."))
    return views.of(visit, game, match=match)


@visiting
async def server_average(visit: Visit, game: Game) -> float | None:
    """The mean score on a game's puzzle in the caller's server, if several have finished it."""
    if not (game.puzzle and visit.in_server):
        return None
    scores = await rankings.tally(visit.db, Day(visit.server.id, game.language, game.puzzle))
    return sum(scores.elements()) / scores.total() if scores.total() > 1 else None


async def claim(caller: Caller, game_id: int, *, review: bool) -> None:
    """Take the one chance to share a game, or its review, in this channel."""
    try:
        await caller.installation.db.write(games.claim_share(game_id, caller.channel_id, review))
    except Conflict:
        raise Refusal(_("You have already shared this game here.")) from None


async def release(caller: Caller, game_id: int, *, review: bool) -> None:
    """Give the chance back, because the post never reached the channel."""
    await caller.installation.db.write(games.release_share(game_id, caller.channel_id, review))
