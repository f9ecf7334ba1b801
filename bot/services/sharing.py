"""Posting a result, once per channel."""

from bot.services import turns
from bot.services.turns import Turn
from bot.services.visit import Caller, Visit, visiting
from engine.words import Refusal
from storage.database import Conflict
from storage.queries import games


@visiting
async def claim(visit: Visit, game_id: int) -> Turn:
    """Take the one chance to share a game in this channel."""
    game = await turns.own_game(visit, game_id)
    await visit.commit()
    if game.board.is_open:
        raise Refusal("Finish the game first.")
    if await turns.is_racing(visit, game):
        raise Refusal("You can share this once the race is over.")
    try:
        await visit.db.write(games.claim_share(game.id, visit.caller.channel_id))
    except Conflict:
        raise Refusal("You have already shared this game here.") from None
    return Turn(game, visit.player.theme)


async def release(caller: Caller, game_id: int) -> None:
    """Give the chance back, because the post never reached the channel."""
    await caller.installation.db.write(games.release_share(game_id, caller.channel_id))
