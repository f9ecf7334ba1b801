"""Moving a server's champion role to the winners of its last season."""

import logging

import discord

from bot.channel.service import champions
from bot.channel.service.champions import Holder
from bot.clock import now
from bot.interactions import internals, wire
from bot.interactions.kit import Kit
from bot.outbox import permissions
from bot.outbox.permissions import Seat
from bot.outbox.queue import Hindered
from model.jobs import Job
from model.servers import Problem, Server

log = logging.getLogger(__name__)

_PROBLEMS = {10011: Problem.ROLE_DELETED, 60003: Problem.NEEDS_TWO_FACTOR}


async def send(kit: Kit, job: Job) -> None:
    """Take the role from those who should not have it, and give it to those who should."""
    db, server = kit.installation.db, await kit.installation.server(job.subject)
    take, give = await champions.changes(kit.installation, server)
    stuck = {}
    for holder in take:
        problem = await _set_role(kit, server, holder, holds=False)
        if not await champions.note_taken(db, server, holder, problem, now()):
            stuck[holder[1]] = problem
    problem = stuck.pop(server.champion_role or 0, None)
    if (problem or give) and not server.champion_problem:
        problem = await _give(kit, server, give, problem)
    if problem and problem.is_final:
        await kit.installation.halt(server, "champion_role", problem)
    if problem := next(iter(stuck.values()), problem):  # A role that is no longer used must go too.
        raise Hindered(problem)


async def _give(
    kit: Kit, server: Server, give: set[Holder], stuck: Problem | None
) -> Problem | None:
    """Give the role, unless it cannot be taken from its last holders."""
    seat = await permissions.look_at(kit.client, server.id)
    problem = await obstacle(seat, server.champion_role or 0) if seat else Problem.NOT_IN_SERVER
    for holder in give:
        if problem := problem or stuck or await _set_role(kit, server, holder, holds=True):
            break
        await champions.note_given(kit.installation.db, server, holder, now())
    return problem or stuck


async def obstacle(seat: Seat, role_id: int) -> Problem | None:
    """What keeps the bot from giving a role. A role can gain powers after it was chosen.

    Discord lists only the channels that the bot can see, so a key to a private one goes unnoticed.
    """
    if not (role := seat.guild.get_role(role_id)):
        return Problem.ROLE_DELETED
    channels = await seat.guild.fetch_channels()
    if role.permissions.value or any(
        each.overwrites_for(role).pair()[0].value for each in channels
    ):
        return Problem.ROLE_HAS_POWERS
    if not seat.me.guild_permissions.manage_roles:
        return Problem.CANNOT_MANAGE_ROLES
    return None if role < seat.me.top_role else Problem.ROLE_TOO_HIGH


def problem_of(error: discord.HTTPException) -> Problem:
    """Why Discord refused to make, give or take a role."""
    return _PROBLEMS.get(error.code, Problem.CANNOT_MANAGE_ROLES)


async def _set_role(kit: Kit, server: Server, holder: Holder, *, holds: bool) -> Problem | None:
    try:
        await internals.set_role(kit.client, server.id, *holder, holds=holds)
    except discord.HTTPException as error:
        if wire.may_pass(error):
            raise
        if error.code != wire.UNKNOWN_MEMBER:
            log.info("Could not move the champion role in server %d: %s", server.id, error)
            return problem_of(error)
    return None
