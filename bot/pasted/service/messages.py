"""Turning messages into claims, in place of whatever was read from them before."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.core.service.ledger import Ledger, extent
from bot.pasted.service.placing import Placer
from bot.pasted.service.roster import Roster
from engine.calendar import live_puzzles, puzzle_at
from engine.official import ACTIVITY_ID, OFFSET, Findings, Post, dating, recaps, shares
from engine.official.naming import Sighting
from model.claims import UNPLACED, Basis, Claim, DatedRecap, standing
from storage.queries import aliases, claims


class Message(NamedTuple):
    """A message, and what it tells."""

    id: int
    post: Post
    found: Findings


class Entered(NamedTuple):
    """A channel's recaps as they are now dated, and how many players refused to be counted."""

    recaps: dict[int, DatedRecap]
    unwilling: int


async def enter(
    ledger: Ledger, channel_id: int, messages: Sequence[Message], roster: Roster
) -> Entered:
    """Put some messages of a channel in the ledger."""
    installation, server_id = ledger.installation, ledger.server_id
    zone = installation.zone_of(await installation.server(server_id))
    placer = Placer(ledger, roster, await aliases.given(installation.db, server_id))
    doubted = await placer.learn([*_sightings(messages)])

    before = defaultdict(list)
    for claim in await ledger.in_messages(channel_id, {message.id for message in messages}):
        before[claim.message_id].append(claim)
    drafts = [
        claim
        for message in messages
        for claim in _drafts(message, channel_id, zone, before[message.id])
    ]
    placed = await placer.place(drafts)
    old = [claim for each in before.values() for claim in each]
    ledger.replace(old, await _in_place_of_stored(ledger, messages, placed, roster))

    roster.unplaced |= {claim.name for claim in placed if claim.player_id == UNPLACED}
    await placer.review(doubted | roster.promising)
    roster.promising.clear()
    return Entered(await _date(ledger, channel_id, messages, zone), len(placer.unwilling))


def _sightings(messages: Sequence[Message]) -> Iterator[Sighting]:
    for _id, post, found in messages:
        if found.playing and found.player_id:
            yield Sighting(post.at, found.playing, found.player_id)


def _drafts(message: Message, channel_id: int, zone: ZoneInfo, before: list[Claim]) -> set[Claim]:
    """A message's claims. A recap's keep their old day and players until those are found."""
    post, found = message.post, message.found
    if not found.recap:
        return _shared(message, channel_id, before)
    puzzle = before[0].puzzle if before else puzzle_at(post.at, zone) - 1
    known, drafts = {(c.name or c.player_id, c.score): c for c in before}, {}
    for who, score, hard in found.recap.lines:
        player_id, name = (UNPLACED, who) if isinstance(who, str) else (who, "")
        basis = Basis.NAME if name else Basis.MENTION
        new = Claim(player_id, puzzle, message.id, name, score, channel_id, post.at, basis, hard)
        drafts[who, score] = known.get((who, score), new)
    return set(drafts.values())


def _shared(message: Message, channel_id: int, before: list[Claim]) -> set[Claim]:
    """An edit can make a score worse, or add its squares. After its day it changes nothing."""
    post, found = message.post, message.found
    live, known = live_puzzles(post.written_at), {claim.puzzle: claim for claim in before}
    drafts = {claim for claim in before if claim.struck or claim.puzzle not in live}
    for share in shares.counting(found):
        basis = Basis.SHARE if share.has_squares or post.author_id == ACTIVITY_ID else Basis.HEADING
        new = Claim(
            found.player_id or UNPLACED, share.puzzle - OFFSET, message.id, "", share.score,
            channel_id, post.written_at, basis, share.hard,
        )  # fmt: skip
        old = known.get(new.puzzle)
        if old and (old.struck or basis.trust <= old.basis.trust):
            worse = new.score > old.score and not old.struck
            new = old._replace(score=new.score, hard=new.hard) if worse else old
        drafts.add(new)
    return drafts


