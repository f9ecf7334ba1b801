"""Message events, which have no text. Each is only the sign to read a channel that is followed."""

import asyncio
import logging

from bot.clock import now
from bot.interactions import internals
from bot.interactions.internals import Sign
from bot.outbox.queue import Outbox
from bot.outbox.scheduler import attempt
from bot.pasted.jobs.reading import shows_text
from bot.pasted.service import following
from engine.official import ACTIVITY_ID
from storage.database import Database

log = logging.getLogger(__name__)

REST = 1.5
"""Signs that come within this time of others share one query, and one reading of each channel."""

MAX_PLACES = 5000
"""In that time. Any beyond wait for their channel's next poll."""


class Listener:
    """Gathers the signs, and has the outbox read whichever of their channels are followed."""

    def __init__(self, client: internals.Client, db: Database, outbox: Outbox) -> None:
        self._client, self._db, self._outbox = client, db, outbox
        self._places, self._with_posts = set[int](), set[int]()
        self._task: asyncio.Task[None] | None = None

    async def tune(self) -> None:
        """Ask for messages if the portal has Message Content on. A change takes new connections."""
        client = self._client
        application = await client.application_info() if client.shards else client.application
        wanted = bool(application and shows_text(application))
        if wanted != client.intents.guild_messages:
            client.ask_for_messages(wanted)
            for shard in client.shards.values():
                log.info("Message Content has been switched, so shard %d reconnects", shard.id)
                await shard.reconnect()

    def hear(self, sign: Sign) -> None:
        """Take one."""
        may_tell = sign.opens_post or sign.bot_id in (None, ACTIVITY_ID)
        if not may_tell or len(self._places) >= MAX_PLACES:
            return
        self._places.add(sign.channel_id)
        if sign.opens_post:
            self._with_posts.add(sign.server_id)
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._keep_up())

    async def stop(self) -> None:
        """Drop the signs that are waiting."""
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _keep_up(self) -> None:
        while self._places:
            await attempt("listening", self._pass_on)
            await asyncio.sleep(REST * self._outbox.pausing)

    async def _pass_on(self) -> None:
        places, with_posts = self._places, self._with_posts
        self._places, self._with_posts = set(), set()
        if await following.hurry(self._db, places, with_posts, now()):
            self._outbox.wake()
