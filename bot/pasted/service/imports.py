"""Reading a channel for results: its history, then whatever is posted."""

from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from bot.core.service.installation import Installation
from bot.core.service.ledger import Ledger
from bot.core.service.series import PASTED
from bot.core.service.visit import Caller, Visit, visiting
from bot.pasted.service import marks, messages, names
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
from storage.queries import aliases, claims, outbox, results, servers
from storage.queries import imports as stored
from storage.queries.imports import Found

MAX_FOLLOWED = 5
BUSY_POLL, IDLE_POLL = 90.0, 240.0
_REPLY_TIME = 5.0  # Reading begins at `report_to`, or after this if no reply gets through.
_MISFITS = (Fault.NOT_CURRENT, Fault.WRONG_SQUARES)


class ImportState(NamedTuple):
    """One of a server's imports, if it has any, and what that has read or else what the server has.

    `unplaced` counts results by name, and `assumed` days by time zone. `favourite` is the most
    played pasted game, once there is all to count and unless it is the main one.
    """

    job: Import | None
    others: Sequence[Import]
    found: Found
    unplaced: Mapping[str, int]
    assumed: Mapping[str, int]
    has_names: bool
    favourite: str | None

    @property
    def lacks_games(self) -> bool:
        """Whether the bot has learnt some since the reading began."""
        return bool(self.job and self.job.games < len(PASTED))


async def state(db: Database, server_id: int, channel_id: int = 0) -> ImportState:
    """Where the import of a channel stands, by default the one that was last begun."""
    jobs = await stored.of_server(db, server_id)
    job = _among(jobs, channel_id) or _among(jobs, 0)
    source = job.channel_id if job and not job.outdated else None
    return ImportState(
        job,
        [other for other in jobs if other != job],
        await stored.found(db, server_id, source),
        await aliases.unplaced(db, server_id, source),
        await stored.assumed(db, job) if job else {},
        bool(await names.listed(db, server_id)),
        await _favourite(db, server_id) if job and job.caught_up else None,
    )


async def _favourite(db: Database, server_id: int) -> str | None:
    most = next((key for key in await results.most_played(db, server_id) if key in PASTED), None)
    return None if most == (await servers.get(db, server_id)).game else most


def _among(jobs: Sequence[Import], channel_id: int) -> Import | None:
    return next((job for job in reversed(jobs) if channel_id in (0, job.channel_id)), None)


async def current(db: Database, server_id: int, channel_id: int) -> Import:
    """An import, for a button that needs one. An old button names no channel."""
    if job := _among(await stored.of_server(db, server_id), channel_id):
        return job
    raise Refusal(_("No channel is being read. Choose one with `/wordle-import channel:`."))


@visiting
async def start(visit: Visit, channel_id: int, locale: str, *, forum: bool, may_mark: bool) -> None:
    """Read a channel from its first message. Its members are told once of all that is read.

    One that is no longer followed makes room for it, if need be.
    """
    server_id, now = visit.server.id, visit.now
    revision = await claims.revision(visit.db, server_id)
    jobs = await stored.of_server(visit.db, server_id)
    old, others = _among(jobs, channel_id), [job for job in jobs if job.channel_id != channel_id]
    stopped = [job for job in others if not job.is_under_way]
    if len(others) >= MAX_FOLLOWED and not stopped:
        raise Refusal(
            _(
                "A server can follow {most} channels, and this one follows {channels}. Stop one in "
                "/wordle-import first.",
                most=MAX_FOLLOWED,
                channels=", ".join(f"<#{job.channel_id}>" for job in others),
            )
        )
    new = Import(server_id, channel_id, forum, began_at=now, games=len(PASTED), locale=locale)
    noticed = new.games if old and old.noticed == new.games else 0
    visit.writes += [
        servers.see(server_id, now),
        claims.revise(server_id, revision),  # Or two admins could each take the last place.
        *map(stored.drop, stopped[:1] if len(others) >= MAX_FOLLOWED else ()),
        stored.save(old, new._replace(noticed=noticed, cannot_mark=not may_mark)),
        *stored.rewind(new),
        outbox.ask(new.job, now, lane=new.lane, at=now + _REPLY_TIME),
    ]


async def report_to(caller: Caller, job: Import, token: str) -> None:
    """Have progress shown on an interaction's message, and the reading go on."""
    going_on = [outbox.ask(job.job, caller.at, lane=job.lane)] if job.following else []
    await caller.installation.db.write(
        *stored.set_token(job, token, caller.at), outbox.retry(job.server_id, caller.at), *going_on
    )


@visiting
async def stop(visit: Visit, channel_id: int) -> None:
    """Read no more of a channel, and keep what was found."""
    if old := _among(await stored.of_server(visit.db, visit.server.id), channel_id):
        visit.writes.append(stored.save(old, old._replace(following=False, problem=None)))


@visiting
async def forget(visit: Visit) -> None:
    """Read no more, and remove all of the server's pasted results."""
    server_id = visit.server.id
    visit.writes += [*stored.forget(server_id), *results.forget(server_id, PASTED, visit.now)]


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


async def note_problem(db: Database, job: Import, problem: Problem) -> None:
    """Record why the reading cannot go on."""
    await db.write(stored.note_problem(job, problem))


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
    return old if new == old else await _save(db, old, new, _roll_call(old, now))


def _roll_call(job: Import, now: float) -> Statement:
    """Those whose results were found may have left, or have come back."""
    return outbox.ask(Job(Kind.ROLL_CALL, job.server_id), now)


async def _save(db: Database, old: Import, new: Import, *writes: Statement) -> Import | None:
    try:
        await db.write(stored.save(old, new), *writes)
    except Conflict:
        return None
    return new._replace(version=old.version + 1)
