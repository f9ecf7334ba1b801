"""Asking Discord whether those who are about to be honoured are still in their server."""

from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

import discord

from bot.channel.service import leaderboards
from bot.clock import now
from bot.interactions import internals, wire
from bot.interactions.kit import Kit

T = TypeVar("T")


async def among_members(
    kit: Kit,
    server_id: int,
    load: Callable[[], Awaitable[T]],
    honoured: Callable[[T], Iterable[int]],
) -> T:
    """Load a ranking until no one whom it honours has left the server."""
    checked = set[int]()
    while True:
        ranking, departed = await load(), []
        for player_id in set(honoured(ranking)) - checked:
            checked.add(player_id)
            if await _has_left(kit, server_id, player_id):
                departed.append(player_id)
        if not departed:
            return ranking
        await leaderboards.note_departures(kit.installation.db, server_id, departed, now())


async def _has_left(kit: Kit, server_id: int, player_id: int) -> bool:
    try:
        await internals.get_member(kit.client, server_id, player_id)
    except discord.HTTPException as error:
        if wire.may_pass(error):
            raise
        return error.code == wire.UNKNOWN_MEMBER
    return False
