"""Co-op: one board in a channel, on which anyone may guess."""

from bot.core.service.visit import Visit
from bot.matches.service import together
from bot.play.service import moves, views
from bot.play.service.choosing import is_recent, not_played
from bot.play.service.views import BoardView, showing
from engine.board import OVER
from engine.calendar import HOUR
from engine.text import _, plural
from engine.words import Refusal, TooSoon, spell
from model.games import Game
from model.matches import Match, Stage
from model.modes import Mode
from storage.queries import games

IDLE = HOUR
JUST_ENDED = 30.0
"""For this many seconds, a guess is taken to be meant for the game that ended, not a new one."""


@showing
async def open_game(
    visit: Visit, text: str | None, length: int | None, language: str | None
) -> BoardView:
    """Find or begin the channel's game, and play the guess if there is one."""
    game = await games.open_coop(visit.db, visit.caller.channel_id)
    if not game and text is not None:
        last = await games.last_coop(visit.db, visit.caller.channel_id)
        if last and last.board.is_open:
            game = last
        elif last and is_recent(visit, last, JUST_ENDED):
            warning = f"{not_played(_(OVER), text)} {_('Use /coop to start another.')}"
            return views.of(visit, last, warning=warning)
    try:
        game = game or _begin(visit, text, length, visit.shared_language(language))
        _require_match(visit, game, length, language)
    except Refusal as clash:
        raise Refusal(not_played(clash, text)) from None
    return views.of(visit, game) if text is None else await moves.play(visit, game, text)


@showing
async def guess(visit: Visit, match_id: int, text: str) -> BoardView:
    """Play on the board as it now stands."""
    return await moves.play(visit, (await _find(visit, match_id))[1], text)


@showing
async def view(visit: Visit, match_id: int) -> BoardView:
    """The board in the caller's own theme."""
    return views.of(visit, (await _find(visit, match_id))[1])


@showing
async def hint(visit: Visit, match_id: int, taken: int) -> BoardView:
    """Give everyone the next hint."""
    return moves.hint(visit, (await _find(visit, match_id))[1], taken)


@showing
async def end(visit: Visit, match_id: int, *, confirmed: bool) -> BoardView:
    """Ask whether to end the game, or end it: for its starter, a moderator, or anyone if idle."""
    match, game = await _find(visit, match_id)
    game.board.require_open()
    if (
        visit.player.id != match.host_id
        and not visit.caller.moderator
        and is_recent(visit, game, IDLE)
    ):
        raise TooSoon(
            _(
                "Only its starter or a moderator can end this game, until no one has played for "
                "an hour."
            ),
            game.played_at + IDLE,
        )
    return moves.give_up(visit, game, confirmed=confirmed)


def _begin(visit: Visit, text: str | None, length: int | None, language: str) -> Game:
    """Begin a game that a first guess fits."""
    if text is not None:
        typed = len(spell(text, visit.shelf[language].language))
        if length not in (None, typed):
            raise Refusal(_("That guess does not have the length that you asked for."))
        length = typed
    answer = visit.random_answer(language, length)
    match = together.begin(visit, Mode.COOP, Stage.RUNNING, language, answer)
    return visit.new_game(Mode.COOP, language, answer, match_id=match.id)


def _require_match(visit: Visit, game: Game, length: int | None, language: str | None) -> None:
    if length not in (None, game.board.length):
        raise Refusal(
            plural(
                "This channel's game has {n} letter. It must end before one of {wanted} can begin.",
                "This channel's game has {n} letters. It must end before one of {wanted} can "
                "begin.",
                game.board.length,
                wanted=length,
            )
        )
    if language not in (None, game.language):
        name = visit.shelf[game.language].language.name
        raise Refusal(
            _(
                "This channel's game is in another language ({language}). It must end first.",
                language=name,
            )
        )


async def _find(visit: Visit, match_id: int) -> tuple[Match, Game]:
    match = await together.here(visit, match_id, Mode.COOP)
    (game,) = await games.in_match(visit.db, match.id)
    return match, game
