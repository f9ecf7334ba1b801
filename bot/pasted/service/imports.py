"""Reading a channel for the official game's results: its history, then whatever is posted."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.core.service.installation import Installation
from bot.core.service.ledger import Ledger
from bot.core.service.series import OFFICIAL
from bot.core.service.visit import Caller, Visit, visiting
from bot.pasted.service import messages, names
from bot.pasted.service.roster import Roster
from engine.calendar import HOUR
from engine.official import Fault
from engine.text import _
from engine.words import Refusal
from model.claims import Message
from model.imports import Bookmark, Import
from model.jobs import Job, Kind
from model.servers import Problem
from storage.database import Conflict, Database, Statement
from storage.queries import aliases, outbox, results, servers
from storage.queries import imports as stored
from storage.queries.imports import Found

BUSY_POLL, IDLE_POLL = 90.0, 240.0
_REPLY_TIME = 5.0  # Reading begins at `report_to`, or after this if no reply gets through.
_MISFITS = (Fault.NOT_CURRENT, Fault.WRONG_SQUARES)


class ImportState(NamedTuple):
    """A server's import, if it has one, and what that has read or else what the server has.

    `unplaced` counts results by name, and `assumed` days by time zone.
    """

    job: Import | None
    found: Found
    unplaced: Mapping[str, int]
    assumed: Mapping[str, int]
    has_names: bool


async def state(db: Database, server_id: int) -> ImportState:
    """Where a server's import stands."""
    job = await stored.get_import(db, server_id)
    channel_id = job.channel_id if job and not job.outdated else None
    return ImportState(
        job,
        await stored.found(db, server_id, OFFICIAL.key, channel_id),
        await aliases.unplaced(db, server_id, channel_id),
        await stored.assumed(db, job) if job else {},
        bool(await names.listed(db, server_id)),
    )


async def current(db: Database, server_id: int) -> Import:
    """A server's import, for a button that needs one."""
    if job := await stored.get_import(db, server_id):
        return job
    raise Refusal(_("No channel is being read. Choose one with `/wordle-import channel:`."))


@visiting
async def start(visit: Visit, channel_id: int, locale: str, *, forum: bool) -> None:
    """Read a channel from its first message. Its members are told only once."""
    server_id, old = visit.server.id, await stored.get_import(visit.db, visit.server.id)
    noticed = bool(old and old.channel_id == channel_id and old.noticed)
    visit.writes += [
        servers.see(server_id, visit.now),
        stored.save_import(
            old, Import(server_id, channel_id, forum, noticed=noticed, locale=locale)
        ),
        *stored.rewind(server_id),
        outbox.ask(Job(Kind.IMPORT, server_id), visit.now, at=visit.now + _REPLY_TIME),
    ]


async def report_to(caller: Caller, token: str) -> None:
    """Have progress shown on an interaction's message, and the reading go on."""
    server_id, now = caller.server_id, caller.at
    await caller.installation.db.write(
        stored.set_token(server_id, token, now),
        outbox.retry(server_id, now),
        outbox.ask(Job(Kind.IMPORT, server_id), now),
    )


@visiting
async def stop(visit: Visit) -> None:
    """Read no more, and keep what was found."""
    if old := await stored.get_import(visit.db, visit.server.id):
        visit.writes.append(stored.save_import(old, old._replace(following=False, problem=None)))


@visiting
async def forget(visit: Visit) -> None:
    """Read no more, and remove all of the server's official results."""
    server_id = visit.server.id
    visit.writes += [*stored.forget(server_id), *results.forget(server_id, OFFICIAL.key, visit.now)]


async def under_way(db: Database, server_id: int) -> Import | None:
    """A server's import, unless it has been stopped or its channel is gone."""
    job = await stored.get_import(db, server_id)
    return job if job and job.following and job.problem != Problem.CHANNEL_DELETED else None


async def bookmarks(db: Database, job: Import) -> dict[int, int]:
    """The last message that was read in the channel, or in each post of the forum."""
    return await stored.bookmarks(db, job.server_id)


async def note_problem(db: Database, job: Import, problem: Problem) -> None:
    """Record why the reading cannot go on."""
    await db.write(stored.note_problem(job, problem))


def next_look(job: Import | None, now: float) -> float:
    """When to read on: at once until the history is done, then less often in a quiet channel."""
    if not (job and job.caught_up):
        return now
    return now + (BUSY_POLL if now - job.news_at < HOUR else IDLE_POLL)


async def take(
    installation: Installation,
    old: Import,
    reached: Bookmark,
    page: Sequence[Message],
    roster: Roster,
    now: float,
) -> Import | None:
    """Store a page's results together with the place reached. None if something else came first."""
    ledger = await Ledger.open(installation, old.server_id, OFFICIAL)
    await messages.enter(ledger, old.channel_id, page, roster, now)
    new = old._replace(
        news_at=max([old.news_at, *(message.post.at for message in page)]),
        messages=old.messages + len(page),
        refused=old.refused + sum(message.found.fault in _MISFITS for message in page),
        problem=None,
    )
    writes = await ledger.statements(roster.called, now)
    return await _save(installation.db, old, new, stored.mark(old.server_id, reached), *writes)


async def note_notice(db: Database, old: Import) -> Import | None:
    """Record that the channel's members have been told."""
    return await _save(db, old, old._replace(noticed=True, problem=None))


async def catch_up(db: Database, old: Import, now: float, *, news: bool) -> Import | None:
    """Record that there is nothing left to read. Those who were found in `news` may have left."""
    new = old._replace(caught_up=True, problem=None)
    if new == old and not news:
        return old
    return await _save(db, old, new, outbox.ask(Job(Kind.ROLL_CALL, old.server_id), now))


async def _save(db: Database, old: Import, new: Import, *writes: Statement) -> Import | None:
    try:
        await db.write(stored.save_import(old, new), *writes)
    except Conflict:
        return None
    return new._replace(version=old.version + 1)
