"""Which private game a command means: the current one, a daily, a past puzzle or practice."""

from dataclasses import dataclass

from bot.services import privacy, turns
from bot.services.visit import Visit
from engine.calendar import HOUR, deadline
from engine.words import Refusal
from storage.queries import games
from storage.queries.games import Game, Mode

RECENT = HOUR


@dataclass(frozen=True)
class Request:
    """The options of /wordle."""

    guess: str | None = None
    mode: Mode | None = None
    hard: bool | None = None
    length: int | None = None
    puzzle: int | None = None

    def explain(self, clash: object) -> str:
        """Say why the options clash, and what that meant for the guess."""
        return f"{clash} Your guess was not played." if self.guess is not None else str(clash)


def current(visit: Visit) -> Game | None:
    """The current game, unless it is a daily whose day passed without a guess."""
    if not visit.current:
        return None
    game = visit.current = turns.up_to_date(visit, visit.current)
    return game if game.played_at else None


async def choose(visit: Visit, request: Request) -> tuple[Game, Game | None]:
    """The game to open, and yesterday's daily if that is being left unfinished."""
    dated = request.puzzle is not None or request.mode is Mode.DAILY
    daily_length = visit.library.default_length
    if dated and request.mode is Mode.PRACTICE:
        raise Refusal("`puzzle` opens a past daily, so it cannot go with `mode:practice`.")
    if dated and request.length not in (None, daily_length):
        raise Refusal(f"The daily has {daily_length} letters. Other lengths are for practice.")
    if request.puzzle is not None:
        return resume(visit, await _numbered(visit, request.puzzle)), None
    if not dated and (request.mode or request.length is not None):
        return resume(visit, await _practice(visit, request.length)), None
    if not dated:
        game = current(visit)
        if game and game.board.is_open and visit.now - game.played_at < RECENT:
            return game, None
    game, unfinished = await daily(visit, late_first=dated)
    return resume(visit, game), unfinished


def apply_options(visit: Visit, game: Game, request: Request) -> Game:
    """Set hard mode, or refuse what a game under way cannot change."""
    length = game.board.length
    if request.length not in (None, length):
        raise Refusal(
            f"This game has {length} letters. Finish it or give up to play with {request.length}."
        )
    if request.hard in (None, game.board.hard):
        return game
    return turns.change_board(visit, game, game.board.with_hard(bool(request.hard)))


def resume(visit: Visit, game: Game) -> Game:
    """Opening a game that had gone idle makes it recent again."""
    if game.board.is_open and visit.now - game.played_at >= RECENT / 2:
        return visit.save(game, game._replace(played_at=visit.now))
    return game


async def daily(visit: Visit, *, late_first: bool = False) -> tuple[Game, Game | None]:
    """Today's daily, and yesterday's if it is in its hour of grace."""
    today = visit.today
    recent = await games.on_puzzles(visit.db, visit.player.id, today - 1, today)
    found = {game.puzzle: _fresh(visit, game) for game in recent}
    late = found.get(today - 1)
    if late and not (late.mode is Mode.DAILY and late.board.is_open and late.board.guesses):
        late = None
    if late and late_first:
        return late, None
    return await _dated(visit, today, found.get(today)), late


async def _numbered(visit: Visit, puzzle: int) -> Game:
    if not 1 <= puzzle <= visit.today:
        raise Refusal(f"There is no Wordle #{puzzle} yet. Choose from 1 to {visit.today}.")
    found = await games.on_puzzles(visit.db, visit.player.id, puzzle, puzzle)
    return await _dated(visit, puzzle, _fresh(visit, found[0]) if found else None)


def _fresh(visit: Visit, game: Game) -> Game:
    """A game just read, or this visit's own copy of it, which may have changes waiting."""
    if visit.current and visit.current.id == game.id:
        game = visit.current
    return turns.up_to_date(visit, game)


async def _dated(visit: Visit, puzzle: int, game: Game | None) -> Game:
    """The player's game on a puzzle. If untouched, it is ranked when the puzzle is today's."""
    if game and (game.mode is Mode.DAILY or game.board.guesses or not game.board.is_open):
        return game
    installation = visit.caller.installation
    mode, due = Mode.ARCHIVE, None
    if puzzle == visit.today and not await privacy.was_deleted(
        installation, visit.player.id, puzzle
    ):
        mode, due = Mode.DAILY, deadline(puzzle, visit.zone)
    if game:
        return visit.save(game, game._replace(mode=mode, deadline=due, played_at=visit.now))
    answer = await installation.daily_answer(puzzle)
    return visit.new_game(mode, answer, puzzle=puzzle, deadline=due)


async def _practice(visit: Visit, length: int | None) -> Game:
    if length is not None:
        visit.library.for_new_game(length)
    game = await games.open_practice(visit.db, visit.player.id)
    if game and (game.board.guesses or length in (None, game.board.length)):
        return game
    if game:
        visit.writes.append(games.discard(game))
    return new_practice(visit, length)


def new_practice(visit: Visit, length: int | None) -> Game:
    """Begin a game on a random word."""
    return visit.new_game(Mode.PRACTICE, visit.random_answer(length))
