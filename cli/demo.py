"""`wordle demo`: the real bot and a real database, behind simcord's stand-in for Discord."""

import asyncio
import signal
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import discord
import simcord

from bot.client import WordleBot
from bot.render import tiles
from bot.services.installation import Installation
from cli.operate import start_logging
from engine.words import Refusal
from storage.connect import connect
from wordlists.library import Library


def run(port: int | None) -> None:
    """Serve the demo on loopback until Ctrl-C."""
    start_logging("warning")
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_serve(port))


@asynccontextmanager
async def simulated(library: Library) -> AsyncIterator[simcord.Env]:
    """A running bot with its tiles uploaded, on a database that lasts as long as it does."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with tempfile.TemporaryDirectory() as folder:
        db = await connect(str(Path(folder) / "demo.db"))
        bot = WordleBot(await Installation.load(db, library, "UTC"), shard_count=1)
        bot.cards.pause = 0
        try:
            async with simcord.run(bot, settle_timeout=60) as env:
                await env.settle()
                yield env
        finally:
            await bot.analyst.close()
            await db.close()


def tile_assets(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """The tiles' pictures for a preview, since simcord keeps only their names."""
    return {
        f"https://cdn.simcord.invalid/emojis/{emoji.id}.png": ("tile.png", tiles.draw(emoji.name))
        for emoji in env.backend.application_emojis.values()
    }


async def _serve(port: int | None) -> None:
    if task := asyncio.current_task():
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    async with simulated(Library()) as env:
        _set_clock(env)
        guild = env.create_guild("Wordle demo")
        channel = guild.create_text_channel("wordle")
        admin = guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        players = [
            guild.add_member(env.create_user("Alice"), roles=[admin]),
            guild.add_member(env.create_user("Bob")),
        ]
        await players[0].slash(channel, "wordle")
        preview = env.preview(
            channel, viewers=players, layout="channel", assets=tile_assets(env), port=port
        )
        try:
            async with preview:
                print(f"Open {preview.url}")
                print("Type /wordle there, as Alice or as Bob, and scroll down for each reply.")
                print("Ctrl-C ends the demo, and its games.", flush=True)
                closed = asyncio.create_task(preview.wait_closed())
                while not (await asyncio.wait([closed], timeout=1))[0]:
                    _set_clock(env)
                    preview.capture_time = env.now()  # Or countdowns would run from the launch.
        except (OSError, simcord.SetupError) as error:
            raise Refusal(f"Cannot serve the demo: {error}") from None


def _set_clock(env: simcord.Env) -> None:
    """simcord's clock stands still unless it is moved."""
    env.backend.advance_clock(max(0.0, time.time() - env.now().timestamp()))
