"""The same thing is posted in a channel only once in a minute, whoever asks."""

from bot.core.service import tombstones
from bot.core.service.visit import Caller
from engine.text import _, later
from engine.words import Refusal
from storage.database import Conflict
from storage.queries import posts

FRESH = 60.0
JUST_POSTED = later("That was posted here less than a minute ago, so it is not posted again.")


async def claim(caller: Caller, thing: object) -> None:
    """Take the turn to post something in the caller's channel, or refuse."""
    try:
        await caller.installation.db.write(posts.claim(_digest(caller, thing), caller.at, FRESH))
    except Conflict:
        raise Refusal(_(JUST_POSTED)) from None


async def release(caller: Caller, thing: object) -> None:
    """Give the turn back, because the post never reached the channel."""
    await caller.installation.db.write(posts.release(_digest(caller, thing)))


def _digest(caller: Caller, thing: object) -> str:
    return tombstones.post(caller.installation.secret, caller.channel_id, repr(thing))
