"""An admin's say over which channels are read."""

from collections.abc import Sequence

from bot.core.service.series import PASTED
from bot.core.service.visit import Caller, Visit, visiting
from engine.text import _
from engine.words import Refusal
from model.imports import Import
from storage.database import Database
from storage.queries import claims, outbox, results, seasons, servers
from storage.queries import imports as stored

MAX_FOLLOWED = 5
_REPLY_TIME = 5.0  # Reading begins at `report_to`, or after this if no reply gets through.


def among(jobs: Sequence[Import], channel_id: int) -> Import | None:
    """The import of a channel or, for none, the one that was last begun."""
    return next((job for job in reversed(jobs) if channel_id in (0, job.channel_id)), None)


async def current(db: Database, server_id: int, channel_id: int) -> Import:
    """An import, for a button that needs one. An old button names no channel."""
    if job := among(await stored.of_server(db, server_id), channel_id):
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
    old, others = among(jobs, channel_id), [job for job in jobs if job.channel_id != channel_id]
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
    if old := among(await stored.of_server(visit.db, visit.server.id), channel_id):
        visit.writes.append(stored.save(old, old._replace(following=False, problem=None)))
        visit.writes += seasons.resume(old.server_id, visit.now)


@visiting
async def forget(visit: Visit) -> None:
    """Read no more, and remove all of the server's pasted results."""
    server_id = visit.server.id
    visit.writes += [*stored.forget(server_id), *results.forget(server_id, PASTED, visit.now)]
