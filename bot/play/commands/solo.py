"""/wordle, /guess, /giveup and /help, and the buttons of a private board."""

from typing import Literal

from discord import app_commands

from bot.interactions.boundary import handler
from bot.interactions.exchange import Exchange, in_time
from bot.interactions.options import LANGUAGE_HELP, Length, choose_language
from bot.interactions.routes import Routes
from bot.play.render import guessing
from bot.play.render.board import board
from bot.play.render.help import help_page
from bot.play.service import dms, solo
from bot.play.service.choosing import Request
from bot.play.service.views import BoardView
from bot.play.service.which_game import Unclear
from engine.text import later
from engine.variants import Variant
from locales import code_of
from model.events import LENGTHS
from model.games import split_key
from model.modes import Mode
from model.players import Theme
from wordlists import languages


@app_commands.command(description=later("Play today's Wordle, or carry on with your game"))
@app_commands.describe(
    guess=later("A word to play straight away"),
    mode=later("Today's puzzle, or unlimited practice"),
    hard=later("Hard mode: every revealed clue must be used"),
    length=later("How many letters, from 4 to 8 (practice only)"),
    puzzle=later("The number of a past daily"),
    language=LANGUAGE_HELP,
    variant=later("Two or four words at once, or a word that dodges your guesses"),
)
@handler
@choose_language
async def wordle(
    x: Exchange,
    guess: str | None = None,
    mode: Literal["daily", "practice"] | None = None,
    hard: bool | None = None,
    length: Length | None = None,
    puzzle: app_commands.Range[int, 1] | None = None,
    language: str | None = None,
    variant: Literal["double", "quad", "adversarial"] | None = None,
) -> None:
    kind = Variant(variant) if variant else None
    request = Request(guess, Mode(mode) if mode else None, hard, length, puzzle, language, kind)
    if guess is not None and request == Request(guess):
        await show(x, await solo.guess(x.caller, guess))
    else:
        await show(x, await solo.open_game(x.caller, request))


@app_commands.command(description=later("Play a word in your current game"))
@app_commands.describe(word=later("Your guess"))
@handler
async def guess(x: Exchange, word: str) -> None:
    await show(x, await solo.guess(x.caller, word))


@app_commands.command(description=later("Give up your current game and see the word"))
@handler
async def giveup(x: Exchange) -> None:
    await show(x, await solo.give_up(x.caller, None, confirmed=False))


@app_commands.command(name="help", description=later("The rules and the commands"))
@handler
async def help_command(x: Exchange) -> None:
    voice = code_of(x.interaction.locale.value)
    await x.reply(help_page(await solo.theme(x.caller), x.kit.pens, voice))


async def open_form(
    x: Exchange, game_id: int, length: int, language: str = "en", refused: str = ""
) -> None:
    await ask_for_guess(x, "typed", game_id, length, language, refused)


async def typed(x: Exchange, game_id: int, word: str) -> None:
    await show(x, await solo.guess_on(x.caller, game_id, word))


async def typed_in_old_form(x: Exchange, game_id: int, word: str) -> None:
    await show(x, await solo.guess_on(x.caller, game_id, word, may_quit=True))


async def pick_daily(x: Exchange, series: str, puzzle: int, word: str) -> None:
    word = languages.load(split_key(series)[0]).lower(word)
    await show(x, await solo.open_game(x.caller, Request.of(series, guess=word, puzzle=puzzle)))


async def own_language(x: Exchange, game_id: int, language: str) -> None:
    await show(x, await solo.adopt(x.caller, game_id, language))


async def show_again(x: Exchange, game_id: int) -> None:
    await show(x, await solo.show(x.caller, game_id))


async def ask_to_give_up(x: Exchange, game_id: int) -> None:
    await show(x, await solo.give_up(x.caller, game_id, confirmed=False))


async def give_up(x: Exchange, game_id: int) -> None:
    await show(x, await solo.give_up(x.caller, game_id, confirmed=True))


async def hint(x: Exchange, game_id: int, taken: int) -> None:
    await show(x, await solo.hint(x.caller, game_id, taken))


async def practise(x: Exchange, length: int, series: str = "", hard: int = 0) -> None:
    await x.reply(board(await solo.practise(x.caller, length, series, bool(hard)), x.kit.pens))


async def play_daily(x: Exchange, series: str = "") -> None:
    view = await solo.open_game(x.caller, Request.of(series, mode=Mode.DAILY))
    await x.reply(board(view, x.kit.pens))


async def show(x: Exchange, outcome: BoardView | Unclear) -> None:
    """Answer in private with a board, or by asking which."""
    if isinstance(outcome, Unclear):
        await x.show(guessing.which_game(outcome))
    elif message_id := x.lasting_dm:
        await x.update(board(outcome, x.kit.pens))
        await dms.note_board(x.caller, x.caller.channel_id, message_id)
    else:
        await x.show(board(outcome, x.kit.pens))


async def ask_for_guess(
    x: Exchange, route: str, game_id: int, length: int, code: str, refused: str
) -> None:
    """Open the form for a guess, with the clues if they come in time."""
    shown, theme = await in_time(solo.peek(x.caller, game_id)) or (None, Theme.CLASSIC)
    length = min(max(length, LENGTHS[0]), LENGTHS[-1])
    await x.ask(
        guessing.form(f"{route}:{game_id}", length, languages.load(code), refused, shown, theme)
    )


ROUTES: Routes = {
    "guess": open_form,
    "typed": typed,
    "guessed": typed_in_old_form,
    "pick-daily": pick_daily,
    "own-language": own_language,
    "board": show_again,
    "ask": ask_to_give_up,
    "give-up": give_up,
    "hint": hint,
    "practice": practise,
    "play": play_daily,
}
