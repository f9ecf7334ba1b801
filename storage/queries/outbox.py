"""The queue of jobs. Ask for one in the same write as the change that calls for it."""

from collections.abc import Collection
from functools import cache
from typing import Any, NamedTuple

from model.jobs import Again, Job, Kind
from model.servers import Problem
from storage.database import Database, Statement, marks

_COLUMNS = "kind, subject, series, puzzle, lane, urgent, due_at"
KEY = "kind = ? AND subject = ? AND series = ? AND puzzle = ?"
# A job of any other kind is a later version's, and waits untouched for that to come back.
_KNOWN = f"kind IN {tuple(kind.value for kind in Kind)}"
_RESET = "UPDATE outbox SET due_at = ?, held_until = 0"
_SOONER = """ON CONFLICT (kind, subject, series, puzzle) DO UPDATE SET
    asked = 1, lane = excluded.lane, urgent = outbox.urgent | excluded.urgent, due_at = CASE
        WHEN outbox.due_at <= excluded.due_at THEN outbox.due_at
        WHEN outbox.held_until > excluded.due_at THEN outbox.held_until
        ELSE excluded.due_at
    END"""
# Most guesses ask for a card that is already waiting, and so need change nothing.
_IF_NEWS = """WHERE outbox.asked = 0 OR outbox.urgent < excluded.urgent
    OR (outbox.due_at > excluded.due_at AND outbox.due_at > outbox.held_until)"""
_IF_DONE = "WHERE outbox.due_at IS NULL"
_IF_PAST_DUE = f"{_IF_DONE} OR outbox.claimed_by IS NOT NULL OR outbox.due_at = ?"


class Entry(NamedTuple):
    """A job in the queue."""

    job: Job
    lane: int
    urgent: bool
    due_at: float
    hindered_at: float | None


def ask(job: Job, now: float, *, lane: int = 0, at: float = 0, urgent: bool = False) -> Statement:
    """Have a job run by a time, which by default is now. Its lane by default is its subject."""
    return Statement(
        f"INSERT INTO outbox ({_COLUMNS}, written_at) VALUES ({marks(8)}) {_SOONER}",
        (*job, lane or job.subject, urgent, at or now, now),
    )


def ask_each(
    kind: Kind,
    found: str,
    args: tuple[Any, ...],
    now: float,
    *,
    at: float = 0,
    urgent: bool = False,
    once: bool = False,
    last_look: float = 0,
) -> Statement:
    """Ask for a job for each (subject, series, puzzle, lane) that a query finds.

    With `once`, a job that is already waiting keeps its time. One that has a `last_look` does so
    only until it is running, or waits for just that.
    """
    condition = _IF_PAST_DUE if last_look else _IF_DONE if once else _IF_NEWS
    args = (max(at, now), now, *args, *filter(None, [last_look]))
    return Statement(_asking(kind, found, urgent, condition), args)


@cache
def _asking(kind: Kind, found: str, urgent: bool, condition: str) -> str:
    moment = "CAST(? AS DOUBLE PRECISION)"
    return f"""INSERT INTO outbox ({_COLUMNS}, written_at)
        SELECT '{kind}', found.*, {urgent:d}, {moment}, {moment} FROM ({found}) AS found WHERE true
        {_SOONER} {condition}"""


def cancel(kind: Kind, subject: int) -> Statement:
    """Drop a subject's jobs of one kind."""
    return Statement("DELETE FROM outbox WHERE kind = ? AND subject = ?", (kind, subject))


async def soonest(db: Database, busy_lanes: Collection[int], limit: int) -> list[Entry]:
    """The first urgent jobs, then the first of the others, whether or not they are due yet."""
    lanes = [*busy_lanes, 0]
    first = " UNION ALL ".join(
        f"""SELECT * FROM (
            SELECT {_COLUMNS}, hindered_at FROM outbox
            WHERE urgent = {urgent} AND due_at IS NOT NULL AND {_KNOWN}
            AND lane NOT IN ({marks(len(lanes))}) ORDER BY due_at LIMIT {limit}
        ) AS first_{urgent}"""
        for urgent in (1, 0)
    )
    rows = await db.read(f"{first} ORDER BY urgent DESC, due_at", *lanes, *lanes)
    return [Entry(Job(Kind(row[0]), *row[1:4]), row[4], bool(row[5]), *row[6:]) for row in rows]


