"""Spacing logins out. Discord resets a token after 1,000 a day, and supervisors restart fast."""

import asyncio
import logging

import discord

from bot.clock import now
from storage.database import Database
from storage.queries import meta

log = logging.getLogger(__name__)

AFTER_REFUSAL = 600.0


async def wait_turn(bot: discord.AutoShardedClient, db: Database, shards: str) -> None:
    """Wait if the gateway has just refused these shards, or half the day's logins are spent."""
    refused_at = float(await meta.get(db, f"gateway refused {shards}") or 0)
    wait = AFTER_REFUSAL - abs(now() - refused_at)
    limits = await bot.fetch_session_start_limits()
    if limits.remaining < limits.total / 2:
        starts_left = limits.remaining / (2 * (bot.shard_count or len(bot.shards) or 1))
        wait = max(wait, limits.reset_after / 1000 / max(starts_left, 1))
    if wait > 0:
        log.warning(
            "Waiting %.0f s before logging in again, so that Discord does not reset the token", wait
        )
        await asyncio.sleep(wait)


async def note_refusal(db: Database, shards: str) -> None:
    """Record that the gateway closed in a way that the same settings will meet again."""
    await db.write(meta.put(f"gateway refused {shards}", str(now())))
