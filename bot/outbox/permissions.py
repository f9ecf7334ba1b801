"""What the bot may do in a server's channels. It keeps no copy of a server, so it asks."""

from typing import NamedTuple

import discord

from bot.interactions import wire
from engine.text import _, later

TO_POST = frozenset({"view_channel", "send_messages", "embed_links"})
TO_READ = frozenset({"view_channel", "read_message_history"})
TO_DISCUSS = frozenset({"view_channel", "create_private_threads", "send_messages_in_threads"})
TO_REACT = frozenset({"add_reactions"})
TO_PICTURE = frozenset({"attach_files"})
TO_CROWN = frozenset({"manage_roles"})
EVERYTHING = discord.Permissions(
    **dict.fromkeys(TO_POST | TO_READ | TO_DISCUSS | TO_REACT | TO_PICTURE | TO_CROWN, True)
)

_LABELS = {
    "view_channel": later("View Channel"),
    "send_messages": later("Send Messages"),
    "send_messages_in_threads": later("Send Messages in Threads"),
    "create_private_threads": later("Create Private Threads"),
    "embed_links": later("Embed Links"),
    "read_message_history": later("Read Message History"),
    "add_reactions": later("Add Reactions"),
    "attach_files": "Attach Files",  # Only `wordle check` names these two.
    "manage_roles": "Manage Roles",
}


class Access(NamedTuple):
    """The bot's permissions in a channel. Only a `plain` text one has private threads."""

    granted: discord.Permissions
    in_thread: bool = False
    deleted: bool = False
    plain: bool = True

    def lacks(self, needed: frozenset[str]) -> list[str]:
        """The names of those that are missing. In a thread, sending is a permission of its own."""
        if self.in_thread and "send_messages" in needed:
            needed = needed - {"send_messages"} | {"send_messages_in_threads"}
        return [
            _(label)
            for name, label in _LABELS.items()
            if name in needed and not (self.granted.administrator or getattr(self.granted, name))
        ]


class Seat(NamedTuple):
    """A server as it is now, and the bot as a member of it."""

    guild: discord.Guild
    me: discord.Member

    async def access_to(self, channel_id: int) -> Access:
        """What the bot may do in a channel or a thread."""
        try:
            channel = await self.guild.fetch_channel(channel_id)
            in_thread = isinstance(channel, discord.Thread)
            if isinstance(channel, discord.Thread):
                channel = await self.guild.fetch_channel(channel.parent_id)
        except (discord.Forbidden, discord.NotFound) as error:
            return Access(discord.Permissions.none(), deleted=error.status == 404)
        # A text channel's own method takes Embed Links from one who cannot send in the channel.
        granted = discord.abc.GuildChannel.permissions_for(channel, self.me)  # type: ignore[arg-type]
        return Access(granted, in_thread, plain=channel.type is discord.ChannelType.text)


def invite_link(client: discord.Client) -> str:
    """The link that adds the bot to a server, with what its features use."""
    return discord.utils.oauth_url(client.application_id or 0, permissions=EVERYTHING)


async def look_at(client: discord.Client, server_id: int) -> Seat | None:
    """A server, unless Discord says that the bot is not in it."""
    guild = await fetch_server(client, server_id)
    if not (guild and client.user):
        return None
    return Seat(guild, await guild.fetch_member(client.user.id))


async def fetch_server(client: discord.Client, server_id: int) -> discord.Guild | None:
    """The same, without the bot's place in it."""
    try:
        return await client.fetch_guild(server_id, with_counts=False)
    except discord.HTTPException as error:
        if error.code not in (wire.UNKNOWN_SERVER, wire.NO_ACCESS):
            raise
        return None
