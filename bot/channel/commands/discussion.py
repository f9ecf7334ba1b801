"""Discuss: the way into a puzzle's private thread."""

import discord

from bot.channel.render import discussion as pages
from bot.channel.service import discussion
from bot.channel.service.discussion import Pass
from bot.interactions import wire
from bot.interactions.exchange import Exchange
from bot.interactions.pace import paced
from bot.interactions.routes import Routes
from bot.outbox import delivery
from engine.text import _
from engine.words import Refusal


async def discuss(x: Exchange, series: str, puzzle: int) -> None:
    await x.play_channel()  # Which drops one that has been deleted.
    leave = await discussion.admit(x.caller, series, puzzle)
    await x.think()
    try:
        with paced():
            thread = await _thread(x, leave)
            await _enter(x, thread)
    except discord.HTTPException as error:
        if wire.may_pass(error):
            raise
        raise Refusal(pages.cannot(leave)) from None
    await x.reply(pages.entered(leave, thread.id))


async def _thread(x: Exchange, leave: Pass) -> discord.Thread:
    db = x.kit.installation.db
    while thread_id := await discussion.thread_or_turn(db, leave.day, x.caller.at):
        try:
            if isinstance(found := await x.kit.client.fetch_channel(thread_id), discord.Thread):
                return found
        except discord.NotFound:
            pass
        except discord.Forbidden:  # A new one helps only if threads now go elsewhere.
            await x.kit.client.fetch_channel(leave.channel_id)
        await discussion.forget(db, leave.day, thread_id)
    try:
        thread = await _make(x, leave)
    except Exception:
        await discussion.forget(db, leave.day, None)
        raise
    await discussion.note_made(db, leave.day, thread.id)
    await wire.unless_refused(delivery.send(x.kit, thread.id, "opening", pages.opening(leave)))
    return thread


async def _make(x: Exchange, leave: Pass) -> discord.Thread:
    if thread := await delivery.make_thread(x.kit.client, leave.channel_id, pages.name(leave)):
        return thread
    raise Refusal(_(pages.NO_THREADS))


async def _enter(x: Exchange, thread: discord.Thread) -> None:
    if thread.locked:
        raise Refusal(_("A moderator has locked that thread."))
    if thread.archived:
        await thread.edit(archived=False)
    try:
        await thread.add_user(x.interaction.user)
    except discord.HTTPException as error:
        if error.code == wire.THREAD_FULL:
            raise Refusal(_("That thread has as many members as Discord allows.")) from None
        if error.code == wire.NO_ACCESS:
            raise Refusal(pages.out_of_sight(thread.parent_id)) from None
        raise


ROUTES: Routes = {"discuss": discuss}
