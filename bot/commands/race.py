"""/race, and the buttons of its card."""

from discord import app_commands

from bot.commands.cards import click, post_card
from bot.commands.options import LENGTH_HELP, Length
from bot.interactions.boundary import guarded
from bot.interactions.context import Interaction, caller_of
from bot.interactions.replies import reply
from bot.interactions.routes import route
from bot.render.screen import notice
from bot.services import cards, races


@app_commands.command(description="Race others to the same word")
@app_commands.describe(length=LENGTH_HELP)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=True)
@guarded
async def race(interaction: Interaction, length: Length | None = None) -> None:
    await post_card(interaction, await races.open_lobby(caller_of(interaction), length))


@route("race-join")
async def join(interaction: Interaction, match_id: int) -> None:
    await click(interaction, match_id, races.join(caller_of(interaction), match_id))


@route("race-leave")
async def leave(interaction: Interaction, match_id: int) -> None:
    await click(interaction, match_id, races.leave(caller_of(interaction), match_id))


@route("race-start")
async def start(interaction: Interaction, match_id: int) -> None:
    await click(interaction, match_id, races.start(caller_of(interaction), match_id))


@route("race-board")
async def open_board(interaction: Interaction, match_id: int) -> None:
    await click(interaction, match_id, races.open_board(caller_of(interaction), match_id))


@route("race-rematch")
async def rematch(interaction: Interaction, match_id: int) -> None:
    caller = caller_of(interaction)
    lobby_id, is_new = await races.rematch(caller, match_id)
    if is_new or not await cards.can_edit(caller, lobby_id):
        await post_card(interaction, lobby_id)
    else:
        interaction.client.cards.refresh(lobby_id)
        await reply(interaction, notice("You are in the rematch. Its lobby is further down."))
