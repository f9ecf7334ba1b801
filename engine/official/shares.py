"""A player's shares in a message, and those of the official game as its results."""

import re

from engine.dailies import reading
from engine.dailies.games import OFFICIAL
from engine.official.values import ACTIVITY_ID, OFFSET, Fault, Findings, Post, Reading, Result

_OURS = re.compile(r"\bWordle (?:[A-Z]{2} )?#\d{1,5} (?:\w{1,12} )?[1-6X]/6")
_DIGIT = re.compile(r"\d")


def examine(post: Post, player: int) -> Findings:
    """Every game's shares in a message, and whether each counts."""
    if not _DIGIT.search(post.text):
        return Findings(fault=Fault.NO_RESULT)
    text = reading.plain(post.text)
    shares = reading.shares(text, post.written_at, trusted=post.author_id == ACTIVITY_ID)
    if not shares:
        return Findings(fault=Fault.OUR_SHARE if _OURS.search(text) else Fault.NO_RESULT)
    refused = all(share.fault for share in shares)
    return Findings(player, tuple(shares), fault=shares[-1].fault if refused else None)


def read(post: Post, player: int) -> Reading:
    """The official game's shares in a message, one for each puzzle."""
    return as_reading(examine(post, player))


def as_reading(found: Findings) -> Reading:
    """The same, of what has been found."""
    own = [share for share in found.shares if share.game == OFFICIAL.key]
    results = tuple(
        Result(found.player_id or 0, each.puzzle + OFFSET, each.score, each.hard)
        for each in reading.counting(own)
    )
    if results or not found.shares:
        return Reading(results, found.fault)
    return Reading(fault=own[-1].fault if own else Fault.NO_RESULT)
