"""Moving a server's champion role to the winners of its last season."""

import logging

import discord

from bot.interactions import internals, wire
from bot.interactions.kit import Kit
from model.jobs import Job
from model.servers import Problem, Server
from storage.queries import players, seasons, servers

log = logging.getLogger(__name__)

_PROBLEMS = {10011: Problem.ROLE_DELETED, 60003: Problem.NEEDS_TWO_FACTOR}


async def send(kit: Kit, job: Job) -> None:
    """Take the role from those who should not have it, and give it to those who should."""
    db = kit.installation.db
    server, held = await servers.get(db, job.subject), await seasons.holders(db, job.subject)
    wanted = await _winners(kit, server)
    stuck = await _take_back(kit, server, held - wanted)
    if server.champion_problem or not (stuck or wanted - held):
        return
    try:
        problem = await obstacle(
            await kit.client.fetch_guild(server.id), server.champion_role or 0, kit
        )
    except (discord.Forbidden, discord.NotFound):
        problem = Problem.CANNOT_MANAGE_ROLES
    problem = problem or stuck
    for player_id, role_id in wanted - held:
        if problem := problem or await _set_role(kit, server, player_id, role_id, holds=True):
            break
        await db.write(seasons.set_holder(server.id, player_id, role_id, True))
    if problem:
        await db.write(servers.halt(server, "champion_role", problem))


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


async def _winners(kit: Kit, server: Server) -> set[tuple[int, int]]:
    db = kit.installation.db
    last = await seasons.latest(db, server.id, kit.installation.language_of(server))
    if not (last and server.champion_role):
        return set()
    medals = await seasons.podium(db, last)
    return {(m.player_id, server.champion_role) for m in medals if m.place == 1 and m.name}


async def _take_back(kit: Kit, server: Server, holders: set[tuple[int, int]]) -> Problem | None:
    """A holder is remembered until Discord lets the role go, unless they delete their data."""
    db, stuck = kit.installation.db, None
    for player_id, role_id in holders:
        problem = await _set_role(kit, server, player_id, role_id, holds=False)
        known = await players.names(db, server.id, [player_id])
        if problem in (None, Problem.ROLE_DELETED) or not known:
            await db.write(seasons.set_holder(server.id, player_id, role_id, False))
        elif role_id == server.champion_role:
            stuck = problem
    return stuck


async def _set_role(
    kit: Kit, server: Server, player_id: int, role_id: int, *, holds: bool
) -> Problem | None:
    try:
        await internals.set_role(kit.client, server.id, player_id, role_id, holds=holds)
    except discord.HTTPException as error:
        if wire.may_pass(error):
            raise
        if error.code != wire.UNKNOWN_MEMBER:
            log.warning("Could not move the champion role in server %d: %s", server.id, error)
            return _PROBLEMS.get(error.code, Problem.CANNOT_MANAGE_ROLES)
    return None
