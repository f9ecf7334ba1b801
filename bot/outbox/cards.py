"""The one way to keep a public message up to date: posting it, redrawing it, and clicks on it.

Whoever draws a card records a digest of it, so an edit that would change nothing is not sent.
Drawings that overlap leave the digest unknown, and the card's job then draws it once more.
"""

import hashlib
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import discord

from bot.clock import now
from bot.core.render.screen import Screen, notice, reason
from bot.core.service import repeats
from bot.interactions import wire
from bot.interactions.exchange import Exchange
from bot.interactions.kit import Kit, deliver
from bot.interactions.pace import paced
from bot.interactions.posting import kept_private
from bot.outbox import delivery
from engine.text import _, later
from engine.words import Refusal
from model.cards import Posting, Shown
from model.jobs import Job
from storage.database import Conflict, Statement
from storage.queries import cards, outbox

_ADD_THE_BOT = later("No one else can see it, so ask an admin to add the bot to this server.")


class Drawing(NamedTuple):
    """A card as it now stands. Its `digest` changes whenever it does.

    `moved` is what is left of a card that a newer one replaces. Without it, the old one is deleted.
    """

    digest: str
    screen: Screen
    moved: Screen | None = None


class Card(NamedTuple):
    """What sets one card apart.

    `if_lost` is written if it is deleted or never reaches its channel. A `quiet` one is not redrawn
    by a click while its job can reach it. After a refused edit a card awaits a click, unless it is
    `hopeful`: then its job is hindered, and tries again.
    """

    job: Job
    draw: Callable[[], Awaitable[Drawing]]
    if_lost: Sequence[Statement] = ()
    quiet: bool = False
    hopeful: bool = False


def digest(*state: object) -> str:
    """What stands for some values."""
    return hashlib.sha256(repr(state).encode()).hexdigest()[:32]


async def refresh(kit: Kit, card: Card) -> Posting | None:
    """Edit a card if what it shows has changed. Return where it stands, if it was ever posted."""
    db = kit.installation.db
    before = await cards.get(db, card.job)
    if not (before and before.posting.is_editable(now())):
        return before.posting if before else None
    drawing, old = await card.draw(), before.posting
    if drawing.digest == before.digest:
        return old
    editing = deliver(drawing.screen, partial(delivery.edit, kit, old))
    new = await delivery.keep_up(old, editing, hopeful=card.hopeful)
    writes = [cards.mark(card.job, before, drawing.digest if new == old else "")]
    if new != old:
        writes.append(cards.place(card.job, old, new))
        writes += () if new.message_id else card.if_lost
    with suppress(Conflict):
        await db.write(*writes)
    return new


async def send(kit: Kit, card: Card, channel_id: int, *, once: object = None) -> None:
    """Post a card unasked, in place of any earlier one.

    Cards that are to share a message give the same `once`. If two processes then post at the same
    moment, Discord gives both one message, and each looks again to see what else is on it.
    """
    before, drawing = await cards.get(kit.installation.db, card.job), await card.draw()
    key = (card.job, before.drawn) if before else once or card.job
    posting = await delivery.send(kit, channel_id, key, drawing.screen)
    await _adopt(kit, card, before, drawing, posting, recheck=bool(once), moved=False)


async def join(kit: Kit, card: Card, posting: Posting) -> bool:
    """Put a card on another's message, and return whether that is still there."""
    with suppress(Conflict):
        await kit.installation.db.write(cards.place(card.job, None, posting))
    joined = await refresh(kit, card)
    return bool(joined and joined.message_id)


async def post(x: Exchange, card: Card, advice: str = _ADD_THE_BOT, *, moved: bool = False) -> None:
    """Post a card in place of any earlier one. `advice` is for if Discord keeps it private."""
    db = x.kit.installation.db
    before = await cards.get(db, card.job)
    if before and await _is_fresh_here(x, before.posting):
        await copy(x, card, _(repeats.JUST_POSTED))
        return
    if_lost = () if before and before.posting.message_id else card.if_lost
    drawing = await card.draw()
    try:
        posted = await x.post(drawing.screen)
    except Exception as error:
        if if_lost and not wire.may_have_arrived(error):
            await db.write(*if_lost)
        raise
    if not posted.private:
        await _adopt(x.kit, card, before, drawing, posted.posting, moved=moved)
        return
    if if_lost:
        await db.write(*if_lost)
    await kept_private(x, _(advice))


