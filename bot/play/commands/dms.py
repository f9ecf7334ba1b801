"""Words that are typed in a DM, and the buttons that lead to that."""

import discord

from bot.core.render.screen import notice
from bot.interactions import chat, wire
from bot.interactions.chat import Chat
from bot.interactions.exchange import Exchange
from bot.interactions.pace import paced
from bot.interactions.routes import Routes
from bot.play.commands.solo import pick_daily, typed
from bot.play.render import dms as pages
from bot.play.render.board import board
from bot.play.render.guessing import which_game
from bot.play.service import dms
from bot.play.service.which_game import LIVELY, Unclear
from engine.text import _
from engine.words import Refusal


async def hear(message: Chat) -> None:
    """Answer a word with its board."""
    if not dms.is_word(message.text):
        await _advise(message)
    elif not await dms.is_repeat(message.caller):
        try:
            await _play(message)
        except dms.Unconfirmed as unplayed:
            if unplayed.word:
                await message.reply(pages.ask_first(unplayed.game, unplayed.word))
            else:
                await _advise(message, unplayed.warning)


async def _play(message: Chat) -> None:
    caller = message.caller
    shown = (await dms.latest(caller.installation.db, caller.id)).message_id
    outcome = await dms.guess(caller, message.text, invited=caller.at - _sent_at(shown) < LIVELY)
    if isinstance(outcome, Unclear):
        await message.reply(which_game(outcome))
    else:
        sent = await message.reply(board(outcome, message.kit.pens))
        await dms.note_board(caller, caller.channel_id, sent)


async def _advise(message: Chat, warning: str | None = None) -> None:
    if message.may_advise():
        await message.reply(pages.advice(warning))
    elif warning:
        await message.reply(notice(warning))


def _sent_at(message_id: int | None) -> float:
    return discord.utils.snowflake_time(message_id or 0).timestamp()


async def first_word(x: Exchange, game_id: int, word: str) -> None:
    await dms.confirm(x.caller, _sent_at(x.lasting_dm))
    await typed(x, game_id, word)


async def first_in_daily(x: Exchange, series: str, puzzle: int, word: str) -> None:
    await dms.confirm(x.caller, _sent_at(x.lasting_dm))
    await pick_daily(x, series, puzzle, word)


async def not_a_guess(x: Exchange) -> None:
    await x.update(pages.not_played())


async def move_to_dm(x: Exchange, game_id: int) -> None:
    screen = pages.invitation(await dms.board_to_send(x.caller, game_id), x.kit.pens)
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


ROUTES: Routes = {
    "first-word": first_word,
    "first-daily": first_in_daily,
    "not-a-guess": not_a_guess,
    "to-dm": move_to_dm,
}
