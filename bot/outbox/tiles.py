"""Keeping the letter tiles uploaded as the application's emojis."""

import logging
from functools import partial

import discord

from bot.core.render import tiles
from bot.interactions.kit import Kit, paint

log = logging.getLogger(__name__)


async def stock(kit: Kit) -> bool:
    """Upload any tiles that the languages in play lack. No event says when one is deleted."""
    try:
        if _missing(kit, await _look(kit)):
            async with kit.installation.db.exclusive("tiles") as alone:
                if not alone:
                    return False
                await _upload(kit, await _look(kit))
    except discord.HTTPException as error:
        log.warning("Boards use plain squares, as Discord refused the letter tiles: %s", error)
        return error.status < 500
    return True


async def _look(kit: Kit) -> dict[str, str]:
    emojis = {emoji.name: str(emoji) for emoji in await kit.client.fetch_application_emojis()}
    kit.pens.stock(emojis)
    return emojis


async def _upload(kit: Kit, emojis: dict[str, str]) -> None:
    while missing := _missing(kit, emojis):
        log.info(
            "Uploading %d letter tiles. Boards that need them use plain squares meanwhile",
            len(missing),
        )
        for name in missing:
            if not (image := await paint(partial(tiles.draw, name))):
                return
            emojis[name] = str(await kit.client.create_application_emoji(name=name, image=image))
            kit.pens.stock(emojis)
    log.info("The letter tiles are ready")


def _missing(kit: Kit, emojis: dict[str, str]) -> list[str]:
    return [name for name in tiles.every(kit.pens.languages.values()) if name not in emojis]
