"""Who is still in a server. With no members intent, Discord has to be asked about each player."""

from engine.calendar import DAY
from storage.database import Database
from storage.queries import attendance, matches, players, results, servers

TRUSTED_FOR = 1.5 * DAY
EVERY = DAY
BATCH = 20


async def overdue(db: Database, server_id: int, now: float) -> list[int] | None:
    """Some of those to ask about next, or None if the bot is not in the server to ask."""
    if not await servers.has_the_bot(db, server_id):
        return None
    return await attendance.overdue(db, server_id, now - TRUSTED_FOR, BATCH)


async def note(db: Database, server_id: int, player_id: int, now: float, *, present: bool) -> None:
    """Take one who has left out of all that the server shows, or put back one who has returned."""
    writes = [attendance.note(server_id, player_id, present, now)]
    if not present:
        writes.append(players.depart(server_id, player_id))
    if not present or await attendance.has_left(db, server_id, player_id):
        writes += [*results.relist(player_id, now), *matches.redraw(player_id, now, server_id)]
    await db.write(*writes)


async def keep_calling(db: Database, now: float) -> None:
    """Begin the roll calls of any servers that are new, or have the bot back."""
    await db.write(attendance.keep_calling(now))
