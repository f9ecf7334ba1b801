"""Turning messages into claims, in place of whatever was read from them before."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.core.service.ledger import Ledger
from bot.core.service.series import OFFICIAL
from bot.pasted.service import days, earlier
from bot.pasted.service.placing import Placer
from bot.pasted.service.roster import Roster
from engine.calendar import puzzle_at
from engine.dailies import reading
from engine.official import ACTIVITY_ID, dating
from engine.official.naming import Sighting
from model.claims import UNPLACED, Basis, Claim, DatedRecap, Message
from storage.queries import aliases


class Entered(NamedTuple):
    """The recaps that have been dated, and how many players refused to be counted."""

    recaps: dict[int, DatedRecap]
    unwilling: int


async def enter(
    ledger: Ledger, channel_id: int, messages: Sequence[Message], roster: Roster, now: float
) -> Entered:
    """Put some messages of a channel in the ledger."""
    installation, server_id = ledger.installation, ledger.server_id
    zone = installation.zone_of(await installation.server(server_id))
    placer = Placer(ledger, roster, await aliases.given(installation.db, server_id), now)
    renamed = await placer.learn([*_sightings(messages)])

    old, before = await ledger.in_messages({message.id for message in messages}), defaultdict(list)
    for claim in old:
        before[claim.message_id].append(claim._replace(channel_id=channel_id))
    placed = await placer.place(
        [claim for each in messages for claim in _drafts(each, channel_id, zone, before[each.id])]
    )
    ledger.replace(old, await earlier.supersede(ledger, channel_id, messages, placed, roster))

    roster.unplaced |= {claim.name for claim in placed if claim.player_id == UNPLACED}
    await placer.review(renamed | roster.promising)
    roster.promising.clear()
    dated = await days.settle(ledger, [*_recaps(messages, channel_id, zone)])
    return Entered(dated, len(placer.unwilling))


def _sightings(messages: Sequence[Message]) -> Iterator[Sighting]:
    for _id, post, found in messages:
        if found.playing and found.player_id:
            yield Sighting(post.at, found.playing, found.player_id)


def _recaps(messages: Sequence[Message], channel_id: int, zone: ZoneInfo) -> Iterator[DatedRecap]:
    for message_id, post, found in messages:
        if found.recap:
            clues = dating.clues(post.at, found.recap.streak, zone)
            yield DatedRecap(message_id, channel_id, clues, zone.key, clues.local, assumed=True)


def _drafts(message: Message, channel_id: int, zone: ZoneInfo, before: list[Claim]) -> list[Claim]:
    """A message's claims. A recap's keep their old day and players until those are found."""
    post, found = message.post, message.found
    if not found.recap:
        return _shared(message, channel_id, before)
    puzzle = before[0].puzzle if before else puzzle_at(post.at, zone) - 1
    known, drafts = {(c.name or c.player_id, c.score): c for c in before}, {}
    for who, score, hard in found.recap.lines:
        player_id, name = (UNPLACED, who) if isinstance(who, str) else (who, "")
        basis = Basis.NAME if name else Basis.MENTION
        new = Claim(
            OFFICIAL.key,
            player_id,
            puzzle,
            message.id,
            name,
            score,
            channel_id,
            post.at,
            basis,
            hard,
        )
        drafts[who, score] = known.get((who, score), new)
    return list(drafts.values())


def _shared(message: Message, channel_id: int, before: list[Claim]) -> list[Claim]:
    """An edit can make a score worse, or add its squares. It takes nothing away."""
    post, found = message.post, message.found
    drafts = {claim.slot: claim for claim in before}
    for share in reading.counting(found.shares):
        basis = Basis.SHARE if share.whole or post.author_id == ACTIVITY_ID else Basis.HEADING
        new = Claim(
            share.game, found.player_id or UNPLACED, share.puzzle, message.id, "", share.score,
            channel_id, post.written_at, basis, share.hard, squares=share.squares,
        )  # fmt: skip
        old = drafts.setdefault(new.slot, new)
        if not old.struck and basis.trust > old.basis.trust:
            drafts[new.slot] = new
        elif not old.struck and new.score > old.score:
            drafts[new.slot] = old._replace(score=new.score, hard=new.hard, squares=new.squares)
        elif new.score == old.score and not old.squares:
            drafts[new.slot] = old._replace(squares=new.squares)
    return list(drafts.values())
