"""What an admin, and the bot, may do in a server. The bot keeps no copy of one, so it asks."""

from collections.abc import Mapping

import discord

from bot.admin.render import problem
from bot.channel.jobs import champions
from bot.interactions import wire
from bot.interactions.exchange import Exchange
from bot.outbox.pace import paced
from engine.text import _, later, listing
from engine.words import Refusal
from model.servers import Problem

TO_POST = {
    "view_channel": later("View Channel"),
    "send_messages": later("Send Messages"),
    "embed_links": later("Embed Links"),
}
TO_IMPORT = TO_POST | {"read_message_history": later("Read Message History")}


def require_admin(x: Exchange) -> None:
    """Refuse anyone without Manage Server. A server can let others see the command."""
    granted = x.interaction.permissions
    if not (x.interaction.guild_id and (granted.manage_guild or granted.administrator)):
        raise Refusal(_("You need the Manage Server permission for that."))


async def require_channel(x: Exchange, channel_id: int, needed: Mapping[str, str]) -> None:
    """Refuse a channel that lacks a permission. If Discord will not say, a job finds out."""
    try:
        with paced():
            granted = await _permissions(x, await _guild(x), channel_id)
    except discord.HTTPException:
        return
    if missing := [_(label) for name, label in needed.items() if not getattr(granted, name)]:
        raise Refusal(
            _(
                "The bot cannot use {channel}. It needs {permissions} there: give it that in the "
                "channel's settings, under Permissions. Nothing was changed.",
                channel=f"<#{channel_id}>",
                permissions=listing(missing),
            )
        )


async def check_role(x: Exchange, role_id: int) -> Problem | None:
    """Refuse a role that is not safe to hand out, and return what keeps the bot from giving it."""
    with paced():
        guild = await _guild(x)
        admin, role = await guild.fetch_member(x.caller.id), guild.get_role(role_id)
        obstacle = await champions.obstacle(guild, role_id, x.kit)
    if not role or role.is_default() or role.managed:
        raise Refusal(_("That role cannot be given to anyone. Choose another."))
    if obstacle is Problem.ROLE_HAS_POWERS:
        raise Refusal(problem(obstacle))
    if admin.id != guild.owner_id and not (
        admin.guild_permissions.manage_roles and role < admin.top_role
    ):
        raise Refusal(
            _("You could not give that role yourself: that takes Manage Roles, and a higher role.")
        )
    return obstacle


async def _guild(x: Exchange) -> discord.Guild:
    try:
        return await x.kit.client.fetch_guild(x.caller.server_id, with_counts=False)
    except discord.HTTPException as error:
        if error.code in (wire.UNKNOWN_SERVER, wire.NO_ACCESS):
            raise Refusal(
                _(
                    "This works only in a server that the bot has been added to, with the link in "
                    "its log."
                )
            ) from None
        raise


async def _permissions(x: Exchange, guild: discord.Guild, channel_id: int) -> discord.Permissions:
    if channel_id == x.caller.channel_id:
        return x.interaction.app_permissions
    try:
        channel = await guild.fetch_channel(channel_id)
    except discord.Forbidden:
        return discord.Permissions.none()
    return channel.permissions_for(
        await guild.fetch_member(x.kit.client.user.id if x.kit.client.user else 0)
    )
