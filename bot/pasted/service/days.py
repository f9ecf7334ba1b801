"""Keeping each recap's claims on the day that the evidence now gives it."""

from collections import defaultdict
from collections.abc import Collection

from bot.core.service.ledger import Ledger
from bot.core.service.series import OFFICIAL
from engine.official import dating
from engine.official.dating import Shared
from model.claims import Claim, DatedRecap, Extent
from storage.queries import claims

_REACH = 2
"""How far from a recap's day a share can be, and still be of that day."""


async def settle(ledger: Ledger, read: Collection[DatedRecap] = ()) -> dict[int, DatedRecap]:
    """Date recaps that were just read, and any on which the ledger's new claims bear.

    That can move all of their channels' recaps, which are returned by message.
    """
    fresh = {recap.message_id: recap for recap in read}
    doubted = await _in_doubt(ledger) | {each.message_id: each.channel_id for each in read}
    lines = await ledger.in_messages(doubted)
    scores, shared = defaultdict[int, dict[int, int]](dict), await _shares_around(ledger, lines)
    for claim in lines:
        scores[claim.message_id][claim.player_id] = claim.score

    dated, changed = dict[int, DatedRecap](), set(fresh)
    for channel_id in set(doubted.values()):
        stored = await claims.recaps(ledger.installation.db, ledger.server_id, channel_id)
        known = stored | {key: each for key, each in fresh.items() if each.channel_id == channel_id}
        for key in known.keys() & doubted.keys():
            known[key] = known[key]._replace(
                clues=dating.weigh(known[key].clues, scores[key], shared)
            )
        for recap in _date([known[key] for key in sorted(known)]):
            dated[recap.message_id] = recap
            if recap != stored.get(recap.message_id):
                changed.add(recap.message_id)
                ledger.writes.append(claims.save_recap(ledger.server_id, recap))

    moving = await ledger.in_messages(changed)
    ledger.replace(moving, [each._replace(puzzle=dated[each.message_id].puzzle) for each in moving])
    return dated


async def _in_doubt(ledger: Ledger) -> dict[int, int]:
    """The channel of each recap that has a new claim, or whose player has a new, earlier share."""
    added, first = ledger.added, dict[int, float]()
    shares = [claim for claim in added if claim.series == OFFICIAL.key and claim.basis.is_numbered]
    for claim in shares:
        first[claim.player_id] = min(claim.at, first.get(claim.player_id, claim.at))
    later = [each for each in await _around(ledger, shares) if each.at >= first[each.player_id]]
    return {each.message_id: each.channel_id for each in (*added, *later) if each.is_from_recap}


async def _shares_around(ledger: Ledger, lines: list[Claim]) -> dict[tuple[int, int], Shared]:
    """Each slot's first share. One that has been struck still tells the day."""
    numbered = [each for each in await _around(ledger, lines) if each.basis.is_numbered]
    numbered.sort(key=lambda claim: claim.at, reverse=True)
    return {(claim.player_id, claim.puzzle): Shared(claim.score, claim.at) for claim in numbered}


async def _around(ledger: Ledger, some: list[Claim]) -> list[Claim]:
    return await ledger.within(Extent.of(some, _REACH))


def _date(recaps: list[DatedRecap]) -> list[DatedRecap]:
    days = dating.date([recap.clues for recap in recaps])
    return [
        recap
        if (recap.puzzle, recap.assumed) == day
        else recap._replace(puzzle=day.puzzle, assumed=day.assumed)
        for recap, day in zip(recaps, days, strict=True)
    ]
