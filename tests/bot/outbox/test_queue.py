"""The promises of the queue: one runner for a job, and no request for it lost."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.outbox.queue import Outbox, Sender
from model.jobs import Again, Job, Kind
from storage.connect import connect
from storage.database import Conflict, Statement
from storage.queries import outbox

JOB = Job(Kind.CARD, 7)


@pytest.fixture
async def db(location):
    database = await connect(location)
    await database.write(outbox.ask(JOB, 100.0))
    yield database
    await database.close()


async def claim(db, owner, until):
    (entry,) = await outbox.soonest(db, [], 8)
    await db.write(outbox.claim(entry, owner, entry.due_at, until))
    return entry


async def due(db):
    return [entry.due_at for entry in await outbox.soonest(db, [], 8)]


async def test_of_two_processes_that_saw_a_job_only_one_takes_it(db):
    entry = await claim(db, owner=0, until=190.0)
    with pytest.raises(Conflict):
        await db.write(outbox.claim(entry, 1, 101.0, 191.0))


@pytest.mark.parametrize(("asked", "left"), [(False, []), (True, [104.0])])
async def test_a_job_asked_for_as_it_runs_is_run_again_after_its_rest(db, asked, left):
    await claim(db, owner=0, until=190.0)
    if asked:
        await db.write(outbox.ask(JOB, 101.0))
    assert await due(db) == [190.0]
    await db.write(outbox.release(JOB, 190.0, 102.0, 104.0, None))
    assert await due(db) == left


async def test_a_late_release_leaves_the_next_claim_alone(db):
    await claim(db, owner=0, until=190.0)
    await claim(db, owner=1, until=280.0)
    await db.write(outbox.release(JOB, 190.0, 200.0, 200.0, Again(0)))
    assert await due(db) == [280.0]


@pytest.mark.parametrize(("restarted", "at"), [(1, 110.0), (0, 190.0)])
async def test_a_restart_takes_back_only_its_own_claims(db, restarted, at):
    await claim(db, owner=1, until=190.0)
    await db.write(outbox.free_claims(restarted, 110.0))
    assert await due(db) == [at]


async def test_jobs_of_a_later_version_are_left_alone_and_hold_up_nothing(world):
    later = "SELECT * FROM outbox WHERE kind = 'parade' ORDER BY subject"
    await world.db.write(
        *(outbox.ask(Job("parade", n), 1.0, urgent=n % 2) for n in range(1, 30)),
        outbox.ask(Job("parade", 30), 1e12),
        Statement("UPDATE outbox SET due_at = NULL WHERE subject = 1"),
        Statement("UPDATE outbox SET claimed_by = 0 WHERE subject = 2"),
    )
    before = await world.db.read(later)
    await world.restart()
    await world.admin.click(await world.admin.slash("wordle-admin"), "Use this channel")
    await world.alice.daily(2)
    await world.tick("2026-01-02 09:00")
    await world.db.write(outbox.hold_lane(3, 5.0, 1e12))
    assert ["Alice" in post for post in world.posts()] == [True, True]
    assert await world.db.read(later) == before
    assert await outbox.backlog(world.db, world.env.now().timestamp()) == 0


async def test_a_long_queue_in_one_lane_does_not_hold_up_another(location):
    db, lanes, done = await connect(location), [], asyncio.Event()

    async def send(_kit, job):
        lanes.append(job.subject)
        if job.subject == 2:
            done.set()

    crowd = [outbox.ask(Job(Kind.HISTORY, 1, "en", puzzle), 100.0) for puzzle in range(40)]
    await db.write(*crowd, outbox.ask(Job(Kind.HISTORY, 2), 200.0))
    kit = SimpleNamespace(installation=SimpleNamespace(db=db))
    queue = Outbox(kit, {Kind.HISTORY: Sender(send)}, owner=0)
    await queue.start()
    queue.wake()
    await done.wait()
    await queue.stop(5)
    await db.close()
    assert lanes.index(2) < 3
