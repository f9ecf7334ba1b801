"""Finished games that may be shown: to their player as a review, or once to a channel."""

from collections.abc import Mapping

from bot.core.service.visit import Caller, Visit, visiting
from bot.play.service import choosing, endings, moves, views
from bot.play.service.views import BoardView
from engine.text import _
from engine.words import Refusal
from model.games import Game
from model.servers import Day
from storage.database import Conflict
from storage.queries import games, players, rankings, rounds


class SharedBefore(Exception):
    """Another player has shared a co-op game in this channel."""

    def __init__(self, player_id: int | None, names: Mapping[int, str]) -> None:
        self.player_id, self.names = player_id, names


@visiting
async def finished_game(visit: Visit, game_id: int | None, *, review: bool) -> BoardView:
    """A game that the caller may share or `review`: by default, the last that they finished."""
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
    if review and game.variant:
        raise Refusal(_("This kind of puzzle has no review."))
    match = await endings.settle(visit.db, game.match_id, visit.now) if game.match_id else None
    if match and match.is_live and game.mode.rules.shared_word:
        raise Refusal(_("Others are still racing on this word. Try again when the race is over."))
    view = views.of(visit, game, match=match, names=await views.teammates(visit, game))
    view.round = await rounds.get(visit.db, game.round_id) if game.round_id else None
    if review and view.is_from_pack:
        raise Refusal(_("That word came from an event's own pack, so the game has no review."))
    if review and view.is_secret:
        raise Refusal(_("Others can still play this word. Try again when the round has closed."))
    return view


@visiting
async def server_average(visit: Visit, game: Game) -> float | None:
    """The mean score on a game's puzzle in the caller's server, if several have finished it."""
    if not (game.puzzle and visit.in_server):
        return None
    scores = await rankings.tally(visit.db, Day(visit.server.id, game.series, game.puzzle))
    return sum(scores.elements()) / scores.total() if scores.total() > 1 else None


@visiting
async def claim(visit: Visit, game: Game, *, review: bool) -> None:
    """Take the one chance to share a game, or its review, in this channel."""
    db, me, share = visit.db, visit.player.id, (game.id, visit.caller.channel_id, review)
    teammate = me if game.mode.rules.shared_board else None
    if teammate and visit.is_newcomer:
        visit.claim_player()  # Or there would be no name to tell the next.
    await visit.commit()
    try:
        await db.write(games.claim_share(*share, teammate))
    except Conflict:
        first = await games.sharer(db, *share)
        if not teammate or first == me:
            raise Refusal(_("You have already shared this game here.")) from None
        raise SharedBefore(first, await players.names(db, visit.server.id, [first or 0])) from None


async def release(caller: Caller, game_id: int, *, review: bool) -> None:
    """Give the chance back, because the post never reached the channel."""
    await caller.installation.db.write(games.release_share(game_id, caller.channel_id, review))
