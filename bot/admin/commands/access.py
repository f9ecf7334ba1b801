"""What an admin, and the bot, may do in a server."""

from contextlib import suppress

import discord

from bot.admin.render.panel import problem
from bot.admin.service.panel import Feature
from bot.channel.jobs import champions
from bot.interactions import wire
from bot.interactions.exchange import Exchange
from bot.outbox import permissions
from bot.outbox.pace import paced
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


async def inspect(x: Exchange, server: Server) -> dict[Feature, Problem | None]:
    """What is wrong just now with each feature that is on, as far as Discord will say."""
    channels = {Feature.CARD: server.live_channel, Feature.RECAP: server.recap_channel}
    wanted = [feature for feature in Feature if channels.get(feature, server.champion_role)]
    found: dict[Feature, Problem | None] = {}
    with suppress(*wire.FAILURES), paced():
        seat = await permissions.look_at(x.kit.client, server.id) if wanted else None
        for feature in wanted:
            if not seat:
                found[feature] = Problem.NOT_IN_SERVER
            elif channel_id := channels.get(feature):
                found[feature] = _problem(await _access(x, seat, channel_id))
            else:
                found[feature] = await champions.obstacle(seat, server.champion_role or 0)
    return found


def _problem(access: Access) -> Problem | None:
    if access.deleted:
        return Problem.CHANNEL_DELETED
    if not access.lacks(permissions.TO_POST):
        return None
    return Problem.CANNOT_POST_IN_THREAD if access.in_thread else Problem.CANNOT_POST


async def _seat(x: Exchange) -> Seat:
    if seat := await permissions.look_at(x.kit.client, x.caller.server_id):
        return seat
    raise Refusal(problem(Problem.NOT_IN_SERVER))


async def _access(x: Exchange, seat: Seat, channel_id: int) -> Access:
    if channel_id == x.caller.channel_id:
        return Access(x.interaction.app_permissions, x.in_thread)
    return await seat.access_to(channel_id)
