"""Keeping public cards up to date, with as few edits as will do."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

import discord

from bot.interactions.context import now
from bot.interactions.wire import UNKNOWN_MESSAGE, as_edit, edit_by_token, may_pass
from bot.jobs.scheduler import attempt
from bot.render.board import Pens
from bot.render.cards import MOVED, card
from bot.render.screen import Screen
from bot.services import cards
from storage.database import Database
from storage.queries.games import Mode
from storage.queries.matches import Match

log = logging.getLogger(__name__)

PAUSE = 1.5
"""The least time between two edits of one card. Changes in between share the next."""

_DELETED = (UNKNOWN_MESSAGE, 10003)  # Or its channel.


class CardKeeper:
    """Edits cards. Whoever draws one checks afterwards that it is still the latest.

    That check makes cards converge even when replies and edits reach Discord out of order.
    """

    def __init__(self, client: discord.Client, db: Database, pens: Callable[[], Pens]) -> None:
        self.pause = PAUSE
        self._client = client
        self._db = db
        self._pens = pens
        self._oldest_drawn: dict[int, int | None] = {}
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._timers: dict[int, asyncio.TimerHandle] = {}

    def refresh(self, match_id: int, showing: int | None = None) -> None:
        """Have a card edited if it is out of date. `showing` is the version just drawn on it."""
        versions = [v for v in (showing, self._oldest_drawn.get(match_id)) if v is not None]
        self._oldest_drawn[match_id] = min(versions, default=None)
        if match_id not in self._tasks:
            self._tasks[match_id] = asyncio.create_task(self._follow(match_id))

    async def catch_up(self) -> None:
        """See to the matches that no process is looking after."""
        for match_id in await cards.needing_attention(self._db, now()):
            self.refresh(match_id)

    async def retire(self, match: Match) -> None:
        """Blank a card that a newer one has replaced."""
        with suppress(discord.HTTPException):
            await self._edit(match, MOVED)

    async def edited(self, match_id: int) -> None:
        """Wait until a card has caught up, or has proved out of reach."""
        if task := self._tasks.get(match_id):
            await asyncio.shield(task)

    async def finish(self) -> None:
        """Wait for the edits under way, without pauses, and cancel the race timers."""
        self.pause = 0
        await asyncio.gather(*self._tasks.values())
        for timer in self._timers.values():
            timer.cancel()

    async def _follow(self, match_id: int) -> None:
        try:
            while match_id in self._oldest_drawn:
                await attempt("card", lambda: self._check(match_id))
        finally:
            del self._tasks[match_id]

    async def _check(self, match_id: int) -> None:
        showing = self._oldest_drawn.pop(match_id)
        latest = await cards.load(self._db, match_id, now())
        match = latest.match
        self._time(match)
        if match.version != (match.shown if showing is None else showing):
            try:
                if await self._edit(match, card(latest, self._pens())):
                    self.refresh(match_id, showing=match.version)
                    await cards.shown(self._db, match)
                    await asyncio.sleep(self.pause)
                    return
            except discord.HTTPException as error:
                if may_pass(error):
                    raise
                log.info("A card cannot be edited, so it waits for a click: %s", error)
                if error.code in _DELETED:
                    await cards.lost(self._db, match)
        await cards.shown(self._db, match)

    async def _edit(self, match: Match, screen: Screen) -> bool:
        """Edit through the card's token, which needs no permission, or else through its channel."""
        client = self._client
        if not match.message_id:
            return False
        if token := cards.live_token(match, now()):
            try:
                await edit_by_token(client, token, screen)
                return True
            except discord.HTTPException as error:
                if error.code in _DELETED or error.status >= 500:
                    raise
        if match.installed:
            channel = client.get_partial_messageable(match.channel_id)
            await channel.get_partial_message(match.message_id).edit(**as_edit(screen))
        return match.installed

    def _time(self, match: Match) -> None:
        """End a race on the second. After a restart, the minute's tick does it."""
        if timer := self._timers.pop(match.id, None):
            timer.cancel()
        if match.mode is Mode.RACE and match.is_live and match.deadline:
            loop, delay = asyncio.get_running_loop(), match.deadline - now() + 0.05
            self._timers[match.id] = loop.call_later(delay, self.refresh, match.id)
