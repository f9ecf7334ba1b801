"""The one place where every interaction is admitted, timed, and answered whatever goes wrong."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, ParamSpec

import aiohttp
import discord

from bot.interactions.context import Interaction, caller_of, now
from bot.interactions.flood import BURST, PER_SECOND, FloodLimit
from bot.interactions.replies import Deadline, reply
from bot.interactions.wire import ALREADY_ANSWERED, TOO_LATE
from bot.render.screen import notice
from bot.services.visit import AlreadyHandled
from engine.words import Refusal
from storage.database import StorageError, Uncertain

log = logging.getLogger(__name__)

P = ParamSpec("P")

SLOW_DOWN = f"Slow down a little: the limit is {BURST} at once, then {PER_SECOND} a second."
NOT_SAVED = "The bot cannot use its database right now, so that was not saved. Try again shortly."
UNCERTAIN = (
    "The bot's database failed partway, so that may have been saved. "
    "Open the game again shortly to see where it stands."
)
APOLOGY = "Sorry, something went wrong. Your games are safe: use /wordle to see your board."
REPEATED = "That has already been done. Use /wordle to see your board."


class Boundary:
    """The interactions in flight. `observe` is told each one's name, outcome and duration."""

    def __init__(self) -> None:
        self.observe: Callable[[str, str, float], None] | None = None
        self._flood = FloodLimit()
        self._in_flight: set[int] = set()

    async def run(
        self, interaction: Interaction, name: str, handler: Callable[[], Awaitable[None]]
    ) -> None:
        """Run a handler, and see that the player hears back."""
        if interaction.id in self._in_flight:
            return
        self._in_flight.add(interaction.id)
        began, outcome = time.perf_counter(), "ok"
        deadline = interaction.extras["deadline"] = Deadline(interaction)
        try:
            # A modal was paid for by the click that opened it, and holds a word worth keeping.
            typed = interaction.type is discord.InteractionType.modal_submit
            if typed or self._flood.allows(interaction.user.id, now()):
                await handler()
            else:
                outcome = "limited"
                await reply(interaction, notice(SLOW_DOWN))
        except Exception as error:
            outcome = await explain(interaction, name, error)
        finally:
            self._in_flight.discard(interaction.id)
            del interaction.extras["deadline"]
            await deadline.meet()
            if self.observe:
                self.observe(name, outcome, time.perf_counter() - began)

    async def drain(self) -> None:
        """Wait for the replies in flight."""
        await asyncio.sleep(0)
        while self._in_flight:  # noqa: ASYNC110
            await asyncio.sleep(0.02)


def guarded(
    command: Callable[Concatenate[Interaction, P], Awaitable[None]],
) -> Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]]:
    """Put a slash command's handler inside the boundary."""

    @wraps(command)
    async def run(interaction: Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        name = f"/{interaction.command.name}" if interaction.command else command.__name__
        await interaction.client.boundary.run(
            interaction, name, lambda: command(interaction, *args, **kwargs)
        )

    return run


async def explain(interaction: Interaction, name: str, error: Exception) -> str:
    """Tell the player and the log what went wrong, and return the outcome for the metrics."""
    if isinstance(error, discord.HTTPException) and error.code in (TOO_LATE, ALREADY_ANSWERED):
        log.warning("Discord did not take the reply to %s: %s", name, error)
        return "undelivered"
    if isinstance(error, Refusal | AlreadyHandled):
        outcome, message = "refused", str(error) or REPEATED
    elif isinstance(error, StorageError):
        log.error("The database failed in %s: %s", name, error)
        uncertain = isinstance(error, Uncertain) or caller_of(interaction).saved
        outcome, message = "database_error", UNCERTAIN if uncertain else NOT_SAVED
    else:
        log.error("Unexpected error in %s", name, exc_info=error)
        outcome, message = "error", APOLOGY
    try:
        await reply(interaction, notice(message))
    except (discord.HTTPException, aiohttp.ClientError, OSError) as failure:
        log.warning("Discord did not take the reply to %s: %s", name, failure)
    return outcome
