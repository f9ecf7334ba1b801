"""Asking Discord who is still in a server: everyone in turn, and those about to be honoured."""

from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

import discord

from bot.channel.service import members
from bot.clock import now
from bot.interactions import internals, wire
from bot.interactions.kit import Kit
from model.jobs import Again, Job

T = TypeVar("T")


async def call_roll(kit: Kit, job: Job) -> Again | None:
    """Ask about a few of the players that a server may show, and come back for the rest."""
    db, server_id = kit.installation.db, job.subject
    if (overdue := await members.overdue(db, server_id, now())) is None:
        return None
    for player_id in overdue:
        if (present := await _is_present(kit, server_id, player_id)) is None:
            return Again(now() + members.EVERY)
        await members.note(db, server_id, player_id, now(), present=present)
    return Again(now() if len(overdue) == members.BATCH else now() + members.EVERY)


async def among_members(
    kit: Kit,
    server_id: int,
    load: Callable[[], Awaitable[T]],
    honoured: Callable[[T], Iterable[int]],
) -> T:
    """Load a ranking until no one whom it honours has left the server."""
    checked = set[int]()
    while True:
        ranking, departed = await load(), False
        for player_id in set(honoured(ranking)) - checked:
            checked.add(player_id)
            if await _is_present(kit, server_id, player_id) is False:
                await members.note(kit.installation.db, server_id, player_id, now(), present=False)
                departed = True
        if not departed:
            return ranking


async def _is_present(kit: Kit, server_id: int, player_id: int) -> bool | None:
    """None if Discord will not say."""
    try:
        await internals.get_member(kit.client, server_id, player_id)
    except discord.HTTPException as error:
        if wire.may_pass(error):
            raise
        return False if error.code in (wire.UNKNOWN_MEMBER, wire.UNKNOWN_USER) else None
    return True