async def _is_fresh_here(x: Exchange, posting: Posting) -> bool:
    """Whether a card has only just been posted in this channel, and has not been deleted since."""
    if not (posting.is_editable(now()) and posting.channel_id == x.caller.channel_id):
        return False
    age = now() - discord.utils.snowflake_time(posting.message_id or 0).timestamp()
    if abs(age) >= repeats.FRESH:
        return False
    with paced():
        return not (
            x.interaction.app_permissions.read_message_history and await _is_gone(x.kit, posting)
        )


async def check(kit: Kit, job: Job) -> None:
    """Note if a card has been deleted, which otherwise only its next edit would show."""
    db = kit.installation.db
    if (shown := await cards.get(db, job)) and await _is_gone(kit, shown.posting):
        with suppress(Conflict):
            await db.write(cards.place(job, shown.posting, shown.posting.lost()))


async def _is_gone(kit: Kit, posting: Posting) -> bool:
    """As far as Discord will say."""
    try:
        if posting.reachable and posting.message_id:
            await delivery.message_at(kit.client, posting.channel_id, posting.message_id).fetch()
    except wire.FAILURES as error:
        return isinstance(error, discord.NotFound)
    return False


async def copy(x: Exchange, card: Card, note: str, action: Awaitable[Screen] | None = None) -> None:
    """Show a copy of a card or, after a click on one, redraw that.

    A copy is private, as nothing would take a player off it who is no longer to be shown.
    """
    private = await _outcome(action) if action else None
    send = x.update if action else x.reply
    await send((await card.draw()).screen._replace(text=note))
    if private:
        await x.reply(private)


async def _outcome(action: Awaitable[Screen | None]) -> Screen | None:
    try:
        return await action
    except Refusal as refusal:
        return notice(reason(refusal))


async def click(x: Exchange, card: Card, action: Awaitable[Screen | None]) -> None:
    """Act on a click, and show the outcome in private. A click on the card also redraws it."""
    private, clicked = await _outcome(action), x.interaction.message
    if not (clicked and (x.on_public_message or card.quiet)):
        await x.update(private or notice(_("Done.")))
        return
    before = await cards.get(x.kit.installation.db, card.job)
    followed = before and before.posting.reachable and before.posting.message_id == clicked.id
    if private and card.quiet and followed:
        await x.reply(private)
        return
    drawing, stale = await card.draw(), before and before.posting.replaces(clicked.id)
    try:
        await x.update(drawing.moved if stale and drawing.moved else drawing.screen)
    except discord.NotFound as error:
        if error.code != wire.UNKNOWN_MESSAGE:
            raise
        stale = True  # The card was deleted while its form was open.
        await post(x, card)
    if private:
        await x.reply(private)
    if x.on_public_message and not stale:
        await _adopt(x.kit, card, before, drawing, x.posting(clicked.id))


async def _adopt(
    kit: Kit,
    card: Card,
    before: Shown | None,
    drawing: Drawing,
    new: Posting,
    *,
    recheck: bool = True,
    moved: bool | None = None,
) -> None:
    """Make the message that was just drawn the card. Of two, the newer stays."""
    db, job = kit.installation.db, card.job
    drawn = [cards.mark(job, before, drawing.digest)]
    if moved is not None:
        drawn.append(cards.set_moved(job, moved))
    if recheck:  # An answer to a person can land after the job's own edit, and undo it.
        drawn.append(outbox.ask(job, now(), lane=new.channel_id, urgent=True))
    while True:
        stored = await cards.get(db, job)
        old = stored.posting if stored else None
        if old and old.replaces(new.message_id or 0):
            return await delivery.retire(kit, new, drawing.moved)
        with suppress(Conflict):
            await db.write(cards.place(job, old, new), *drawn)
            if old and old.message_id != new.message_id:
                await delivery.retire(kit, old, drawing.moved)
            return None
