"""What a player does to a board, in every mode."""

from collections.abc import Container

from bot.core.service.visit import Visit
from bot.play.service import endings, views
from bot.play.service.views import BoardView
from engine.board import OVER, Playable, State
from engine.hints import next_hint
from engine.text import _
from engine.words import JOINED, Refusal, tidy
from model.games import Game, Move
from storage.queries import events, games

MAX_KEPT = 16
"""The longest refused word that is offered again."""


async def own_game(visit: Visit, game_id: int) -> Game:
    """The game of the private board that a button is on."""
    current = visit.current
    game = current if current and current.id == game_id else await games.get(visit.db, game_id)
    if not game:
        raise Refusal(_("That game no longer exists. Use /wordle to play another."))
    if game.player_id != visit.player.id:
        raise Refusal(_("That board is someone else's. Use /wordle to play your own."))
    return up_to_date(visit, game)


def up_to_date(visit: Visit, game: Game) -> Game:
    """A game just read, or this visit's own copy of it, with any deadline that has passed."""
    current = visit.current
    is_current = bool(current and current.id == game.id)
    game = current if current and is_current else game
    lapsed = endings.lapse(game, visit.now)
    if lapsed is not game:
        game = visit.save(game, lapsed)
        visit.current = game if is_current else current
    return game


async def play(visit: Visit, game: Game, text: str, *, may_quit: bool = False) -> BoardView:
    """Play what was typed. A refused guess leaves the same board, with a warning."""
    interaction_id, library = visit.caller.interaction_id, visit.shelf[game.language]
    if any(move.interaction_id == interaction_id for move in game.moves):
        return views.of(visit, game)
    enter = game.board.enter if may_quit else game.board.play
    try:
        board = enter(text, await _guesses(visit, game, text), library.language)
    except Refusal as refusal:
        return views.of(visit, game, warning=str(refusal), refused=worth_keeping(text))
    moves = game.moves
    if len(board.guesses) > len(moves):
        author = visit.player.id if game.mode.rules.shared_board else None
        moves = (*moves, Move(interaction_id, author))
    played = game._replace(board=board, moves=moves, played_at=visit.now)
    return views.of(visit, visit.save(game, played))


async def _guesses(visit: Visit, game: Game, text: str) -> Container[str]:
    """The dictionary. An event adds its pack and, at a length that has no dictionary, anything."""
    library = visit.shelf[game.language]
    known = library.words(game.board.length).guesses
    if not game.round_id or (word := library.language.fold(tidy(text))) in known:
        return known
    if known:
        return (
            {word} if word.isalpha() and await events.in_pack(visit.db, game.round_id, word) else ()
        )
    return {word} - visit.shelf.refused(game.language)


def worth_keeping(text: str) -> str:
    """What was typed, if it is enough like a word to be carried on a button."""
    word = tidy(text)
    return word if JOINED.fullmatch(word) and len(word) <= MAX_KEPT else ""


def change_board(visit: Visit, game: Game, board: Playable) -> Game:
    """Store a change that is not a guess."""
    return visit.save(game, game._replace(board=board, played_at=visit.now))


def give_up(visit: Visit, game: Game, *, confirmed: bool) -> BoardView:
    """Ask whether to end a game as a loss, or end it."""
    if not game.board.is_open:
        return views.of(visit, game, warning=_(OVER))
    if not confirmed:
        return views.of(visit, game, asking=True)
    return views.of(visit, change_board(visit, game, game.board.stop(State.GAVE_UP)))


def hint(visit: Visit, game: Game, taken: int) -> BoardView:
    """Give the next hint, unless it has been given since the button was drawn."""
    if game.variant:
        return views.of(visit, game, warning=_("This kind of puzzle has no hints."))
    if not game.mode.rules.hints:
        return views.of(visit, game, warning=_("Hints are for practice and co-op only."))
    if game.board.is_open and taken != game.hints.taken:
        return views.of(visit, game)
    answers = visit.shelf[game.language].words(game.board.length).answers
    try:
        hints = next_hint(game.single, game.hints, answers)
    except Refusal as refusal:
        return views.of(visit, game, warning=str(refusal))
    return views.of(visit, visit.save(game, game._replace(hints=hints, played_at=visit.now)))
