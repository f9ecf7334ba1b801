"""Which private game /wordle opens: the current one, a daily, a past puzzle or practice."""

from dataclasses import dataclass
from secrets import SystemRandom
from typing import Any, Self

from bot.core.service import tombstones
from bot.core.service.visit import Visit
from bot.play.service import moves
from engine.board import Board
from engine.calendar import HOUR, deadline
from engine.text import _, plural
from engine.variants import Variant
from engine.words import Refusal
from model.games import Game, join_key, split_key
from model.modes import Mode
from storage.queries import games, privacy

RECENT = HOUR


@dataclass(frozen=True)
class Request:
    """The options of /wordle."""

    guess: str | None = None
    mode: Mode | None = None
    hard: bool | None = None
    length: int | None = None
    puzzle: int | None = None
    language: str | None = None
    variant: Variant | None = None

    @classmethod
    def of(cls, series: str, **options: Any) -> Self:
        """One for the language and variant of a key, if a button has any."""
        language, variant = split_key(series)
        return cls(language=language or None, variant=variant, **options)


def not_played(reason: object, guess: str | None) -> str:
    """Say why something was refused, and what that meant for a guess that came with it."""
    return str(reason) if guess is None else f"{reason} {_('Your guess was not played.')}"


def current(visit: Visit) -> Game | None:
    """The current game, unless it is a past puzzle that was only looked at, some time ago."""
    game = visit.current and moves.up_to_date(visit, visit.current)
    if game and game.puzzle and game.is_untouched and not is_recent(visit, game):
        return game if game.mode.rules.ranked and game.puzzle == visit.today else None
    return game


def is_recent(visit: Visit, game: Game, within: float = RECENT) -> bool:
    """Whether a game was played, or ended, a short while ago."""
    return abs(visit.now - game.played_at) < within


async def choose(visit: Visit, request: Request) -> tuple[Game, Game | None]:
    """The game to open, and yesterday's daily if that is being left unfinished."""
    dated = request.puzzle is not None or request.mode is Mode.DAILY
    language = visit.language(request.language)
    series, length = join_key(language, request.variant), visit.shelf[language].default_length
    is_adversary = request.variant is Variant.ADVERSARIAL
    if dated and is_adversary:
        raise Refusal(_("The adversary is for practice only, and has no daily."))
    if dated and request.mode is Mode.PRACTICE:
        raise Refusal(_("`puzzle` opens a past daily, so it cannot go with `mode:practice`."))
    if dated and request.length not in (None, length):
        raise Refusal(
            plural(
                "The daily has {n} letter. Other lengths are for practice.",
                "The daily has {n} letters. Other lengths are for practice.",
                length,
            )
        )
    if request.puzzle is not None:
        return resume(visit, await _numbered(visit, series, request.puzzle)), None
    if not dated and (request.mode or request.length is not None or is_adversary):
        return resume(visit, await _practice(visit, series, request.length)), None
    game = None if dated else current(visit)
    if (
        game
        and game.board.is_open
        and is_recent(visit, game)
        and request.language in (None, game.language)
        and request.variant in (None, game.variant)
    ):
        return game, None
    game, unfinished = await daily(visit, series, late_first=dated)
    return resume(visit, game), unfinished


def apply_options(visit: Visit, game: Game, request: Request) -> Game:
    """Set hard mode, or refuse what a game under way cannot change."""
    if request.length not in (None, game.board.length):
        raise Refusal(
            plural(
                "This game has {n} letter. Finish it or give up to play with {wanted}.",
                "This game has {n} letters. Finish it or give up to play with {wanted}.",
                game.board.length,
                wanted=request.length,
            )
        )
    if request.hard in (None, game.board.hard):
        return game
    return moves.change_board(visit, game, game.board.with_hard(bool(request.hard)))


def resume(visit: Visit, game: Game) -> Game:
    """Opening a game that had gone idle makes it recent again."""
    if game.board.is_open and not is_recent(visit, game, RECENT / 2):
        return visit.save(game, game._replace(played_at=visit.now))
    return game


async def daily(visit: Visit, series: str, *, late_first: bool = False) -> tuple[Game, Game | None]:
    """Today's daily, and yesterday's if it is in its hour of grace."""
    today, me = visit.today, visit.player.id
    recent = [] if visit.is_newcomer else await games.on_puzzles(visit.db, me, today - 1, today)
    found = {g.puzzle: moves.up_to_date(visit, g) for g in recent if g.series == series}
    late = found.get(today - 1)
    if late and not (late.mode.rules.ranked and late.board.is_open and late.board.guesses):
        late = None
    if late and late_first:
        return late, None
    return await _dated(visit, series, today, found.get(today)), late


def new_practice(visit: Visit, series: str, length: int | None, hard: bool) -> Game:
    """Begin a game on a random word. Hard practice stays hard."""
    language, variant = split_key(series)
    if variant:
        board = variant.deal(visit.shelf[language].for_new_game(length).answers, SystemRandom())
        return visit.new_game(Mode.PRACTICE, series, board.answer)
    answer = visit.random_answer(language, length)
    last = visit.current
    hard = (
        hard or visit.player.hard or bool(last and last.mode is Mode.PRACTICE and last.board.hard)
    )
    return visit.new_game(Mode.PRACTICE, series, answer, board=Board(answer, hard))


async def _numbered(visit: Visit, series: str, puzzle: int) -> Game:
    if not 1 <= puzzle <= visit.today:
        raise Refusal(
            _(
                "There is no Wordle #{puzzle} yet. Choose from 1 to {today}.",
                puzzle=puzzle,
                today=visit.today,
            )
        )
    game = await games.on_puzzle(visit.db, visit.player.id, series, puzzle)
    return await _dated(visit, series, puzzle, game and moves.up_to_date(visit, game))


async def _dated(visit: Visit, series: str, puzzle: int, game: Game | None) -> Game:
    """The player's game on a puzzle. If untouched, it is ranked when the puzzle is today's."""
    if game and (game.mode.rules.ranked or not game.is_untouched):
        return game
    tombstone = tombstones.daily(visit.installation.secret, visit.player.id, series, puzzle)
    mode, due = Mode.ARCHIVE, None
    if puzzle == visit.today and not await privacy.buried(visit.db, tombstone):
        mode, due = Mode.DAILY, deadline(puzzle, visit.zone)
    if game:
        return visit.save(game, game._replace(mode=mode, deadline=due, played_at=visit.now))
    answer = await visit.installation.daily_answer(series, puzzle)
    return visit.new_game(mode, series, answer, puzzle=puzzle, deadline=due)


async def _practice(visit: Visit, series: str, length: int | None) -> Game:
    if length is not None:
        visit.shelf[split_key(series)[0]].for_new_game(length)
    game = await games.open_practice(visit.db, visit.player.id, series)
    if game and (game.board.guesses or length in (None, game.board.length)):
        return game
    if game:
        visit.writes.append(games.discard(game))
    return new_practice(visit, series, length, bool(game and game.board.hard))