async def _in_place_of_stored(
    ledger: Ledger, messages: Sequence[Message], new: list[Claim], roster: Roster
) -> list[Claim]:
    """Drop the results that version 0.2 would have taken from these messages, but for a strike.

    It dated a recap by UTC, gave a name to whoever had it then, and counted every heading.
    """
    days = [day for message in messages for day in _days_of(message)]
    if not days:
        return new
    stored = defaultdict(list)
    book = ledger.installation.db, ledger.server_id, ledger.series.key
    for claim in await claims.stored(*book, range(min(days), max(days) + 1)):
        stored[claim.puzzle].append(claim)
    struck = set[tuple[int, int]]()
    for message in messages if stored else ():
        own = [claim for claim in new if claim.message_id == message.id]
        for day in _days_of(message):
            taken = [each for each in stored[day] if _gave(message, each, own, roster)]
            stored[day] = [each for each in stored[day] if each not in taken]
            struck |= {(message.id, each.player_id) for each in taken if each.struck}
            ledger.replace(taken, [])
    return [c._replace(struck=True) if (c.message_id, c.player_id) in struck else c for c in new]


def _days_of(message: Message) -> set[int]:
    found = message.found
    numbers = recaps.by_utc(message.post.at) if found.recap else {s.puzzle for s in found.shares}
    return {number - OFFSET for number in numbers if number < 100_000}


def _gave(message: Message, stored: Claim, own: list[Claim], roster: Roster) -> bool:
    post, found = message.post, message.found
    if post.at > stored.at:
        return False
    if not found.recap:
        return stored.player_id == found.player_id and any(
            share.puzzle - OFFSET == stored.puzzle
            and (share.score == stored.score or (post.edited_at and share.score > stored.score))
            for share in found.shares
        )
    players = {claim.player_id for claim in own if claim.score == stored.score}
    for who, score, _hard in found.recap.lines:
        if isinstance(who, str) and score == stored.score:
            players |= roster.leads(who)
    return stored.player_id in players


async def _date(
    ledger: Ledger, channel_id: int, messages: Sequence[Message], zone: ZoneInfo
) -> dict[int, DatedRecap]:
    """Date the channel's recaps with these among them, and move the claims of any that change."""
    fresh = {message.id: message for message in messages if message.found.recap}
    if not fresh:
        return {}
    db, server_id = ledger.installation.db, ledger.server_id
    stored = {each.message_id: each for each in await claims.recaps(db, server_id, channel_id)}
    known = stored | await _weigh(ledger, channel_id, fresh, zone)
    ordered = [known[message_id] for message_id in sorted(known)]
    dated = {
        recap.message_id: recap if recap[3:] == day else DatedRecap(*recap[:3], *day)
        for recap, day in zip(ordered, dating.date([each.clues for each in ordered]), strict=True)
    }
    changed = [recap for recap in dated.values() if recap != stored.get(recap.message_id)]
    ledger.writes += [claims.save_recap(server_id, channel_id, recap) for recap in changed]
    moving = await ledger.in_messages(channel_id, {*fresh, *(each.message_id for each in changed)})
    ledger.replace(moving, [c._replace(puzzle=dated[c.message_id].puzzle) for c in moving])
    return dated


async def _weigh(
    ledger: Ledger, channel_id: int, fresh: dict[int, Message], zone: ZoneInfo
) -> dict[int, DatedRecap]:
    """Gather the clues to some recaps' days. Only a share from before a recap can be of its day."""
    lines = await ledger.in_messages(channel_id, fresh)
    players, puzzles = extent(lines)
    nearby = await ledger.of_players(players, range(puzzles.start - 2, puzzles.stop + 2))
    numbered = standing(c for c in nearby if c.basis.is_numbered and not c.struck)
    scores = defaultdict[int, dict[int, int]](dict)
    for claim in lines:
        scores[claim.message_id][claim.player_id] = claim.score
    weighed = {}
    for message_id, (_id, post, found) in fresh.items():
        slots = ((each, day) for each in scores[message_id] for day in dating.possible(post.at))
        shared = {
            s: numbered[s].score for s in slots if s in numbered and numbered[s].at <= post.at
        }
        streak = found.recap.streak if found.recap else 0
        clues = dating.clues(post.at, streak, zone, scores[message_id], shared)
        weighed[message_id] = DatedRecap(message_id, clues, zone.key, clues.local, True)
    return weighed
