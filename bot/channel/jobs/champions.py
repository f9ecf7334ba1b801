"""Moving a server's champion role to the winners of its last season."""

import logging

import discord

from bot.channel.service import champions
from bot.channel.service.champions import Holder
from bot.interactions import internals, wire
from bot.interactions.kit import Kit
from model.jobs import Job
from model.servers import Problem, Server

log = logging.getLogger(__name__)

_PROBLEMS = {10011: Problem.ROLE_DELETED, 60003: Problem.NEEDS_TWO_FACTOR}


async def send(kit: Kit, job: Job) -> None:
    """Take the role from those who should not have it, and give it to those who should."""
    db, server = kit.installation.db, await kit.installation.server(job.subject)
    (take, give), stuck = await champions.changes(kit.installation, server), None
    for holder in take:
        problem = await _set_role(kit, server, holder, holds=False)
        stuck = await champions.note_taken(db, server, holder, problem) or stuck
    if server.champion_problem or not (stuck or give):
        return
    try:
        guild = await kit.client.fetch_guild(server.id)
        problem = await obstacle(guild, server.champion_role or 0, kit) or stuck
    except (discord.Forbidden, discord.NotFound):
        problem = Problem.CANNOT_MANAGE_ROLES
    for holder in give:
        if problem := problem or await _set_role(kit, server, holder, holds=True):
            break
        await champions.note_given(db, server, holder)
    if problem:
        await champions.halt(db, server, problem)


async def obstacle(guild: discord.Guild, role_id: int, kit: Kit) -> Problem | None:
    """What keeps the bot from giving a role. A role can gain powers after it was chosen."""
    if not (role := guild.get_role(role_id)):
        return Problem.ROLE_DELETED
    channels = await guild.fetch_channels()
    if role.permissions.value or any(
        each.overwrites_for(role).pair()[0].value for each in channels
    ):
        return Problem.ROLE_HAS_POWERS
    me = await guild.fetch_member(kit.client.user.id if kit.client.user else 0)
    if not me.guild_permissions.manage_roles:
        return Problem.CANNOT_MANAGE_ROLES
    return None if role < me.top_role else Problem.ROLE_TOO_HIGH


async def _set_role(kit: Kit, server: Server, holder: Holder, *, holds: bool) -> Problem | None:
    try:
        await internals.set_role(kit.client, server.id, *holder, holds=holds)
    except discord.HTTPException as error:
        if wire.may_pass(error):
            raise
        if error.code != wire.UNKNOWN_MEMBER:
            log.warning("Could not move the champion role in server %d: %s", server.id, error)
            return _PROBLEMS.get(error.code, Problem.CANNOT_MANAGE_ROLES)
    return None
