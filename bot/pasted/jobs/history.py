"""What Discord has that an import has not read: in a channel, a thread, or a forum's posts."""

import asyncio
from collections.abc import Mapping
from typing import NamedTuple

import discord

from bot.outbox import permissions
from bot.outbox.queue import Hindered
from model.imports import Import
from model.servers import Problem

PAGE = 100


class Unread(NamedTuple):
    """The messages of a channel or post after one, up to its newest."""

    channel_id: int
    after: int
    newest: int


async def unread(client: discord.Client, job: Import, read: Mapping[int, int]) -> list[Unread]:
    """Where there is more to read, oldest first. `read` has the last message read in each."""
    newest = await (_in_posts(client, job, read) if job.forum else _in_channel(client, job))
    found = (Unread(each, read.get(each, 0), newest[each]) for each in sorted(newest))
    return [each for each in found if each.newest > each.after]


async def page(client: discord.Client, job: Import, place: Unread) -> list[discord.Message]:
    """The first of them, oldest first. There are none if they have been deleted meanwhile."""
    channel, messages = client.get_partial_messageable(place.channel_id), []
    after = discord.Object(place.after)
    try:
        async for message in channel.history(limit=PAGE, after=after, oldest_first=True):
            messages.append(message)
            if not len(messages) % 20:  # A whole page takes long enough to delay a guess.
                await asyncio.sleep(0)
    except discord.NotFound:
        if not job.forum:
            raise
    if not messages:
        await _require_history(client, job)
    return messages


async def forum(client: discord.Client, job: Import) -> discord.ForumChannel:
    """The forum of an import."""
    channel = await client.fetch_channel(job.channel_id)
    if not isinstance(channel, discord.ForumChannel):
        raise Hindered(Problem.CHANNEL_DELETED)
    return channel


async def _in_channel(client: discord.Client, job: Import) -> dict[int, int]:
    async for message in client.get_partial_messageable(job.channel_id).history(limit=1):
        return {job.channel_id: message.id}
    await _require_history(client, job)
    return {}


async def _in_posts(client: discord.Client, job: Import, read: Mapping[int, int]) -> dict[int, int]:
    """Archived posts come latest first, so once all have been read, one with no news ends them."""
    channel = await forum(client, job)
    posts = [post for post in await channel.guild.active_threads() if post.parent_id == channel.id]
    async for post in channel.archived_threads(limit=None):
        if job.caught_up and read.get(post.id, 0) >= (post.last_message_id or post.id):
            break
        posts.append(post)
    return {post.id: post.last_message_id or post.id for post in posts}


async def _require_history(client: discord.Client, job: Import) -> None:
    """Without Read Message History a channel looks empty, with no error."""
    server = await permissions.look_at(client, job.server_id)
    access = server and await server.access_to(job.channel_id)
    if access and access.lacks(permissions.TO_READ):
        raise Hindered(Problem.CANNOT_READ)
