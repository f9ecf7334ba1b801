"""The one place where every interaction is admitted, timed, and answered whatever goes wrong."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, ParamSpec

import aiohttp
import discord

from bot.clock import Stopwatch
from bot.core.render.screen import notice, reason
from bot.core.service.visit import AlreadyHandled
from bot.interactions import wire
from bot.interactions.exchange import Exchange
from bot.interactions.flood import BURST, PER_SECOND, FloodLimit
from bot.interactions.kit import Kit
from engine.text import _
from engine.words import Refusal
from locales import using
from storage.database import StorageError, Uncertain

log = logging.getLogger(__name__)

P = ParamSpec("P")


class Boundary:
    """The interactions in flight. `observers` are told each one's name, outcome and duration."""

    def __init__(self, kit: Kit, watch: wire.Watcher) -> None:
        self.observers: list[Callable[[str, str, float], None]] = []
        self.kit = kit
        self._watch = watch
        self._flood = FloodLimit()
        self._stopwatch = Stopwatch()
        self._in_flight: set[int] = set()
        self._session: aiohttp.ClientSession | None = None

    def greet(self, interaction: discord.Interaction) -> None:
        """Note that an interaction has arrived, which is when its deadline starts to run."""
        interaction.extras.update(boundary=self, arrived=time.perf_counter())

    async def run(
        self,
        interaction: discord.Interaction,
        name: str,
        handler: Callable[[Exchange], Awaitable[None]],
    ) -> None:
        """Run a handler in the player's language, and see that they hear back."""
        if interaction.id in self._in_flight:
            return
        self._in_flight.add(interaction.id)
        arrived, outcome = interaction.extras["arrived"], "ok"
        self._session = self._session or wire.reply_session(self._watch)
        exchange = Exchange(interaction, self.kit, self._session, time.perf_counter() - arrived)
        with using(interaction.locale.value):
            try:
                # A form was paid for by the click that opened it, and holds a word worth keeping.
                typed = interaction.type is discord.InteractionType.modal_submit
                if typed or self._flood.allows(interaction.user.id, self._stopwatch()):
                    await handler(exchange)
                else:
                    outcome = "limited"
                    await exchange.reply(
                        notice(
                            _(
                                "Slow down a little: the limit is {burst} at once, then {rate} a "
                                "second.",
                                burst=BURST,
                                rate=PER_SECOND,
                            )
                        )
                    )
            except Exception as error:
                outcome = await _explain(exchange, name, error)
            finally:
                self._in_flight.discard(interaction.id)
                await exchange.close()
                for observe in self.observers:
                    observe(name, outcome, time.perf_counter() - arrived)

    async def drain(self) -> None:
        """Wait for the replies in flight."""
        await asyncio.sleep(0)
        while self._in_flight:  # noqa: ASYNC110
            await asyncio.sleep(0.02)

    async def close(self) -> None:
        """Drop the connections that replies were using."""
        session, self._session = self._session, None
        if session:
            await session.close()


def handler(
    command: Callable[Concatenate[Exchange, P], Awaitable[None]],
) -> Callable[Concatenate[discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Put a command's handler inside the boundary."""

    @wraps(command)
    async def run(interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        name = f"/{interaction.command.name}" if interaction.command else command.__name__
        await interaction.extras["boundary"].run(
            interaction, name, lambda x: command(x, *args, **kwargs)
        )

    return run


async def _explain(exchange: Exchange, name: str, error: Exception) -> str:
    """Tell the player and the log what went wrong, and return the outcome for the metrics."""
    if isinstance(error, wire.Banned) or (
        isinstance(error, discord.HTTPException)
        and error.code in (wire.TOO_LATE, wire.ALREADY_ANSWERED)
    ):
        log.warning("Discord did not take the reply to %s: %s", name, error)
        return "undelivered"
    if isinstance(error, Refusal):
        outcome, message = "refused", reason(error)
    elif isinstance(error, wire.Throttled):
        outcome = "refused"
        message = _("Discord is limiting the bot's requests just now. Try again later.")
    elif isinstance(error, AlreadyHandled):
        outcome = "refused"
        message = _("That has already been done. Use /wordle to see your board.")
    elif isinstance(error, StorageError):
        log.error("The database failed in %s: %s", name, error)
        outcome = "database_error"
        if isinstance(error, Uncertain) or exchange.caller.saved:
            message = _(
                "The bot's database failed partway, so that may have been saved. Open the game "
                "again shortly to see where it stands."
            )
        else:
            message = _(
                "The bot cannot use its database right now, so that was not saved. Try again "
                "shortly."
            )
    else:
        log.error("Unexpected error in %s", name, exc_info=error)
        outcome = "error"
        message = _(
            "Sorry, something went wrong. Your games are safe: use /wordle to see your board."
        )
    try:
        await exchange.reply(notice(message))
    except wire.FAILURES as failure:
        log.warning("Discord did not take the reply to %s: %s", name, failure)
    return outcome
