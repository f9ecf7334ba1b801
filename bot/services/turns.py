"""What every mode does with a board: play on it, let it lapse, and present it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.services import endings
from bot.services.visit import Visit
from engine.board import OVER, Board, State
from engine.calendar import moment
from engine.hints import next_hint
from engine.words import Refusal
from storage.queries import games, players
from storage.queries.games import Game, Mode, Move
from storage.queries.matches import Stage
from storage.queries.players import Theme


@dataclass(slots=True)
class Turn:
    """A game as one viewer is to see it. While `racing`, others are still playing its word."""

    game: Game
    theme: Theme = Theme.CLASSIC
    warning: str | None = None
    asking: bool = False
    racing: bool = False
    welcome: bool = False
    next_daily: float | None = None
    next_is_ready: bool = False
    unfinished: Game | None = None
    names: Mapping[int, str] = field(default_factory=dict)


async def own_game(visit: Visit, game_id: int) -> Game:
    """The game of the private board that a button is on."""
    current = visit.current
    game = current if current and current.id == game_id else await games.get(visit.db, game_id)
    if not game:
        raise Refusal("That game no longer exists. Use /wordle to play another.")
    if game.player_id != visit.player.id:
        raise Refusal("That board is someone else's. Use /wordle to play your own.")
    return up_to_date(visit, game)


def up_to_date(visit: Visit, game: Game) -> Game:
    """Apply a deadline that has passed."""
    lapsed = endings.lapse(game, visit.now)
    return game if lapsed is game else visit.save(game, lapsed)


def play(visit: Visit, game: Game, text: str) -> Turn:
    """Play what was typed. A refused guess leaves the same board, with a warning."""
    interaction_id = visit.caller.interaction_id
    if any(move.interaction_id == interaction_id for move in game.moves):
        return Turn(game)
    shared = game.mode is Mode.COOP
    words = visit.library.words(game.board.length).guesses
    try:
        board = game.board.play(text, words) if shared else game.board.enter(text, words)
    except Refusal as refusal:
        return Turn(game, warning=str(refusal))
    moves = game.moves
    if len(board.guesses) > len(moves):
        moves = (*moves, Move(interaction_id, visit.player.id if shared else None))
    return Turn(visit.save(game, game._replace(board=board, moves=moves, played_at=visit.now)))


def change_board(visit: Visit, game: Game, board: Board) -> Game:
    """Store a change that is not a guess."""
    return visit.save(game, game._replace(board=board, played_at=visit.now))


def give_up(visit: Visit, game: Game) -> Turn:
    """End a game as a loss."""
    if not game.board.is_open:
        return Turn(game, warning=OVER)
    return Turn(change_board(visit, game, game.board.stop(State.GAVE_UP)))


def hint(visit: Visit, game: Game, taken: int) -> Turn:
    """Give the next hint, unless it has been given since the button was drawn."""
    if game.mode not in (Mode.PRACTICE, Mode.COOP):
        return Turn(game, warning="Hints are for practice and co-op only.")
    if game.board.is_open and taken != game.hints.taken:
        return Turn(game)
    try:
        hints = next_hint(game.board, game.hints, visit.library.words(game.board.length).answers)
    except Refusal as refusal:
        return Turn(game, warning=str(refusal))
    return Turn(visit.save(game, game._replace(hints=hints, played_at=visit.now)))


async def present(visit: Visit, turn: Turn) -> Turn:
    """Commit, and complete a turn for the player's own eyes. A private game becomes current."""
    game = turn.game
    visit.enrol()
    turn.theme = visit.player.theme
    if game.mode is not Mode.COOP:
        turn.welcome = not visit.player.welcomed
        if turn.welcome or visit.player.current_game != game.id:
            visit.player = visit.player._replace(current_game=game.id, welcomed=True)
    await visit.commit()
    if game.mode is Mode.COOP:
        ids = {move.player_id for move in game.moves if move.player_id}
        turn.names = await players.names(visit.db, visit.caller.server_id, ids)
    elif game.mode is Mode.DAILY and game.puzzle and not game.board.is_open:
        turn.next_daily = moment(game.puzzle + 1, visit.zone)
        turn.next_is_ready = turn.next_daily <= visit.now
    elif not game.board.is_open:
        turn.racing = await is_racing(visit, game)
    return turn


async def is_racing(visit: Visit, game: Game) -> bool:
    """Whether others are still racing on a game's word."""
    if game.mode is not Mode.RACE or not game.match_id:
        return False
    race = await endings.settle(visit.db, game.match_id, visit.now)
    return race.stage is Stage.RUNNING
