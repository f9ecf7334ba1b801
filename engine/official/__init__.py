"""Reading the official game's results from a message: players' shares and the Activity's recaps."""

from collections.abc import Collection, Container, Mapping

from engine.official import recaps, shares
from engine.official.values import (
    ACTIVITY_ID,
    OFFSET,
    Anchor,
    Fault,
    Findings,
    Post,
    Reading,
    Result,
)

__all__ = [
    "ACTIVITY_ID", "OFFSET", "Anchor", "Fault", "Findings", "Post", "Reading", "Result",
    "examine", "identify", "read",
]  # fmt: skip

NOTHING = Findings(fault=Fault.NO_RESULT)


def examine(post: Post, names: Container[str] = ()) -> Findings:
    """What a message tells of any game.

    `dating` finds a recap's day, and `naming` its plain names' players. `names` are the members'
    names, so that one with " @" in it stays whole.
    """
    if post.author_id != ACTIVITY_ID:
        found = shares.examine(post, post.author_id)
        copied = found.fault is Fault.NO_RESULT and recaps.resembles(post.text)
        return Findings(fault=Fault.NOT_ACTIVITY) if copied else found
    if recap := recaps.parse(post.text, names):
        return Findings(recap=recap)
    if not post.player_id:
        return NOTHING
    if name := recaps.playing(post.text):
        return NOTHING._replace(player_id=post.player_id, playing=name)
    return shares.examine(post, post.player_id)


def read(post: Post, neighbour: Anchor | None = None, names: Container[str] = ()) -> Reading:
    """The results in one message taken alone, or why there are none.

    A recap is for the day before by UTC. `neighbour` dates one posted near midnight: read oldest
    first, and pass the last anchor returned.
    """
    if post.author_id == ACTIVITY_ID and (reading := recaps.read(post, neighbour, names)):
        return reading
    return shares.as_reading(examine(post, names))


def identify(name: str, members: Mapping[int, Collection[str]]) -> int | None:
    """The member who goes by a name, unless nobody does or several do."""
    found = [member for member, names in members.items() if name in names]
    return found[0] if len(found) == 1 else None
