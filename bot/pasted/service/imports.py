"""Reading a channel for the official game's results: its history, then whatever is posted."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.service.installation import Installation
from bot.core.service.series import OFFICIAL
from bot.core.service.visit import Caller, Visit, visiting
from bot.pasted.service import counting
from bot.pasted.service.counting import Roster
from engine.calendar import HOUR
from engine.official import Anchor, Fault, Reading
from model.imports import Import
from model.jobs import Job, Kind
from model.servers import Problem
from storage.database import Conflict, Database
from storage.queries import imports as stored
from storage.queries import outbox, results, servers
from storage.queries.imports import Found

MAX_UNPLACED = 15
BUSY_POLL, IDLE_POLL = 90.0, 240.0
_REPLY_TIME = 5.0  # Reading begins at `report_to`, or after this if no reply gets through.
_MISFITS = (Fault.NOT_CURRENT, Fault.WRONG_SQUARES)


class ImportState(NamedTuple):
    """A server's import, if it has one, all of its results, and some names that were not placed."""

    job: Import | None
    found: Found
    unplaced: list[str]


async def state(db: Database, server_id: int) -> ImportState:
    """Where a server's import stands."""
    job, found = (
        await stored.get_import(db, server_id),
        await stored.found(db, server_id, OFFICIAL.key),
    )
    return ImportState(job, found, await stored.unplaced(db, server_id, MAX_UNPLACED))


async def last_anchor(db: Database, server_id: int) -> Anchor | None:
    """The last recap that a server's import has dated."""
    job = await stored.get_import(db, server_id)
    return job and anchor_of(job)


def anchor_of(job: Import) -> Anchor | None:
    """The same, from an import that has been read."""
    return None if job.streak is None else Anchor(job.streak, job.streak_puzzle or 0)


@visiting
async def start(visit: Visit, channel_id: int, locale: str) -> None:
    """Read a channel from its first message. Its members are told only once."""
    server_id, old = visit.server.id, await stored.get_import(visit.db, visit.server.id)
    noticed = bool(old and old.channel_id == channel_id and old.noticed)
    visit.writes += [
        servers.see(server_id, visit.now),
        stored.save_import(old, Import(server_id, channel_id, noticed=noticed, locale=locale)),
        stored.clear_unplaced(server_id),
        outbox.ask(Job(Kind.IMPORT, server_id), visit.now, at=visit.now + _REPLY_TIME),
    ]


async def report_to(caller: Caller, token: str) -> None:
    """Have progress shown on an interaction's message, and the reading go on."""
    job = outbox.ask(Job(Kind.IMPORT, caller.server_id), caller.at)
    await caller.installation.db.write(stored.set_token(caller.server_id, token, caller.at), job)


@visiting
async def stop(visit: Visit) -> None:
    """Read no more, and keep what was found."""
    if old := await stored.get_import(visit.db, visit.server.id):
        visit.writes.append(stored.save_import(old, old._replace(following=False)))


@visiting
async def forget(visit: Visit) -> None:
    """Read no more, and remove all of the server's official results."""
    server_id = visit.server.id
    visit.writes += [stored.forget(server_id), *results.forget(server_id, OFFICIAL.key, visit.now)]


async def under_way(db: Database, server_id: int) -> Import | None:
    """A server's import, unless it has been stopped."""
    job = await stored.get_import(db, server_id)
    return job if job and job.following and not job.problem else None


async def halt(db: Database, job: Import, problem: Problem) -> None:
    """Read no more until an admin starts again."""
    await db.write(stored.halt_import(job, problem))


def next_look(job: Import | None, now: float) -> float:
    """When to read on: at once until the history is done, then less often in a quiet channel."""
    if not (job and job.caught_up):
        return now
    return now + (BUSY_POLL if now - job.news_at < HOUR else IDLE_POLL)


async def advance(
    installation: Installation,
    old: Import,
    new: Import,
    readings: Sequence[Reading],
    members: Roster,
    now: float,
) -> Import | None:
    """Store a page's results together with the place reached. None if something else came first."""
    found = [result for reading in readings for result in reading.results]
    count, writes = await counting.weigh(installation, old.server_id, found, members, now)
    new = new._replace(
        refused=new.refused + sum(reading.fault in _MISFITS for reading in readings),
        unplaced=new.unplaced + len(count.unplaced),
    )
    if new == old:
        return old
    names = stored.note_unplaced(old.server_id, set(count.unplaced))
    try:
        await installation.db.write(stored.save_import(old, new), *writes, *names)
    except Conflict:
        return None
    return new._replace(version=old.version + 1)
