"""A server's settings."""

from collections.abc import Callable
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from bot.services import clock
from bot.services.installation import Installation
from bot.services.visit import Caller
from engine.calendar import next_moment
from engine.words import Refusal
from storage.queries import servers
from storage.queries.servers import Server


@dataclass(frozen=True)
class ServerSettings:
    """A server, the time zone that applies to it, and whom it hides."""

    server: Server
    timezone: str
    hidden: list[int]
    changed: bool


async def change(
    caller: Caller,
    *,
    timezone: str | None = None,
    recap_channel: int | None = None,
    recap_time: str | None = None,
    hide: int | None = None,
    unhide: int | None = None,
) -> ServerSettings:
    """Apply all of the changes given, or none if one is refused."""
    db = caller.installation.db
    if hide and hide == unhide:
        raise Refusal("You cannot hide and unhide the same player at once.")
    old = new = await servers.get(db, caller.server_id)
    writes = []
    if timezone is not None:
        new = new._replace(timezone=clock.find_zone(timezone))
    if recap_channel:
        new = new._replace(recap_channel=recap_channel, recap_problem=None)
    if recap_time is not None and clock.is_off(recap_time):
        new = new._replace(recap_channel=None, recap_at=None, recap_problem=None)
    elif recap_time is not None:
        new = new._replace(recap_minute=clock.parse_time(recap_time))
    zone = new.timezone or caller.installation.timezone
    if new != old and new.recap_channel and not new.recap_problem:
        new = new._replace(recap_at=next_moment(caller.at, ZoneInfo(zone), new.recap_minute))
    if new.recap_channel != old.recap_channel:
        writes.append(servers.drop_unposted_recaps(new.id))
    if hide:
        writes.append(servers.hide(new.id, hide))
    if unhide:
        writes.append(servers.unhide(new.id, unhide))
    if changed := bool(writes) or new != old:
        await caller.write(servers.save(old, new), *writes)
    return ServerSettings(new, zone, await servers.hidden(db, new.id), changed)


async def forget(installation: Installation, server_id: int) -> None:
    """Remove what belongs to a server that the bot has left. Its players keep their games."""
    await installation.db.write(*servers.forget(server_id))


async def forget_departed(installation: Installation, has_left: Callable[[int], bool]) -> None:
    """Catch up with the removals that happened while the bot was down."""
    for server_id in filter(has_left, await servers.configured(installation.db)):
        await forget(installation, server_id)
