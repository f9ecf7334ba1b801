"""What an admin, and the bot, may do in a server."""

from contextlib import suppress

import discord

from bot.admin.render.problems import problem
from bot.admin.service.panel import Topic, Trouble
from bot.channel.jobs import champions
from bot.interactions import wire
from bot.interactions.exchange import Exchange
from bot.interactions.pace import paced
from bot.outbox import permissions
from bot.outbox.permissions import Access, Seat
from engine.text import _, listing
from engine.words import Refusal
from locales import using
from model.servers import UNUSABLE_ROLE, Problem, Server


def require_admin(x: Exchange) -> None:
    """Refuse anyone without Manage Server. A server can let others see the command."""
    if not x.is_admin:
        raise Refusal(_("You need the Manage Server permission for that."))


async def require_channel(x: Exchange, channel_id: int, needed: frozenset[str]) -> Access | None:
    """Refuse a channel that lacks a permission. If Discord will not say, a job finds out."""
    try:
        with paced():
            access = await _access(x, await _seat(x), channel_id)
    except wire.FAILURES:
        return None
    if access.deleted:
        raise Refusal(problem(Problem.CHANNEL_DELETED))
    if missing := access.lacks(needed):
        raise Refusal(
            _(
                "The bot cannot use {channel}. It needs {permissions} there: give it that in the "
                "channel's settings, under Permissions. Nothing was changed.",
                channel=f"<#{channel_id}>",
                permissions=listing(missing),
            )
        )
    return access


async def require_role(x: Exchange, role_id: int) -> None:
    """Refuse a role that is seen to be unsafe to hand out, or is not the admin's to give."""
    with paced():
        seat = await _seat(x)
        admin, role = await seat.guild.fetch_member(x.caller.id), seat.guild.get_role(role_id)
        obstacle = await champions.obstacle(seat, role_id)
    if not role or role.is_default() or role.managed:
        raise Refusal(_("That role cannot be given to anyone. Choose another."))
    if obstacle is Problem.ROLE_HAS_POWERS:
        raise Refusal(problem(obstacle))
    if admin.id != seat.guild.owner_id and not (
        admin.guild_permissions.manage_roles and role < admin.top_role
    ):
        raise Refusal(
            _("You could not give that role yourself: that takes Manage Roles, and a higher role.")
        )


async def make_role(x: Exchange, server: Server) -> int:
    """The bot's own role for champions. A new role has no permissions, and opens no channel."""
    with paced():
        seat, made = await _seat(x), server.made_role
        if made and await champions.obstacle(seat, made) not in UNUSABLE_ROLE:
            return made
        with using(x.kit.installation.language_of(server)):
            name = _("Wordle champion")
        try:
            role = await seat.guild.create_role(
                name=name, permissions=discord.Permissions.none(), colour=discord.Colour.gold()
            )
        except discord.HTTPException as error:
            if wire.may_pass(error):
                raise
            cause = champions.problem_of(error) if error.status == 403 else Problem.REFUSED
            raise Refusal(problem(cause)) from None
    return role.id


async def inspect(x: Exchange, server: Server) -> dict[Topic, Trouble | None]:
    """What is wrong just now with each topic that is on, as far as Discord will say."""
    threads_in = (server.threads_in or x.caller.channel_id) if server.discussion else None
    targets = {
        Topic.CARD: server.live_channel,
        Topic.RECAP: server.recap_channel,
        Topic.PLAY: server.play_channel,
        Topic.DISCUSSION: threads_in,
        Topic.ROLE: server.champion_role,
    }
    wanted = {topic: target for topic, target in targets.items() if target}
    found: dict[Topic, Trouble | None] = {}
    channels: dict[int, Access] = {}
    with suppress(*wire.FAILURES), paced():
        seat = await permissions.look_at(x.kit.client, server.id) if wanted else None
        for topic, target in wanted.items():
            if not seat:
                found[topic] = None if topic is Topic.PLAY else Trouble(Problem.NOT_IN_SERVER)
            elif topic is Topic.ROLE:
                obstacle = await champions.obstacle(seat, target)
                found[topic] = Trouble(obstacle) if obstacle else None
            else:
                channels[target] = channels.get(target) or await _access(x, seat, target)
                found[topic] = _trouble(topic, channels[target])
    return found


def _trouble(topic: Topic, access: Access) -> Trouble | None:
    if access.deleted:
        return Trouble(Problem.CHANNEL_DELETED)
    if topic is Topic.PLAY:  # What is posted there answers a command, and needs no permission.
        return None
    if topic is Topic.DISCUSSION and not access.plain:
        return Trouble(Problem.HAS_NO_THREADS)
    missing = access.lacks(
        permissions.TO_DISCUSS if topic is Topic.DISCUSSION else permissions.TO_POST
    )
    return Trouble(Problem.CANNOT_POST, missing) if missing else None


async def _seat(x: Exchange) -> Seat:
    if seat := await permissions.look_at(x.kit.client, x.caller.server_id):
        return seat
    raise Refusal(problem(Problem.NOT_IN_SERVER))


async def _access(x: Exchange, seat: Seat, channel_id: int) -> Access:
    if channel_id == x.caller.channel_id and not x.in_thread:
        is_text = getattr(x.interaction.channel, "type", None) is discord.ChannelType.text
        return Access(x.interaction.app_permissions, plain=is_text)
    return await seat.access_to(channel_id)
