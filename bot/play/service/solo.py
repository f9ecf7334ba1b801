"""Play on private boards."""

from bot.core.service.visit import Caller, Visit, visiting
from bot.play.service import choosing, entering, moves, views, which_game
from bot.play.service.choosing import Request, not_played
from bot.play.service.views import BoardView, showing
from bot.play.service.which_game import Daily, Unclear
from engine.board import Playable, is_quit
from engine.text import _, later
from engine.words import Refusal
from model.events import Round
from model.games import Game, split_key
from model.modes import Mode
from model.players import Theme
from storage.queries import games, players

NOTHING_OPEN = later("You have no game to give up. Use /wordle to start one.")


@showing
async def open_game(visit: Visit, request: Request) -> BoardView:
    """Open the game that the options ask for, and play the guess if there is one."""
    try:
        game, unfinished = await choosing.choose(visit, request)
    except Refusal as clash:
        raise Refusal(not_played(clash, request.guess)) from None
    try:
        game = choosing.apply_options(visit, game, request)
    except Refusal as clash:
        return views.of(visit, game, warning=not_played(clash, request.guess))
    if request.guess is None:
        return views.of(visit, game, unfinished=unfinished)
    view = await moves.play(visit, game, request.guess, may_quit=True)
    view.unfinished = unfinished
    return view


async def play_word(visit: Visit, text: str) -> BoardView | Unclear:
    """Play a word in the one private game that it can be for, or ask which."""
    found = await which_game.find(visit, moves.worth_keeping(text))
    if isinstance(found, Game):
        return await moves.play(visit, found, text, may_quit=True)
    first = found.candidates[0] if isinstance(found, Unclear) else found
    if is_quit(text) and not isinstance(first, Game):
        raise Refusal(_(NOTHING_OPEN))
    if isinstance(found, Round):
        return await moves.play(visit, await entering.enter(visit, found), text)
    if isinstance(found, Daily):
        game, _late = await choosing.daily(visit, found.series)
        return await moves.play(visit, game, text)
    if not found.word:
        raise Refusal(_("That is not a word, so nothing was played."))
    return found


guess = showing(play_word)


@showing
async def guess_on(visit: Visit, game_id: int, text: str, *, may_quit: bool = False) -> BoardView:
    """Play on a particular board."""
    return await moves.play(visit, await moves.own_game(visit, game_id), text, may_quit=may_quit)


@showing
async def show(visit: Visit, game_id: int) -> BoardView:
    """Show a particular board as it now stands."""
    return views.of(visit, await moves.own_game(visit, game_id))


@showing
async def give_up(visit: Visit, game_id: int | None, *, confirmed: bool) -> BoardView:
    """Ask whether to end a game, by default the current one, or end it as a loss."""
    game = await moves.own_game(visit, game_id) if game_id else choosing.current(visit)
    if not game:
        raise Refusal(_(NOTHING_OPEN))
    return moves.give_up(visit, game, confirmed=confirmed)


@showing
async def hint(visit: Visit, game_id: int, taken: int) -> BoardView:
    """Give the next hint in a practice game."""
    return moves.hint(visit, await moves.own_game(visit, game_id), taken)


@showing
async def practise(visit: Visit, length: int, series: str, hard: bool) -> BoardView:
    """Resume the open practice game, or begin one like the game that just ended."""
    series = series or visit.language()
    game = await games.open_practice(visit.db, visit.player.id, series)
    if not game:
        offered = length in visit.shelf[split_key(series)[0]].lengths
        game = choosing.new_practice(visit, series, length if offered else None, hard)
    return views.of(visit, choosing.resume(visit, game))


@showing
async def adopt(visit: Visit, game_id: int, language: str) -> BoardView:
    """Make a language the caller's own, and open a game in it like the one that offered it."""
    old = await moves.own_game(visit, game_id)
    visit.player = visit.player._replace(language=visit.language(language))
    library = visit.shelf[language]
    request = Request(
        mode=Mode.DAILY if old.puzzle else Mode.PRACTICE,
        length=old.board.length if not old.puzzle and old.board.length in library.lengths else None,
        puzzle=old.puzzle if old.mode is Mode.ARCHIVE else None,
        variant=old.variant,
    )
    game, unfinished = await choosing.choose(visit, request)
    if old.board.hard and game.is_untouched:
        game = choosing.apply_options(visit, game, Request(hard=True))
    return views.of(visit, game, unfinished=unfinished, new_language=True)


async def peek(caller: Caller, game_id: int) -> tuple[Playable | None, Theme]:
    """A board that the caller may see, and their theme, with nothing changed."""
    db = caller.installation.db
    player, _member, game, *_server = await players.arrive(db, caller.id, caller.server_id)
    if not (game and game.id == game_id):
        game = await games.get(db, game_id)
    visible = game.board if game and game.player_id in (None, caller.id) else None
    return visible, player.theme if player else Theme.CLASSIC


@visiting
async def theme(visit: Visit) -> Theme:
    """How the caller's boards are drawn."""
    return visit.player.theme
