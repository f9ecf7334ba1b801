"""Posting today's card, and keeping it up to date."""

from functools import partial

from bot.channel.render import today as render
from bot.channel.render.today import Squares
from bot.channel.service import today
from bot.clock import now
from bot.interactions.kit import Kit
from bot.outbox import cards, delivery
from bot.outbox.cards import Card, Drawing
from model.jobs import Again, Job, Kind
from model.servers import Day


def card(kit: Kit, day: Day) -> Card:
    """A day's card."""

    async def draw() -> Drawing:
        state = await today.load(kit.installation, day, now())
        picture = partial(_picture, boards) if (boards := render.pictured(state)) else None
        return Drawing(cards.digest(state), partial(render.card, state), picture)

    return Card(Job(Kind.TODAY, *day), draw, quiet=True)


async def send(kit: Kit, job: Job) -> Again | None:
    """Edit the card if what it shows has changed, or post it in the live channel."""
    day = Day(*job[1:])
    if not await cards.refresh(kit, card(kit, day)):
        server = await kit.installation.server(day.server_id)
        if await today.is_due(kit.installation, server, day, now()):
            posting = partial(cards.send, kit, card(kit, day))
            await delivery.or_halt(kit, server, "live_channel", posting)
            return Again(now(), urgent=True)  # What changed meanwhile found no card to ask for.
    return today.last_look(day, now())


def _picture(boards: list[Squares]) -> bytes:
    from bot.channel.render import today_picture

    return today_picture.draw(*boards)
