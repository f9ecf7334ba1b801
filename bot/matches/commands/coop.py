"""/coop, and the buttons of its card and of the private views of it."""

from collections.abc import Awaitable

from discord import app_commands

from bot.core.render.screen import Screen, notice
from bot.interactions.boundary import handler
from bot.interactions.exchange import Exchange
from bot.interactions.options import LANGUAGE_HELP, LENGTH_HELP, Length, choose_language
from bot.interactions.pace import paced
from bot.interactions.routes import Routes
from bot.matches.commands.cards import click
from bot.matches.jobs import card
from bot.matches.service import coop as service
from bot.matches.service.cards import can_edit
from bot.outbox import cards
from bot.outbox.scheduler import attempt
from bot.play.commands.solo import ask_for_guess, show
from bot.play.render.board import board, guess_button
from bot.play.service.views import BoardView
from engine.text import later


@app_commands.command(description=later("One board for the whole channel: anyone can guess"))
@app_commands.describe(
    guess=later("A word to play on it"), length=LENGTH_HELP, language=LANGUAGE_HELP
)
@handler
@choose_language
async def coop(
    x: Exchange, guess: str | None = None, length: Length | None = None, language: str | None = None
) -> None:
    await x.require_play_channel()
    view = await service.open_game(x.caller, guess, length, language)
    if guess is not None and view.game.id != x.interaction.id:
        await _played_elsewhere(x, view)
        return
    await _post_card(x, view.game.id)
    if view.warning:
        await x.reply(board(view, x.kit.pens))


async def play_again(x: Exchange, length: int, language: str = "") -> None:
    await x.require_play_channel()
    await _post_card(x, (await service.open_game(x.caller, None, length, language or None)).game.id)


async def open_form(
    x: Exchange, match_id: int, length: int, language: str = "en", refused: str = ""
) -> None:
    await ask_for_guess(x, "coop-guessed", match_id, length, language, refused)


async def guessed(x: Exchange, match_id: int, word: str) -> None:
    playing = service.guess(x.caller, match_id, word)
    if x.on_public_message:
        await click(x, match_id, _warning_only(playing))
    else:
        await _played_elsewhere(x, await playing)


async def hint(x: Exchange, match_id: int, taken: int) -> None:
    hinting = service.hint(x.caller, match_id, taken)
    await click(x, match_id, _warning_only(hinting) if x.on_public_message else hinting)


async def view(x: Exchange, match_id: int) -> None:
    await click(x, match_id, service.view(x.caller, match_id))


async def ask_to_end(x: Exchange, match_id: int) -> None:
    await click(x, match_id, service.end(x.caller, match_id, confirmed=False))


async def end(x: Exchange, match_id: int) -> None:
    await click(x, match_id, service.end(x.caller, match_id, confirmed=True))


async def _post_card(x: Exchange, match_id: int) -> None:
    advice = later("Everyone can still play on this board with `/coop guess`.")
    await cards.post(x, card(x.kit, match_id), advice)


async def _played_elsewhere(x: Exchange, view: BoardView) -> None:
    """Answer a guess that was not made on the card. If that cannot follow, a new one is posted."""
    match_id = view.game.id
    if not view.warning and await x.may_post() and not await can_edit(x.caller, match_id):
        await _post_card(x, match_id)
        return
    await show(x, view)
    if not (view.warning or view.game.board.is_open) and await x.may_post():
        # No later guess will bring back a card that this last edit finds deleted.
        with paced():
            await attempt("card", lambda: cards.refresh(x.kit, card(x.kit, match_id)))
        if not await can_edit(x.caller, match_id):
            await _post_card(x, match_id)


async def _warning_only(action: Awaitable[BoardView]) -> Screen | None:
    """The card shows a move. Only its player sees why one was refused."""
    view = await action
    retry = [guess_button(view)] if view.game.board.is_open else []
    return notice(view.warning, *retry) if view.warning else None


ROUTES: Routes = {
    "coop-again": play_again,
    "coop-guess": open_form,
    "coop-guessed": guessed,
    "coop-hint": hint,
    "coop-board": view,
    "coop-ask": ask_to_end,
    "coop-give-up": end,
}
