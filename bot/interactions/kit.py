"""The few things that handlers and jobs work with."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

import discord

from bot.core.render.grid import Pens
from bot.core.render.screen import Screen
from bot.core.service.installation import Installation
from bot.interactions import wire
from engine.analysis.report import Review
from model.games import Game

log = logging.getLogger(__name__)

T = TypeVar("T")

_painter = ThreadPoolExecutor(max_workers=1)  # Each thread that draws keeps megabytes for itself.


class Kit(NamedTuple):
    """One process's Discord, data and tools."""

    client: discord.Client
    installation: Installation
    pens: Pens
    review: Callable[[Game], Awaitable[Review]]
    retune: Callable[[], None]
    """Has the client see whether it should be receiving servers' messages."""


async def paint(draw: Callable[[], bytes]) -> bytes | None:
    """Draw a picture off the event loop. A message is whole without it, so it may fail."""
    try:
        return await asyncio.get_running_loop().run_in_executor(_painter, draw)
    except Exception:
        log.exception("Could not draw a picture, so its message goes without it")
        return None


async def deliver(screen: Screen, send: Callable[[Screen], Awaitable[T]]) -> T:
    """Send a screen in some way, with any illustration that Discord will take."""
    if (art := screen.illustration) and (picture := await paint(art.draw)):
        try:
            return await send(art.around(picture)._replace(text=screen.text))
        except discord.HTTPException as error:
            if not wire.may_be_the_picture(error):
                raise
    return await send(screen)
