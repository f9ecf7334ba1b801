"""The reaction that tells a player whether their paste in a followed channel has counted."""

from collections.abc import Iterator, Sequence

from bot.core.service import tombstones
from bot.core.service.ledger import Ledger
from engine.calendar import DAY
from engine.dailies.values import Fault
from engine.official import NOTHING
from model.claims import UNPLACED, Message
from model.imports import Import, Mark, Verdict
from storage.database import Database, Statement
from storage.queries import imports, outbox, privacy

AWAITED = 300.0
"""For how long after a paste its player may be looking for the mark."""

_NOT_OFFERED = (None, Fault.NO_RESULT, Fault.QUOTED, Fault.OUR_SHARE)


def is_news(job: Import, message: Message, now: float) -> bool:
    """Whether a message tells something, and came while its channel was followed, not long ago."""
    return message.found != NOTHING and message.post.at > max(job.began_at, now - DAY)


async def judge(ledger: Ledger, messages: Sequence[Message]) -> list[tuple[Message, Verdict]]:
    """The verdicts on messages that are in a ledger. One with several games can have both.

    Those who have deleted their data get none.
    """
    made = await ledger.in_messages({message.id for message in messages})
    made = [claim for claim in made if claim.player_id != UNPLACED]
    deciding = await ledger.standing(made)

    def verdicts(message: Message) -> Iterator[Verdict]:
        found = message.found
        counts = [
            not deciding[claim.slot].struck and deciding[claim.slot].score == claim.score
            for claim in made
            if claim.message_id == message.id
        ]
        faults = [found.fault, *(share.fault for share in found.refused)]
        if any(counts):
            yield Verdict.COUNTED
        if not (found.recap or (all(counts) and all(f in _NOT_OFFERED for f in faults))):
            yield Verdict.REFUSED

    db, secret = ledger.installation.db, ledger.installation.secret
    authors = {each.id: tombstones.unwilling(secret, each.post.author_id) for each in messages}
    unwilling = await privacy.buried(db, *authors.values())
    wanted = [message for message in messages if authors[message.id] not in unwilling]
    return [(message, verdict) for message in wanted for verdict in verdicts(message)]


def ask(job: Import, place_id: int, message: Message, verdict: Verdict, now: float) -> Statement:
    """Have a message marked."""
    mark = Mark(job.server_id, job.channel_id, place_id, message.id, verdict)
    return outbox.ask(mark.job, now, lane=-job.channel_id, urgent=now - message.post.at < AWAITED)


async def revise(
    ledger: Ledger, job: Import, place_id: int, message: Message, now: float
) -> list[Statement]:
    """Have a message marked anew, as someone has had it counted after all."""
    if not (job.following and is_news(job, message, now)):
        return []
    verdicts = [verdict for _, verdict in await judge(ledger, [message])]
    cleared = [] if Verdict.REFUSED in verdicts else [Verdict.NO_LONGER_REFUSED]
    return [ask(job, place_id, message, verdict, now) for verdict in verdicts + cleared]


async def note(db: Database, job: Import, *, refused: bool) -> None:
    """Keep an import's report true of whether the bot may react."""
    if refused != job.cannot_mark:
        await db.write(imports.note_marking(job, refused))
