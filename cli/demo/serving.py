"""Running the demo, and serving its page."""

import asyncio
import random
import signal
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import simcord

from bot.client import WordleBot
from bot.core.render import tiles
from bot.core.service.installation import Installation
from cli import lessons
from cli.demo import group
from cli.operate import start_logging
from engine.words import Refusal
from storage.connect import connect
from wordlists.library import Library
from wordlists.shelf import Shelf


def run(port: int | None, library: Library, dm: bool) -> None:
    """Serve the demo on loopback until Ctrl-C."""
    start_logging("warning")
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_serve(port, library, dm))


@asynccontextmanager
async def simulated(library: Library) -> AsyncIterator[tuple[simcord.Env, Installation]]:
    """A running bot with its tiles uploaded, on a database that lasts as long as it does.

    The server, and everyone's client, is in the library's language.
    """
    with tempfile.TemporaryDirectory() as folder:
        db = await connect(str(Path(folder) / "demo.db"))
        bot = WordleBot(await Installation.load(db, Shelf(library), "UTC"), shard_count=1)
        bot.outbox.pausing = False
        # A preview's pictures are fixed when it opens, so other languages keep to squares.
        bot.kit.pens.on_new_language = lambda: None
        lessons.set_client_language(bot, lambda: library.language.code)
        try:
            async with simcord.run(bot, settle_timeout=60) as env:
                await env.settle()
                yield env, bot.kit.installation
        finally:
            await bot.wind_down()
            await db.close()


def tile_assets(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """The tiles' pictures for a preview, since simcord keeps only their names."""
    return {
        f"https://cdn.simcord.invalid/emojis/{emoji.id}.png": ("tile.png", tiles.draw(emoji.name))
        for emoji in env.backend.application_emojis.values()
    }


async def _serve(port: int | None, library: Library, dm: bool) -> None:
    if task := asyncio.current_task():
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    async with simulated(library) as (env, installation):
        channel, players = await group.populate(env, installation)
        preview = env.preview(
            players[0].user.dm_channel if dm else channel,
            viewers=[players[0].user] if dm else players,
            layout="channel",
            locale=lessons.locale_of(library.language.code).value,
            assets=tile_assets(env),
            port=port,
        )
        try:
            async with preview:
                print(f"Open {preview.url}")
                if dm:
                    print(
                        "This is Alice's DM with the bot. Send a word, and scroll for each board."
                    )
                else:
                    _introduce(group.shares(random.Random(2), group.today(env))[-1])
                print("Ctrl-C ends the demo, and its games.", flush=True)
                closed = asyncio.create_task(preview.wait_closed())
                while not (await asyncio.wait([closed], timeout=1))[0]:
                    group.set_clock(env)
                    preview.capture_time = env.now()  # Or countdowns would run from the launch.
        except (OSError, simcord.SetupError) as error:
            raise Refusal(f"Cannot serve the demo: {error}") from None


def _introduce(share: str) -> None:
    print("Press Play or type /wordle, as Alice or Bob, and scroll for each reply.")
    print(f"Paste a result of today's and see it counted, such as: {share.removesuffix(' 👑')}")
    print("Alice is an admin: try /wordle-admin, and import #history from its menu.")
    print("After that, /today game:tango has the card of a large group.")
    print("/event has a themed week under way. Alice can end it, and make one: /wordle-event.")
    print("/wordle variant: has three more puzzles. To play by typing, run the demo with --dm.")
