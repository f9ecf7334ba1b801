"""The one place where every interaction or DM is admitted, timed, and answered come what may."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, ParamSpec
from weakref import WeakValueDictionary

import aiohttp
import discord

from bot.clock import Stopwatch
from bot.core.render.screen import Screen, notice, reason
from bot.core.service.visit import AlreadyHandled
from bot.interactions import wire
from bot.interactions.chat import Chat
from bot.interactions.exchange import Exchange
from bot.interactions.flood import BURST, PER_SECOND, FloodLimit
from bot.interactions.internals import Direct
from bot.interactions.kit import Kit
from engine.calendar import HOUR
from engine.text import _
from engine.words import Refusal
from locales import using
from storage.database import StorageError, Uncertain

log = logging.getLogger(__name__)

P = ParamSpec("P")

MESSAGE = "message"
"""What observers call a DM."""


class Boundary:
    """The interactions in flight. `observers` are told each one's name, outcome and duration."""

    def __init__(self, kit: Kit, watch: wire.Watcher) -> None:
        self.observers: list[Callable[[str, str, float], None]] = []
        self.kit = kit
        self._watch = watch
        self._flood = FloodLimit()
        self._warnings, self._advice = FloodLimit(1, 1 / 60), FloodLimit(1, 1 / HOUR)
        self._turns = WeakValueDictionary[int, asyncio.Lock]()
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
                    await exchange.reply(_slow_down())
            except Exception as error:
                outcome = await _explain(exchange, name, error)
            finally:
                self._in_flight.discard(interaction.id)
                await exchange.close()
                self._report(name, outcome, arrived)

    async def hear(self, message: Direct, handler: Callable[[Chat], Awaitable[None]]) -> None:
        """The same for a DM. A player's are taken in turn, so that guesses keep their order.

        Each answer is a request that counts, so a flood is told of only once.
        """
        if message.id in self._in_flight:
            return
        player_id, arrived = message.author_id, time.perf_counter()
        allowed = self._flood.allows(player_id, self._stopwatch())
        if not (allowed or self._warnings.allows(player_id, self._stopwatch())):
            self._report(MESSAGE, "limited", arrived)
            return
        self._in_flight.add(message.id)
        outcome = "ok" if allowed else "limited"
        chat = Chat(message, self.kit, lambda: self._advice.allows(player_id, self._stopwatch()))
        async with self._turns.setdefault(player_id, asyncio.Lock()):
            with using(await self.kit.installation.voice_of(player_id)):
                try:
                    await (handler(chat) if allowed else chat.reply(_slow_down()))
                except Exception as error:
                    outcome = await _explain(chat, MESSAGE, error)
                finally:
                    self._in_flight.discard(message.id)
                    self._report(MESSAGE, outcome, arrived)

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

    def _report(self, name: str, outcome: str, arrived: float) -> None:
        for observe in self.observers:
            observe(name, outcome, time.perf_counter() - arrived)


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


def _slow_down() -> Screen:
    return notice(
        _(
            "Slow down a little: the limit is {burst} at once, then {rate} a second.",
            burst=BURST,
            rate=PER_SECOND,
        )
    )


async def _explain(exchange: Exchange | Chat, name: str, error: Exception) -> str:
    """Tell the player and the log what went wrong, and return the outcome for the metrics."""
    if isinstance(error, wire.Banned | wire.Undelivered) or (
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
    except (*wire.FAILURES, wire.Undelivered) as failure:
        log.warning("Discord did not take the reply to %s: %s", name, failure)
    return outcome
