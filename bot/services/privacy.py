"""Exporting and deleting a player's data, and expiring what is kept only briefly."""

import asyncio
import gzip
import hmac
import json
from typing import Any

from bot.services.installation import Installation
from bot.services.visit import Caller
from engine.calendar import HOUR, live_puzzles
from storage.queries import games, matches, privacy

TOMBSTONE_HOURS = 48
TOKEN_LIFE = 14 * 60.0
"""How long an interaction's token is trusted to edit its message: a minute less than it lasts."""


async def export(caller: Caller, size_limit: int) -> tuple[str, bytes]:
    """A file's name and contents: all of the caller's data as JSON, compressed if it must be."""
    tables = await privacy.export(caller.installation.db, caller.id)
    note = "Times are seconds since 1970 (UTC). The words of unfinished games are left out."
    return await asyncio.to_thread(_pack, {"note": note, **tables}, size_limit)


def _pack(data: dict[str, Any], size_limit: int) -> tuple[str, bytes]:
    text = json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(text) <= size_limit:
        return "wordle-data.json", text
    return "wordle-data.json.gz", gzip.compress(text)


async def delete(caller: Caller) -> None:
    """Remove all of the caller's data, but for a tombstone on each live puzzle they have tried."""
    installation, live = caller.installation, live_puzzles(caller.at)
    expiry = caller.at + TOMBSTONE_HOURS * HOUR
    tombstones = [
        privacy.bury(_digest(installation, caller.id, game.puzzle), expiry)
        for game in await games.on_puzzles(installation.db, caller.id, live[0], live[-1])
        if game.puzzle and (game.board.guesses or not game.board.is_open)
    ]
    await caller.write(*tombstones, *privacy.delete(caller.id))


async def was_deleted(installation: Installation, player_id: int, puzzle: int) -> bool:
    """Whether a player tried a puzzle and then deleted their data."""
    return await privacy.is_buried(installation.db, _digest(installation, player_id, puzzle))


async def expire(installation: Installation, now: float) -> None:
    """Drop old tombstones and dead tokens."""
    await installation.db.write(privacy.drop_tombstones(now), matches.drop_tokens(now - TOKEN_LIFE))


def _digest(installation: Installation, player_id: int, puzzle: int) -> str:
    return hmac.digest(
        installation.secret, f"deleted {player_id} {puzzle}".encode(), "sha256"
    ).hex()
