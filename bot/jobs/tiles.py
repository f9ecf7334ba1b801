"""Keeping the letter tiles uploaded as the application's emojis."""

import asyncio
import logging

import discord

from bot.interactions.context import now
from bot.render import tiles
from bot.render.grid import pens
from engine.calendar import HOUR
from storage.database import Database

log = logging.getLogger(__name__)


class TileKeeper:
    """Holds the pens that boards are drawn with: squares, until a theme has all of its tiles."""

    def __init__(self, client: discord.Client, db: Database) -> None:
        self.pens = pens({})
        self._client = client
        self._db = db
        self._next_check = 0.0

    async def run(self) -> None:
        """Upload any missing tiles. No event says when one is deleted, so this looks each hour."""
        if now() < self._next_check:
            return
        try:
            if missing_from(await self._look()):
                async with self._db.exclusive("tiles") as alone:
                    if not alone:
                        return
                    await self._upload(await self._look())
        except discord.HTTPException as error:
            log.warning("Boards use plain squares, as Discord refused the letter tiles: %s", error)
            if error.status >= 500:
                return
        self._next_check = now() + HOUR - 1

    async def _look(self) -> dict[str, str]:
        emojis = {emoji.name: str(emoji) for emoji in await self._client.fetch_application_emojis()}
        self.pens = pens(emojis)
        return emojis

    async def _upload(self, emojis: dict[str, str]) -> None:
        missing = missing_from(emojis)
        log.info("Uploading %d letter tiles. Boards use plain squares meanwhile", len(missing))
        for name in missing:
            image = await asyncio.to_thread(tiles.draw, name)
            emojis[name] = str(await self._client.create_application_emoji(name=name, image=image))
            self.pens = pens(emojis)
        log.info("The letter tiles are ready")


def missing_from(emojis: dict[str, str]) -> list[str]:
    """The tiles that an application lacks, those of the classic theme first."""
    return [name for name in tiles.NAMES if name not in emojis]
