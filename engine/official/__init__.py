"""Reading the official game's results from a message: players' shares and the Activity's recaps."""

from collections.abc import Collection, Container, Mapping

from engine.official import recaps, shares
from engine.official.values import ACTIVITY_ID, OFFSET, Anchor, Fault, Post, Reading, Result

__all__ = [
    "ACTIVITY_ID", "OFFSET", "Anchor", "Fault", "Post", "Reading", "Result", "identify", "read",
]  # fmt: skip

_NOTHING = Reading(fault=Fault.NO_RESULT)


def read(post: Post, neighbour: Anchor | None = None, names: Container[str] = ()) -> Reading:
    """The results in a message, or why there are none.

    `neighbour` dates a recap posted near midnight UTC: read oldest first, and pass the last
    anchor returned. `names` are the members' names, so that one with " @" in it stays whole.
    """
    if "/6" not in post.text:
        return _NOTHING
    if post.author_id == ACTIVITY_ID:
        if recap := recaps.read(post, neighbour, names):
            return recap
        return shares.read(post, post.player_id) if post.player_id else _NOTHING
    reading = shares.read(post, post.author_id) if "wordle" in post.text.lower() else _NOTHING
    if reading.fault is Fault.NO_RESULT and recaps.resembles(post.text):
        return Reading(fault=Fault.NOT_ACTIVITY)
    return reading


def identify(name: str, members: Mapping[int, Collection[str]]) -> int | None:
    """The member who goes by a name, unless nobody does or several do."""
    found = [member for member, names in members.items() if name in names]
    return found[0] if len(found) == 1 else None
