"""A server's data goes once the bot has been neither in it nor used in it for 30 days."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Container
from contextlib import suppress

from engine.calendar import DAY
from storage.database import Conflict, Database
from storage.queries import meta, outbox, servers

log = logging.getLogger(__name__)

KEPT_DAYS = 30
_LAST_SWEEP = "servers swept at"
_FURTHEST_SWEEP = "servers swept up to"


async def sweep(
    db: Database, listed: Container[int], is_in: Callable[[int], Awaitable[bool]], now: float
) -> None:
    """Note where the bot has been added or removed, and forget the servers that are long gone.

    Discord's list of servers can leave some out, so `is_in` asks about each before it counts.
    """
    last = float(await meta.get(db, _LAST_SWEEP) or now)
    furthest = float(await meta.get(db, _FURTHEST_SWEEP) or last)
    # After so long a gap the clock is wrong, or no one could have used the bot: count afresh.
    unwatched = now - last > 3 * KEPT_DAYS * DAY
    # Likewise when a clock that fell behind is put right, as the times that it left look old.
    unwatched |= last + DAY < furthest <= now
    writes, gone = [], {}
    for server_id, was_joined, seen_at in await servers.presence(db):
        expired = now - seen_at >= KEPT_DAYS * DAY
        if server_id in listed or ((was_joined or expired) and await is_in(server_id)):
            back = [servers.rejoin(server_id), outbox.retry(server_id, now, afresh=True)]
            writes += [] if was_joined else back
        elif was_joined or unwatched or seen_at > now + DAY:
            writes.append(servers.leave(server_id, now))
        elif expired:
            gone[server_id] = seen_at
    writes.append(meta.put(_FURTHEST_SWEEP, str(max(furthest, now))))
    await db.write(*writes, meta.put(_LAST_SWEEP, str(now)))
    for server_id, seen_at in gone.items():
        with suppress(Conflict):
            await db.write(*servers.forget(server_id, seen_at))
            log.info(
                "Deleted the data of server %d, after %d days without the bot", server_id, KEPT_DAYS
            )
        await asyncio.sleep(0)
