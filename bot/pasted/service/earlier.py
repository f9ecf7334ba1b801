"""Finding the results that version 0.2 took from some messages, as it did not record which.

It counted every heading, dated a recap by UTC, and gave a plain name to whoever had it then.
"""

from collections import defaultdict
from collections.abc import Sequence

from bot.core.service.ledger import Ledger
from bot.core.service.series import OFFICIAL
from bot.pasted.service.roster import Roster
from engine.calendar import live_puzzles
from engine.dailies.values import Share
from engine.official import OFFSET, Anchor, recaps
from model.claims import Claim, Message
from storage.queries import claims


async def supersede(
    ledger: Ledger, channel_id: int, messages: Sequence[Message], new: list[Claim], roster: Roster
) -> list[Claim]:
    """Drop those results. Return the messages' new claims, to which a strike carries over."""
    telling = [each for each in messages if each.found.recap or _official(each)]
    if not telling:
        return new
    first, last = (live_puzzles(each.post.at) for each in (telling[0], telling[-1]))
    stored, book = defaultdict(set), (ledger.installation.db, ledger.server_id, OFFICIAL.key)
    for claim in await claims.stored(*book, range(first.start - 1, last.stop)):
        stored[claim.puzzle].add(claim)
    if not stored:
        return new
    dated, struck = await _by_utc(ledger, channel_id, telling), set[tuple[str, int, int]]()
    for message in telling:
        own = [claim for claim in new if claim.message_id == message.id]
        for day in dated[message.id]:
            taken = {each for each in stored[day] if _gave(message, each, own, roster)}
            stored[day] -= taken
            struck |= {(each.series, message.id, each.player_id) for each in taken if each.struck}
            ledger.replace(taken, [])
    return [
        c._replace(struck=True) if (c.series, c.message_id, c.player_id) in struck else c
        for c in new
    ]


def _official(message: Message) -> list[Share]:
    return [share for share in message.found.shares if share.game == OFFICIAL.key]


async def _by_utc(ledger: Ledger, channel_id: int, messages: list[Message]) -> dict[int, set[int]]:
    """The days that it gave each message. A recap's could follow from the recaps before it."""
    known = await claims.recaps(ledger.installation.db, ledger.server_id, channel_id)
    posted = {key: (recap.clues.at, recap.clues.streak) for key, recap in known.items()}
    posted |= {m.id: (m.post.at, m.found.recap.streak) for m in messages if m.found.recap}
    days = {m.id: {share.puzzle for share in _official(m)} for m in messages}
    anchor = None
    for message_id, (at, streak) in sorted(posted.items()):
        number = recaps.by_utc(at, streak, anchor)
        days[message_id] = {number - OFFSET}
        anchor = Anchor(streak, number) if streak else anchor  # It skipped days that nobody won.
    return days


def _gave(message: Message, stored: Claim, own: list[Claim], roster: Roster) -> bool:
    post, found = message.post, message.found
    if post.at > stored.at:
        return False
    if not found.recap:
        return stored.player_id == found.player_id and any(
            share.puzzle == stored.puzzle
            and (share.score == stored.score or (post.edited_at and share.score > stored.score))
            for share in _official(message)
        )
    players = {claim.player_id for claim in own if claim.score == stored.score}
    for who, score, _hard in found.recap.lines:
        if isinstance(who, str) and score == stored.score:
            players |= roster.leads(who)
    return stored.player_id in players
