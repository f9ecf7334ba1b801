"""The life of the bot's process: start-up, signals, and an ordered shutdown."""

import asyncio
import gc
import logging
import signal
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress

import discord

from bot import logins
from bot.client import WordleBot
from bot.config import HOW_TO_GET_A_TOKEN, Config, ConfigError
from bot.core.service.installation import Installation
from bot.interactions import internals, wire
from bot.interactions.pace import paced
from storage.connect import connect
from storage.database import Database, StorageError
from wordlists.shelf import Shelf

log = logging.getLogger(__name__)

_BAD_SHARDS = (4010, 4011)
_BAD_TOKEN = 4004
_REJECTED = f"Discord rejected the token. {HOW_TO_GET_A_TOKEN}"


class Unreachable(Exception):
    """Discord cannot be reached. The message says why."""


async def run(config: Config, shelf: Shelf) -> None:
    """Run until SIGTERM or Ctrl-C. All but a large damaged file is refused before login."""
    stop = asyncio.Event()
    for signum in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signum, stop.set)

    async with AsyncExitStack() as stack:
        db = await stack.enter_async_context(_opened(config))
        installation = await Installation.load(db, shelf, config.timezone)
        bot = WordleBot(installation, config.shard_count, config.shard_ids)
        await stack.enter_async_context(bot)
        if config.listen:
            from bot.monitoring import serving

            await stack.enter_async_context(serving(bot, config.listen))
        # A reply's objects soon die: collect seldom, but do not let the survivors pile up.
        gc.freeze()
        gc.set_threshold(5000, 1, 1)
        await _serve(bot, config, stop)
    log.info("Stopped")


@asynccontextmanager
async def _opened(config: Config) -> AsyncIterator[Database]:
    db = await connect(config.database.get_secret_value())
    try:
        yield db
    except StorageError:
        await db.verify()  # Which names the cause, if that is damage.
        raise
    finally:
        await db.close()


async def _serve(bot: WordleBot, config: Config, stop: asyncio.Event) -> None:
    endings = _session(bot, config), stop.wait(), _until_damage(bot.kit.installation.db)
    tasks = list(map(asyncio.create_task, endings))
    try:
        done, _rest = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        for task in tasks:
            task.cancel()
        # The gateway closes first, so that nothing new arrives. Replies travel over HTTP.
        await asyncio.gather(*(shard.disconnect() for shard in bot.shards.values()))
        await bot.wind_down()


async def _until_damage(db: Database) -> None:
    await db.verify()
    await asyncio.Future()


async def _session(bot: WordleBot, config: Config) -> None:
    db, shards = bot.kit.installation.db, f"{config.shard_ids} of {config.shard_count}"
    try:
        with reaching_discord(config):
            with paced():
                await bot.login(config.require_token())
                if config.gateway_url:
                    # discord.py uses its default gateway only if it knows how many shards to run.
                    bot.shard_count = bot.shard_count or await internals.advised_shards(bot)
                await logins.wait_turn(bot, db, shards)
            await bot.connect()
    except discord.ConnectionClosed as error:
        await logins.note_refusal(db, shards)
        if error.code == _BAD_TOKEN:
            raise ConfigError(_REJECTED) from None
        if error.code in _BAD_SHARDS:
            raise ConfigError("Discord refused the shards. Raise or remove shard_count.") from None
        raise Unreachable(f"Discord closed the gateway with code {error.code}.") from None


@contextmanager
def reaching_discord(config: Config) -> Iterator[None]:
    """Use the configured Discord, and explain a failure to reach it or to log in."""
    internals.point_at(config.api_url, config.gateway_url)
    try:
        yield
    except discord.LoginFailure:
        raise ConfigError(_REJECTED) from None
    except (*wire.FAILURES, discord.GatewayNotFound) as error:
        raise Unreachable(f"Cannot reach Discord: {error}") from None
