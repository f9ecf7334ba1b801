"""Posting today's card, and keeping it up to date."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from bot.channel.render.today import card as draw
from bot.channel.service import today
from bot.channel.service.today import TodayCard
from bot.clock import now
from bot.core.render.screen import Screen
from bot.interactions import wire
from bot.interactions.kit import Kit, paint
from bot.outbox import delivery
from engine.calendar import closed_everywhere
from model.jobs import Again, Job
from model.matches import Posting
from model.servers import Day
from storage.database import Conflict
from storage.queries import days, outbox, servers

T = TypeVar("T")


async def send(kit: Kit, job: Job) -> Again | None:
    """Edit the card if what it shows has changed, or post it in the live channel."""
    day = Day(*job[1:])
    if found := await days.card(kit.installation.db, day):
        await _edit(kit, job, *found)
    else:
        await _post(kit, job)
    closes = closed_everywhere(day.puzzle)
    return Again(closes) if found and now() < closes else None


async def deliver(card: TodayCard, send: Callable[[Screen], Awaitable[T]]) -> T:
    """Draw a card, with its picture if it has one, and send it in some way."""
    picture = await paint(partial(_picture, card)) if card.boards else None
    return await wire.with_or_without(picture, partial(draw, card), send)


async def adopt(kit: Kit, day: Day, card: TodayCard, posting: Posting) -> None:
    """Record a card that was just posted. Of two, the older is deleted."""
    if other := await today.attach(kit.installation, day, posting, card.digest, now()):
        await delivery.retire(kit, other, None)


async def _edit(kit: Kit, job: Job, posting: Posting, shown: str) -> None:
    db, day = kit.installation.db, Day(*job[1:])
    if not posting.is_editable(now()):
        return
    card = await today.load(kit.installation, day, now())
    if card.digest == shown:
        return
    after = await delivery.keep_up(posting, deliver(card, partial(delivery.edit, kit, posting)))
    try:
        if after == posting:
            await db.write(days.mark_shown(day, shown, card.digest))
        else:
            await db.write(days.set_card(day, posting, after, ""))
    except Conflict:  # A click drew it meanwhile, and either drawing may have landed last.
        again = outbox.ask(job, now(), lane=posting.channel_id, urgent=True)
        with suppress(Conflict):
            await db.write(days.mark_shown(day, None, ""), again)


async def _post(kit: Kit, job: Job) -> None:
    installation, day = kit.installation, Day(*job[1:])
    server = await servers.get(installation.db, day.server_id)
    if (
        not server.live_channel
        or server.live_problem
        or day.language != installation.language_of(server)
    ):
        return
    card = await today.load(installation, day, now())
    if card.closed or not (card.finished or card.playing):
        return
    sending = deliver(card, partial(delivery.send, kit, server.live_channel, job))
    if posted := await delivery.or_halt(kit, server, "live_channel", sending):
        await adopt(kit, day, card, posted)


def _picture(card: TodayCard) -> bytes:
    from bot.channel.render import today_picture

    return today_picture.draw(*card.boards)
