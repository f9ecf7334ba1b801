"""Uploading the slash commands, only when they have changed."""

import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands

from bot.interactions.context import now
from engine.calendar import HOUR
from storage.database import Database
from storage.queries import meta

log = logging.getLogger(__name__)


class CommandSync:
    """Keeps Discord's copy of the commands the same as this process's."""

    def __init__(self, tree: app_commands.CommandTree[Any], db: Database) -> None:
        self._tree = tree
        self._db = db
        self._next_try = 0.0

    async def run(self) -> None:
        """Upload the commands, unless they are up already or another process is seeing to it."""
        if now() < self._next_try:
            return
        payload = [command.to_dict(self._tree) for command in self._tree.get_commands()]
        described = json.dumps([self._tree.client.application_id, payload], sort_keys=True)
        digest = hashlib.sha256(described.encode()).hexdigest()
        async with self._db.exclusive("commands") as alone:
            if not alone:
                return
            if await meta.get(self._db, "commands") != digest:
                try:
                    await self._tree.sync()
                except discord.HTTPException as error:
                    log.error("Discord refused the slash commands: %s", error)
                    self._next_try = now() + HOUR * (error.status < 500)
                    return
                await self._db.write(meta.put("commands", digest))
                log.info("Uploaded %d slash commands", len(payload))
        self._next_try = float("inf")
