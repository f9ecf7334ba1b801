"""Who may enter a puzzle's thread, and who is to make it."""

import asyncio
from typing import NamedTuple

from bot.channel.service import friends
from bot.core.service.visit import Visit, visiting
from engine.text import _
from engine.words import Refusal
from model.claims import Extent
from model.servers import Day
from storage.database import Conflict, Database
from storage.queries import results, threads

CLAIM = 30.0
"""How long one who has begun to make a thread is left to it."""

_LOOKS, _PAUSE = 40, 0.25


class Pass(NamedTuple):
    """Leave to discuss a puzzle. A new thread is made in `channel_id`, in the server's `voice`."""

    day: Day
    channel_id: int
    voice: str


@visiting
async def admit(visit: Visit, key: str, puzzle: int) -> Pass:
    """Refuse anyone who has not finished that very puzzle, in the bot or by a paste."""
    server, series = await visit.installation.server(visit.server.id), visit.series(key)
    if not server.discussion:
        raise Refusal(_("Discussion is off here. An admin can turn it on in /wordle-admin."))
    if series.language:
        if not await friends.finished(visit, series.key, puzzle):
            said = _("Finish {puzzle} first: its thread has spoilers.", puzzle=series.title(puzzle))
            raise Refusal(said)
    elif not await results.within(visit.db, server.id, Extent.only(key, visit.player.id, puzzle)):
        raise Refusal(
            _(
                "Paste your result of {puzzle} first: its thread has spoilers. If you have, use "
                "**Count this result** on it.",
                puzzle=series.title(puzzle),
            )
        )
    channel_id = server.threads_in or visit.caller.channel_id
    return Pass(Day(server.id, series.key, puzzle), channel_id, visit.shared_language())


async def thread_or_turn(db: Database, day: Day, now: float) -> int | None:
    """A puzzle's thread, or None if the caller is to make it. While another does, this waits."""
    for _look in range(_LOOKS):
        if thread_id := await threads.get(db, day):
            return thread_id
        try:
            await db.write(threads.claim(day, now, CLAIM))
        except Conflict:
            await asyncio.sleep(_PAUSE)
        else:
            return None
    raise Refusal(_("The thread is still being made. Try again in a moment."))


async def note_made(db: Database, day: Day, thread_id: int) -> None:
    """Remember a new thread."""
    await db.write(threads.settle(day, thread_id))


async def forget(db: Database, day: Day, thread_id: int | None) -> None:
    """Let the next caller make one, as this thread is gone or none could be made."""
    await db.write(threads.forget(day, thread_id))
