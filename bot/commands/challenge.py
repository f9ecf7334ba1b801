"""/challenge, and the buttons of its card."""

from discord import ButtonStyle, app_commands

from bot.commands.cards import click, post_card
from bot.interactions.boundary import guarded
from bot.interactions.context import Interaction, caller_of
from bot.interactions.replies import ask_for_word, reply
from bot.interactions.routes import route
from bot.render.screen import Button, notice
from bot.services import challenges
from engine.words import Refusal


@app_commands.command(description="Set a word for others to guess")
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=True)
@guarded
async def challenge(interaction: Interaction) -> None:
    await open_modal(interaction)


@route("challenge")
async def open_modal(interaction: Interaction) -> None:
    label = "Your secret word, of 4 to 8 letters"
    await ask_for_word(interaction, "Set a challenge", label, "challenged")


@route("challenged")
async def create(interaction: Interaction, word: str) -> None:
    try:
        match_id = await challenges.create(caller_of(interaction), word)
    except Refusal as refusal:
        retry = Button("Try again", "challenge", ButtonStyle.primary)
        await reply(interaction, notice(str(refusal), retry))
    else:
        await post_card(interaction, match_id)


@route("challenge-play")
async def play(interaction: Interaction, match_id: int) -> None:
    await click(interaction, match_id, challenges.play(caller_of(interaction), match_id))


@route("challenge-close")
async def close(interaction: Interaction, match_id: int) -> None:
    await click(interaction, match_id, challenges.close(caller_of(interaction), match_id))
