"""Words that are typed in a DM, and the buttons that lead to that."""

import discord

from bot.interactions import chat, wire
from bot.interactions.chat import Chat
from bot.interactions.exchange import Exchange
from bot.interactions.pace import paced
from bot.interactions.routes import Routes
from bot.play.commands.solo import pick_daily, typed
from bot.play.render import dms as pages
from bot.play.render.board import board
from bot.play.render.guessing import which_game
from bot.play.service import dms, solo
from bot.play.service.which_game import LIVELY, Unclear
from engine.text import _
from engine.words import Refusal


async def hear(message: Chat) -> None:
    """Answer a word with its board."""
    caller = message.caller
    if not dms.is_word(message.text):
        await message.advise(pages.advice())
        return
    if await dms.is_repeat(caller):
        return
    shown = (await dms.latest(caller.installation.db, caller.id)).message_id
    invited = bool(shown and caller.at - discord.utils.snowflake_time(shown).timestamp() < LIVELY)
    try:
        outcome = await dms.guess(caller, message.text, invited=invited)
    except dms.Unconfirmed as unplayed:
        await message.reply(pages.ask_first(unplayed))
        return
    if isinstance(outcome, Unclear):
        await message.reply(which_game(outcome))
        return
    await dms.note_board(
        caller, caller.channel_id, await message.reply(board(outcome, message.kit.pens))
    )


async def first_word(
    x: Exchange, word: str, game_id: int, series: str = "", puzzle: int = 0
) -> None:
    await dms.confirm(x.caller)
    await (typed(x, game_id, word) if game_id else pick_daily(x, series, puzzle, word))


async def not_a_guess(x: Exchange) -> None:
    await x.update(pages.not_played())


async def move_to_dm(x: Exchange, game_id: int) -> None:
    screen = pages.invitation(board(await solo.show(x.caller, game_id), x.kit.pens))
    try:
        with paced(first=True):
            channel_id = (await x.kit.client.create_dm(discord.Object(x.caller.id))).id
        message_id = await chat.send(x.kit, channel_id, x.caller.interaction_id, screen)
    except discord.HTTPException as error:
        if wire.may_pass(error):
            raise
        raise Refusal(
            _(
                "Discord would not let the bot write to you. Allow direct messages in this "
                "server's privacy settings, or write to the bot first."
            )
        ) from None
    await dms.note_board(x.caller, channel_id, message_id)
    await x.reply(pages.sent(channel_id, message_id))


ROUTES: Routes = {"first-word": first_word, "not-a-guess": not_a_guess, "to-dm": move_to_dm}
