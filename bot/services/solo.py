"""Play on private boards."""

from bot.services import choosing, turns
from bot.services.choosing import RECENT, Request
from bot.services.turns import Turn
from bot.services.visit import Visit, visiting
from engine.board import OVER, is_quit
from engine.words import Refusal
from storage.queries import games

NOTHING_OPEN = "You have no game to give up. Use /wordle to start one."


@visiting
async def open_game(visit: Visit, request: Request) -> Turn:
    """Open the game that the options ask for, and play the guess if there is one."""
    if request.guess is not None and request == Request(request.guess):
        return await _guess(visit, request.guess)
    try:
        game, unfinished = await choosing.choose(visit, request)
    except Refusal as clash:
        raise Refusal(request.explain(clash)) from None
    try:
        game = choosing.apply_options(visit, game, request)
    except Refusal as clash:
        return await turns.present(visit, Turn(game, warning=request.explain(clash)))
    turn = Turn(game) if request.guess is None else turns.play(visit, game, request.guess)
    turn.unfinished = unfinished
    return await turns.present(visit, turn)


@visiting
async def guess(visit: Visit, text: str) -> Turn:
    """Play in the current game, or else in today's daily."""
    return await _guess(visit, text)


@visiting
async def guess_on(visit: Visit, game_id: int, text: str) -> Turn:
    """Play on a particular board."""
    game = await turns.own_game(visit, game_id)
    return await turns.present(visit, turns.play(visit, game, text))


@visiting
async def show(visit: Visit, game_id: int) -> Turn:
    """Show a particular board as it now stands."""
    return await turns.present(visit, Turn(await turns.own_game(visit, game_id)))


@visiting
async def ask_to_give_up(visit: Visit, game_id: int | None = None) -> Turn:
    """Show a board, by default the current one, with the question."""
    game = await turns.own_game(visit, game_id) if game_id else choosing.current(visit)
    if not game:
        raise Refusal(NOTHING_OPEN)
    turn = Turn(game, asking=True) if game.board.is_open else Turn(game, warning=OVER)
    return await turns.present(visit, turn)


@visiting
async def give_up(visit: Visit, game_id: int) -> Turn:
    """End a game as a loss."""
    return await turns.present(visit, turns.give_up(visit, await turns.own_game(visit, game_id)))


@visiting
async def hint(visit: Visit, game_id: int, taken: int) -> Turn:
    """Give the next hint in a practice game."""
    game = await turns.own_game(visit, game_id)
    return await turns.present(visit, turns.hint(visit, game, taken))


@visiting
async def practise(visit: Visit, length: int) -> Turn:
    """Resume the open practice game, or begin one like the game that just ended."""
    game = await games.open_practice(visit.db, visit.player.id)
    if not game:
        game = choosing.new_practice(visit, length if length in visit.library.lengths else None)
    return await turns.present(visit, Turn(choosing.resume(visit, game)))


async def _guess(visit: Visit, text: str) -> Turn:
    game = choosing.current(visit)
    if game and not game.board.is_open and visit.now - game.played_at >= RECENT:
        game = None
    if not game:
        if is_quit(text):
            raise Refusal(NOTHING_OPEN)
        game, _ = await choosing.daily(visit)
    return await turns.present(visit, turns.play(visit, game, text))
