"""/coop, and the buttons of its card and of the private views of it."""

from collections.abc import Awaitable

from discord import app_commands

from bot.commands.cards import click, post_card
from bot.commands.options import LENGTH_HELP, Length
from bot.commands.play import show_board
from bot.interactions.boundary import guarded
from bot.interactions.context import Interaction, caller_of
from bot.interactions.replies import ask_for_word, reply
from bot.interactions.routes import route
from bot.render.board import board
from bot.render.screen import Screen, notice
from bot.services import cards
from bot.services import coop as service
from bot.services.turns import Turn


@app_commands.command(description="One board for the whole channel: anyone can guess")
@app_commands.describe(guess="A word to play on it", length=LENGTH_HELP)
@guarded
async def coop(
    interaction: Interaction, guess: str | None = None, length: Length | None = None
) -> None:
    caller = caller_of(interaction)
    turn = await service.open_game(caller, guess, length)
    begun = turn.game.id == interaction.id
    if guess is None or begun or not (turn.warning or await cards.can_edit(caller, turn.game.id)):
        await post_card(interaction, turn.game.id)
        if turn.warning:
            await reply(interaction, board(turn, interaction.client.tiles.pens))
    else:
        await show_board(interaction, turn)
        if not (turn.warning or turn.game.board.is_open):
            # No later guess will bring back a card that this last edit finds deleted.
            await interaction.client.cards.edited(turn.game.id)
            if not await cards.can_edit(caller, turn.game.id):
                await post_card(interaction, turn.game.id)


@route("coop-again")
async def play_again(interaction: Interaction, length: int) -> None:
    turn = await service.open_game(caller_of(interaction), None, length)
    await post_card(interaction, turn.game.id)


@route("coop-guess")
async def open_modal(interaction: Interaction, match_id: int, length: int) -> None:
    label = f"Your {length}-letter guess"
    await ask_for_word(interaction, "Co-op Wordle", label, f"coop-guessed:{match_id}")


@route("coop-guessed")
async def guessed(interaction: Interaction, match_id: int, word: str) -> None:
    await _move(interaction, match_id, service.guess(caller_of(interaction), match_id, word))


@route("coop-hint")
async def hint(interaction: Interaction, match_id: int, taken: int) -> None:
    await _move(interaction, match_id, service.hint(caller_of(interaction), match_id, taken))


@route("coop-board")
async def view(interaction: Interaction, match_id: int) -> None:
    await _look(interaction, match_id, service.view(caller_of(interaction), match_id))


@route("coop-ask")
async def ask_to_end(interaction: Interaction, match_id: int) -> None:
    asking = service.end(caller_of(interaction), match_id, confirmed=False)
    await _look(interaction, match_id, asking)


@route("coop-give-up")
async def end(interaction: Interaction, match_id: int) -> None:
    ending = service.end(caller_of(interaction), match_id, confirmed=True)
    await _move(interaction, match_id, ending)


async def _look(interaction: Interaction, match_id: int, action: Awaitable[Turn]) -> None:
    """Show the outcome in private."""
    if _on_card(interaction):
        await click(interaction, match_id, action)
    else:
        await show_board(interaction, await action)


async def _move(interaction: Interaction, match_id: int, action: Awaitable[Turn]) -> None:
    """Show the outcome on the message that was clicked. Only the player sees a warning."""

    async def warning_only() -> Screen | None:
        turn = await action
        return notice(turn.warning) if turn.warning else None

    if _on_card(interaction):
        await click(interaction, match_id, warning_only())
    else:
        await show_board(interaction, await action)


def _on_card(interaction: Interaction) -> bool:
    return bool(interaction.message and not interaction.message.flags.ephemeral)
