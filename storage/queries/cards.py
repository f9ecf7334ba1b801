"""The public messages that are kept up to date. Each has the key of the job that does so."""

from dataclasses import astuple

from model.cards import Posting, Shown
from model.jobs import Job, Kind
from storage.database import Database, Statement, marks
from storage.queries.outbox import KEY

_POSTING = "channel_id, installed, message_id, token, token_at"


async def get(db: Database, job: Job) -> Shown | None:
    """A card, if one has been posted."""
    rows = await db.read(f"SELECT {_POSTING}, digest, drawn, moved FROM cards WHERE {KEY}", *job)
    for channel_id, reachable, *message, digest, drawn, moved in rows:
        return Shown(Posting(channel_id, bool(reachable), *message), digest, drawn, bool(moved))
    return None


async def like(db: Database, job: Job) -> list[Posting]:
    """Those that have been posted for a job's puzzle, in any series."""
    sql = f"SELECT {_POSTING} FROM cards WHERE kind = ? AND subject = ? AND puzzle = ?"
    rows = await db.read(sql, job.kind, job.subject, job.puzzle)
    return [Posting(channel, bool(reachable), *message) for channel, reachable, *message in rows]


async def sharing(db: Database, job: Job) -> list[Job]:
    """The recap and the podiums that are on the same message as one of them."""
    rows = await db.read(
        f"""SELECT kind, subject, series, puzzle FROM cards
        WHERE kind IN ('{Kind.RECAP}', '{Kind.PODIUM}') AND subject = ?
        AND message_id = (SELECT message_id FROM cards WHERE {KEY})""",
        *(job.subject, *job),
    )
    return [Job(Kind(kind), *key) for kind, *key in rows]


def place(job: Job, old: Posting | None, new: Posting) -> Statement:
    """Record where a card is, unless another has since taken the old one's place."""
    return Statement(
        f"""INSERT INTO cards (kind, subject, series, puzzle, {_POSTING}) VALUES ({marks(9)})
        ON CONFLICT (kind, subject, puzzle, series) DO UPDATE SET ({_POSTING}) = ({marks(5)})
        WHERE COALESCE(cards.message_id, 0) = CAST(? AS BIGINT)""",
        (*job, *astuple(new) * 2, (old and old.message_id) or 0),
        guarded=True,
    )


def mark(job: Job, before: Shown | None, digest: str) -> Statement:
    """Record what was drawn. If another drawing overlapped it, either may have landed last."""
    return Statement(
        f"""UPDATE cards SET digest = CASE drawn WHEN ? THEN ? ELSE '' END, drawn = drawn + 1
        WHERE {KEY}""",
        (before.drawn if before else 0, digest, *job),
    )


def set_moved(job: Job, moved: bool) -> Statement:
    """Record whether an admin has put a card outside its own channel."""
    return Statement(f"UPDATE cards SET moved = ? WHERE {KEY}", (moved, *job))


def doubt(server_id: int, since: int, *, recall: bool) -> Statement:
    """Have a server's latest day cards edited even if unchanged, which shows any that are gone.

    With `recall`, those that were moved belong in the live channel again.
    """
    return Statement(
        f"""UPDATE cards SET digest = ''{", moved = 0" if recall else ""}
        WHERE kind = '{Kind.TODAY}' AND subject = ? AND puzzle >= ?""",
        (server_id, since),
    )


def drop_before(puzzle: int) -> Statement:
    """Forget the cards and recaps of old days that need no further edit."""
    return Statement(
        f"""DELETE FROM cards WHERE kind IN ('{Kind.TODAY}', '{Kind.RECAP}') AND puzzle < ?
        AND NOT EXISTS (
            SELECT 1 FROM outbox o WHERE (o.kind, o.subject, o.series, o.puzzle)
                = (cards.kind, cards.subject, cards.series, cards.puzzle)
        )""",
        (puzzle,),
    )
