"""Turning an event's rounds on time, keeping its card up to date, and announcing its end."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.clock import now
from bot.core.render.screen import Screen
from bot.events.render import standings as render
from bot.events.service import clock, standings
from bot.interactions.kit import Kit
from bot.outbox import cards, delivery
from bot.outbox.cards import Card, Drawing
from locales import using
from model.events import Event, Phase
from model.jobs import Again, Job, Kind
from model.servers import Problem

T = TypeVar("T")


def card(kit: Kit, event: Event) -> Card:
    """An event's card."""
    return _card(
        kit,
        Kind.EVENT,
        event,
        lambda: standings.load(kit.installation, event.id, now()),
        render.card,
    )


async def turn(kit: Kit, job: Job) -> Again | None:
    """Close the round if it is due, and come back when the open one is."""
    if not (event := await standings.of(kit.installation.db, job)):
        return None
    last = (await clock.settle(kit.installation, event.id, now()))[-1]
    return Again(last.closes_at, urgent=True) if last.is_open else None


async def show(kit: Kit, job: Job) -> None:
    """Edit the card if what it shows has changed, or post it if an event under way has none."""
    if not (event := await standings.of(kit.installation.db, job)):
        return
    posting = await cards.refresh(kit, card(kit, event))
    if event.phase is Phase.RUNNING and not (posting and posting.is_editable(now())):
        with delivery.hindrances(Problem.CANNOT_POST):
            await cards.send(kit, card(kit, event), event.channel_id)


async def announce(kit: Kit, job: Job) -> None:
    """Post the finale once, and then keep its names true."""
    db = kit.installation.db
    if not (event := await standings.of(db, job)):
        return
    finale = _card(kit, Kind.FINALE, event, lambda: standings.finale(db, event), render.finale)
    if await standings.is_announced(db, event):
        await cards.refresh(kit, finale)
    elif standings.is_news(event, now()):
        with delivery.hindrances(Problem.CANNOT_POST):
            await cards.send(kit, finale, event.channel_id)


def _card(
    kit: Kit,
    kind: Kind,
    event: Event,
    load: Callable[[], Awaitable[T]],
    show: Callable[[T], Screen],
) -> Card:
    async def draw() -> Drawing:
        state = await load()
        with using(await kit.installation.language_in(event.server_id)):
            screen = show(state)
        return Drawing(cards.digest(screen), screen)

    return Card(event.job(kind), draw, hopeful=standings.is_news(event, now()))
