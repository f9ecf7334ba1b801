"""Co-op: one board in a channel, on which anyone may guess."""

from bot.services import cards, turns
from bot.services.turns import Turn
from bot.services.visit import Visit, visiting
from engine.board import OVER
from engine.calendar import HOUR
from engine.words import Refusal
from storage.queries import games, matches
from storage.queries.games import Game, Mode
from storage.queries.matches import Match

IDLE = HOUR
JUST_ENDED = 30.0
"""For this many seconds, a guess is taken to be meant for the game that ended, not a new one."""


@visiting
async def open_game(visit: Visit, text: str | None, length: int | None) -> Turn:
    """Find or begin the channel's game, and play the guess if there is one."""
    game = await _channels_game(visit, guessing=text is not None)
    if game and not game.board.is_open:
        warning = f"{OVER} Your guess was not played. Use /coop to start another."
        return await turns.present(visit, Turn(game, warning=warning))
    if not game:
        answer = visit.random_answer(length)
        match = cards.begin(visit, Mode.COOP, answer)
        game = visit.new_game(Mode.COOP, answer, match_id=match.id)
    if length not in (None, game.board.length):
        raise Refusal(
            f"This channel's game has {game.board.length} letters. It must end before one of "
            f"{length} can begin.{'' if text is None else ' Your guess was not played.'}"
        )
    return await turns.present(visit, Turn(game) if text is None else turns.play(visit, game, text))


@visiting
async def guess(visit: Visit, match_id: int, text: str) -> Turn:
    """Play on the board as it now stands."""
    game = await _game(visit, await cards.here(visit, match_id, Mode.COOP))
    return await turns.present(visit, turns.play(visit, game, text))


@visiting
async def view(visit: Visit, match_id: int) -> Turn:
    """The board in the caller's own theme."""
    game = await _game(visit, await cards.here(visit, match_id, Mode.COOP))
    return await turns.present(visit, Turn(game))


@visiting
async def hint(visit: Visit, match_id: int, taken: int) -> Turn:
    """Give everyone the next hint."""
    game = await _game(visit, await cards.here(visit, match_id, Mode.COOP))
    return await turns.present(visit, turns.hint(visit, game, taken))


@visiting
async def end(visit: Visit, match_id: int, *, confirmed: bool) -> Turn:
    """Ask whether to end the game, or end it: for its starter, a moderator, or anyone if idle."""
    match = await cards.here(visit, match_id, Mode.COOP)
    game = await _game(visit, match)
    caller, idle_at = visit.caller, game.played_at + IDLE
    game.board.require_open()
    if not (caller.id == match.host_id or caller.moderator or visit.now >= idle_at):
        raise Refusal(
            "Only its starter or a moderator can end this game. "
            f"If no one plays, anyone can <t:{idle_at:.0f}:R>."
        )
    turn = turns.give_up(visit, game) if confirmed else Turn(game, asking=True)
    return await turns.present(visit, turn)


async def _channels_game(visit: Visit, *, guessing: bool) -> Game | None:
    channel_id = visit.caller.channel_id
    match = await matches.open_coop(visit.db, channel_id)
    if not match and guessing:
        match = await matches.last_coop(visit.db, channel_id)
    if not match:
        return None
    game = await _game(visit, match)
    late = guessing and visit.now - game.played_at < JUST_ENDED
    return game if game.board.is_open or late else None


async def _game(visit: Visit, match: Match) -> Game:
    (game,) = await games.in_match(visit.db, match.id)
    return game