async def backlog(db: Database, now: float) -> int:
    """How many jobs are due."""
    sql = f"SELECT COUNT(*) FROM outbox WHERE urgent IN (0, 1) AND due_at <= ? AND {_KNOWN}"
    return int((await db.read(sql, now))[0][0])


def claim(entry: Entry, owner: int, now: float, until: float) -> Statement:
    """Take a job, unless another process has. It falls due again if it is not released in time."""
    return Statement(
        "UPDATE outbox SET due_at = ?, held_until = ?, written_at = ?, asked = 0, claimed_by = ? "
        f"WHERE {KEY} AND due_at = ?",
        (until, until, now, owner, *entry.job, entry.due_at),
        guarded=True,
    )


def release(job: Job, claimed: float, now: float, rest: float, again: Again | None) -> Statement:
    """End a claim. Even if the job has been asked for again, it rests until a time."""
    at, urgent = (max(again.at, rest), again.urgent) if again else (None, False)
    return Statement(
        f"""UPDATE outbox SET held_until = ?, written_at = ?, claimed_by = NULL,
            due_at = CASE asked WHEN 1 THEN CAST(? AS DOUBLE PRECISION) ELSE ? END,
            urgent = CASE asked WHEN 1 THEN urgent ELSE ? END
        WHERE {KEY} AND held_until = ?""",
        (rest, now, rest, at, urgent, *job, claimed),
    )


def note_problem(job: Job, problem: Problem | None, since: float | None) -> Statement:
    """Record what hinders a job, or that nothing does any more."""
    sql = f"UPDATE outbox SET problem = ?, hindered_at = ? WHERE {KEY}"
    return Statement(sql, (problem, since, *job))


async def problems(db: Database, server_id: int) -> list[tuple[Kind, Problem, int | None]]:
    """What hinders each of a server's jobs, and the channel of its card if it has one."""
    sql = f"""SELECT kind, problem, channel_id FROM outbox
        LEFT JOIN cards USING (kind, subject, series, puzzle)
        WHERE subject = ? AND {_KNOWN} AND problem IS NOT NULL AND due_at IS NOT NULL"""
    return [(Kind(row[0]), Problem(row[1]), row[2]) for row in await db.read(sql, server_id)]


def retry(server_id: int, now: float, *, afresh: bool = False) -> Statement:
    """Have a server's hindered jobs tried now. `afresh` is for when the cause has been removed."""
    forget = ", problem = NULL, hindered_at = NULL" if afresh else ""
    return Statement(
        f"""{_RESET}{forget} WHERE subject = ? AND {_KNOWN}
        AND problem IS NOT NULL AND due_at IS NOT NULL AND claimed_by IS NULL""",
        (now, server_id),
    )


async def is_waiting(db: Database, job: Job) -> bool:
    """Whether a job is yet to run, and is not one that Discord keeps rejecting."""
    sql = f"SELECT problem FROM outbox WHERE {KEY} AND due_at IS NOT NULL"
    return any(problem != Problem.REFUSED for (problem,) in await db.read(sql, *job))


def free_claims(owner: int, now: float) -> Statement:
    """Make due the jobs that a process was running when it died."""
    return Statement(f"{_RESET}, claimed_by = NULL WHERE claimed_by = ? AND {_KNOWN}", (now, owner))


def hold_lane(lane: int, now: float, until: float) -> Statement:
    """Keep a lane's jobs waiting."""
    return Statement(
        f"""UPDATE outbox SET held_until = ?, written_at = ?,
            due_at = CASE WHEN due_at < ? THEN ? ELSE due_at END
        WHERE lane = ? AND held_until < ? AND {_KNOWN}""",
        (until, now, until, until, lane, until),
    )


def tidy(now: float, slack: float) -> list[Statement]:
    """Drop the jobs that are done. One written in the future was timed by a wrong clock."""
    repair = f"{_RESET}, written_at = ? WHERE written_at > ? AND {_KNOWN}"
    drop = f"DELETE FROM outbox WHERE due_at IS NULL AND held_until <= ? AND {_KNOWN}"
    return [Statement(repair, (now, now, now + slack)), Statement(drop, (now,))]
