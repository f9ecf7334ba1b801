"""/wordle, /guess, /giveup and /help, and the buttons of a private board."""

from typing import Literal

from discord import app_commands

from bot.commands.options import LENGTH_HELP, Length
from bot.interactions.boundary import guarded
from bot.interactions.context import Interaction, caller_of
from bot.interactions.replies import ask_for_word, reply, update
from bot.interactions.routes import route
from bot.render.board import board
from bot.render.help import help_page
from bot.services import settings, solo
from bot.services.choosing import Request
from bot.services.turns import Turn
from storage.queries.games import Mode


@app_commands.command(description="Play today's Wordle, or carry on with your game")
@app_commands.describe(
    guess="A word to play straight away",
    mode="Today's puzzle, or unlimited practice",
    hard="Hard mode: every revealed clue must be used",
    length=f"{LENGTH_HELP} (practice only)",
    puzzle="The number of a past daily",
)
@guarded
async def wordle(
    interaction: Interaction,
    guess: str | None = None,
    mode: Literal["daily", "practice"] | None = None,
    hard: bool | None = None,
    length: Length | None = None,
    puzzle: app_commands.Range[int, 1] | None = None,
) -> None:
    request = Request(guess, Mode(mode) if mode else None, hard, length, puzzle)
    await show_board(interaction, await solo.open_game(caller_of(interaction), request))


@app_commands.command(description="Play a word in your current game")
@app_commands.describe(word="Your guess")
@guarded
async def guess(interaction: Interaction, word: str) -> None:
    await show_board(interaction, await solo.guess(caller_of(interaction), word))


@app_commands.command(description="Give up your current game and see the word")
@guarded
async def giveup(interaction: Interaction) -> None:
    await show_board(interaction, await solo.ask_to_give_up(caller_of(interaction)))


@app_commands.command(name="help", description="The rules and the commands")
@guarded
async def help_command(interaction: Interaction) -> None:
    theme = (await settings.change(caller_of(interaction))).player.theme
    await reply(interaction, help_page(theme, interaction.client.tiles.pens))


@route("guess")
async def open_modal(interaction: Interaction, game_id: int, length: int) -> None:
    await ask_for_word(interaction, "Wordle", f"Your {length}-letter guess", f"guessed:{game_id}")


@route("guessed")
async def guessed(interaction: Interaction, game_id: int, word: str) -> None:
    await show_board(interaction, await solo.guess_on(caller_of(interaction), game_id, word))


@route("board")
async def show_again(interaction: Interaction, game_id: int) -> None:
    await show_board(interaction, await solo.show(caller_of(interaction), game_id))


@route("ask")
async def ask_to_give_up(interaction: Interaction, game_id: int) -> None:
    await show_board(interaction, await solo.ask_to_give_up(caller_of(interaction), game_id))


@route("give-up")
async def give_up(interaction: Interaction, game_id: int) -> None:
    await show_board(interaction, await solo.give_up(caller_of(interaction), game_id))


@route("hint")
async def hint(interaction: Interaction, game_id: int, taken: int) -> None:
    await show_board(interaction, await solo.hint(caller_of(interaction), game_id, taken))


@route("practice")
async def practise(interaction: Interaction, length: int) -> None:
    turn = await solo.practise(caller_of(interaction), length)
    await reply(interaction, board(turn, interaction.client.tiles.pens))


@route("play")
async def play_daily(interaction: Interaction) -> None:
    turn = await solo.open_game(caller_of(interaction), Request(mode=Mode.DAILY))
    await reply(interaction, board(turn, interaction.client.tiles.pens))


async def show_board(interaction: Interaction, turn: Turn) -> None:
    """Answer with a private board, and have its match's card catch up."""
    if turn.game.match_id:
        interaction.client.cards.refresh(turn.game.match_id)
    await update(interaction, board(turn, interaction.client.tiles.pens))
