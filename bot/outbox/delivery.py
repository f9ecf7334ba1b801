"""The requests that jobs have in common."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

import discord

from bot.clock import now
from bot.core.render.screen import Screen
from bot.interactions import internals, wire
from bot.interactions.kit import Kit, deliver
from bot.interactions.pace import paced
from bot.outbox.queue import Hindered
from model.cards import Posting
from model.servers import Problem, Server

log = logging.getLogger(__name__)

_DELETED = (wire.UNKNOWN_MESSAGE, wire.UNKNOWN_CHANNEL)


async def send(kit: Kit, channel_id: int, once: object, screen: Screen) -> Posting:
    """Post a message. Discord drops a quick repeat of the same `once`."""
    sending = partial(wire.send, kit.client, channel_id, once)
    return Posting(channel_id, True, await deliver(screen, sending))


async def to_setting(
    kit: Kit, server: Server, setting: str, post: Callable[[int], Awaitable[object]]
) -> None:
    """Post to the channel of a setting. If that has been deleted, note so, and post no more."""
    try:
        with hindrances(Problem.CANNOT_POST):
            await post(getattr(server, setting))
    except Hindered as hindered:
        if hindered.problem.is_final:
            await kit.installation.halt(server, setting, hindered.problem)
        raise


@contextmanager
def hindrances(forbidden: Problem) -> Iterator[None]:
    """Turn Discord's refusal of a request in a channel into what an admin is to be told."""
    try:
        yield
    except discord.HTTPException as error:
        if wire.may_pass(error):
            raise
        problems = {404: Problem.CHANNEL_DELETED, 403: forbidden}
        raise Hindered(problems.get(error.status, Problem.REFUSED)) from error


async def edit(kit: Kit, posting: Posting, screen: Screen | None) -> bool:
    """Redraw a message, or with no screen delete it. Return whether there was a way to.

    Its token needs no permission, so that is tried before its channel.
    A thread that has been archived is opened again.
    """
    client = kit.client
    if not posting.message_id:
        return False
    if token := posting.live_token(now()):
        hook = discord.Webhook.partial(client.application_id or 0, token, client=client)
        try:
            await (
                hook.edit_message(internals.ORIGINAL, **wire.as_edit(screen))
                if screen
                else hook.delete_message(internals.ORIGINAL)
            )
            return True
        except discord.HTTPException as error:
            if error.code in _DELETED or error.status >= 500 or not posting.reachable:
                raise
    if posting.reachable:
        try:
            await _edit_in_channel(client, posting.channel_id, posting.message_id, screen)
        except discord.HTTPException as error:
            thread = error.code == wire.THREAD_ARCHIVED and await client.fetch_channel(
                posting.channel_id
            )
            if not isinstance(thread, discord.Thread):
                raise
            await thread.edit(archived=False)
            await _edit_in_channel(client, posting.channel_id, posting.message_id, screen)
    return posting.reachable


async def make_thread(client: discord.Client, channel_id: int, name: str) -> discord.Thread | None:
    """A private thread in a channel, or beside a thread, unless that kind of channel has none."""
    channel = await client.fetch_channel(channel_id)
    if isinstance(channel, discord.Thread):
        channel = await client.fetch_channel(channel.parent_id)
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        return None
    return await channel.create_thread(
        name=name,
        type=discord.ChannelType.private_thread,
        invitable=False,
        auto_archive_duration=1440,
    )


def message_at(client: discord.Client, channel_id: int, message_id: int) -> discord.PartialMessage:
    """A message by its place, with no request."""
    return client.get_partial_messageable(channel_id).get_partial_message(message_id)


async def _edit_in_channel(
    client: discord.Client, channel_id: int, message_id: int, screen: Screen | None
) -> None:
    message = message_at(client, channel_id, message_id)
    await (message.edit(**wire.as_edit(screen)) if screen else message.delete())


async def keep_up(
    posting: Posting, editing: Awaitable[object], *, hopeful: bool = False
) -> Posting:
    """Await an edit, and return where its message stands.

    One out of reach awaits a click, unless its job is `hopeful` that a permission will come back.
    """
    try:
        await editing
    except discord.HTTPException as error:
        if wire.may_pass(error) and error.status != 401:
            raise
        log.info("A message cannot be edited: %s", error)
        if error.code in _DELETED:
            return posting.lost()
        if hopeful and posting.reachable:
            raise Hindered(
                Problem.CANNOT_POST if error.status == 403 else Problem.REFUSED
            ) from error
        return replace(posting, reachable=False, token=None)
    return posting


async def retire(kit: Kit, posting: Posting, screen: Screen | None) -> None:
    """Blank or delete a card that a newer one has replaced, if that can be done."""
    try:
        with paced():
            await edit(kit, posting, screen)
    except wire.FAILURES as error:
        log.info("An old card stays: %s", error)
