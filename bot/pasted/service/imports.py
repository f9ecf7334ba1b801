"""Reading a channel for the official game's results: its history, then whatever is posted."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.service.installation import Installation
from bot.core.service.visit import Caller, Visit, visiting
from bot.pasted.service import counting
from bot.pasted.service.counting import Roster
from engine.official import Anchor, Fault, Reading
from model.imports import Import
from model.jobs import Job, Kind
from storage.database import Conflict, Database
from storage.queries import days, outbox, servers
from storage.queries import official as stored
from storage.queries.official import Found

MAX_UNPLACED = 15
_REPLY_TIME = 5.0  # Reading begins at `report_to`, or after this if no reply gets through.
_MISFITS = (Fault.NOT_CURRENT, Fault.WRONG_SQUARES)


class ImportState(NamedTuple):
    """A server's import, if it has one, all of its results, and some names that were not placed."""

    job: Import | None
    found: Found
    unplaced: list[str]


async def state(db: Database, server_id: int) -> ImportState:
    """Where a server's import stands."""
    job, found = await stored.get_import(db, server_id), await stored.found(db, server_id)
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
    visit.writes += [
        *stored.forget(visit.server.id),
        days.redraw_server(visit.server.id, visit.now),
    ]


async def advance(
    installation: Installation,
    old: Import,
    new: Import,
    readings: Sequence[Reading],
    members: Roster,
    now: float,
) -> Import | None:
    """Store a page's results together with the place reached. None if something else came first."""
    results = [result for reading in readings for result in reading.results]
    count, writes = await counting.weigh(installation, old.server_id, results, members, now)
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
