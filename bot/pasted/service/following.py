"""Reading a channel for results: its history, then whatever is posted."""

from collections.abc import Collection, Sequence
from itertools import islice

from bot.core.service.installation import Installation
from bot.core.service.ledger import Ledger
from bot.core.service.series import PASTED
from bot.pasted.service import marks, messages
from bot.pasted.service.roster import Roster
from engine.calendar import HOUR
from engine.official import Fault
from model.claims import Message
from model.imports import Bookmark, Import
from model.jobs import Job, Kind
from model.servers import Problem
from storage.database import Conflict, Database, Statement
from storage.queries import aliases, outbox, seasons
from storage.queries import imports as stored

BUSY_POLL, IDLE_POLL = 90.0, 240.0
_MISFITS = (Fault.NOT_CURRENT, Fault.WRONG_SQUARES)


async def under_way(db: Database, server_id: int, channel_id: int) -> Import | None:
    """The import of a channel, if it is."""
    job = await stored.get(db, server_id, channel_id)
    return job if job and job.is_under_way else None


async def hurry(
    db: Database, places: Collection[int], with_posts: Collection[int], now: float
) -> bool:
    """Have those read that are followed of some channels, and the forums of some servers."""
    jobs = await stored.covering(db, places)
    for server_id in with_posts:
        jobs += [job for job in await stored.of_server(db, server_id) if job.forum]
    asks = [
        outbox.ask(job.job, now, lane=job.lane, urgent=job.caught_up)
        for job in jobs
        if job.is_under_way
    ]
    if asks:
        await db.write(*asks)
    return bool(asks)


async def bookmarks(db: Database, job: Import) -> dict[int, int]:
    """The last message that was read in the channel, or in each post of the forum."""
    return await stored.bookmarks(db, job)


async def sought(db: Database, job: Import) -> Collection[str]:
    """The plain names that await a member."""
    return await aliases.unplaced(db, job.server_id)


async def note_problem(db: Database, job: Import, problem: Problem, now: float) -> None:
    """Record why the reading cannot go on."""
    await db.write(stored.note_problem(job, problem), *seasons.resume(job.server_id, now))


def next_look(job: Import | None, now: float) -> float:
    """When to read on: at once until the history is done, then less often in a quiet channel."""
    if not (job and job.caught_up and job.noticed):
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
    ledger = await Ledger.open(installation, old.server_id)
    await messages.enter(ledger, old.channel_id, page, roster, now)
    untold = {claim.series for claim in ledger.added} - {*islice(PASTED, old.noticed)}
    new = old._replace(
        noticed=0 if untold else old.noticed,
        news_at=max([old.news_at, *(message.post.at for message in page)]),
        messages=old.messages + len(page),
        refused=old.refused + sum(message.found.fault in _MISFITS for message in page),
        problem=None,
    )
    writes = await ledger.statements(roster.called, now)
    news = [message for message in page if marks.is_news(old, message, now)]
    for verdict in await marks.judge(ledger, news):
        writes.append(marks.ask(old, reached.place_id, *verdict, now))
    if old.caught_up and ledger.added:
        writes.append(_roll_call(old, now))
    return await _save(installation.db, old, new, stored.move_bookmark(old, reached), *writes)


async def note_notice(db: Database, old: Import) -> Import | None:
    """Record that the channel's members have been told."""
    return await _save(db, old, old._replace(noticed=len(PASTED), problem=None))


async def catch_up(db: Database, old: Import, now: float) -> Import | None:
    """Record that there is nothing left to read."""
    new = old._replace(caught_up=True, problem=None)
    if new == old:
        return old
    return await _save(db, old, new, _roll_call(old, now), *seasons.resume(old.server_id, now))


def _roll_call(job: Import, now: float) -> Statement:
    """Those whose results were found may have left, or have come back."""
    return outbox.ask(Job(Kind.ROLL_CALL, job.server_id), now)


async def _save(db: Database, old: Import, new: Import, *writes: Statement) -> Import | None:
    try:
        await db.write(stored.save(old, new), *writes)
    except Conflict:
        return None
    return new._replace(version=old.version + 1)
