"""Posting today's card, and keeping it up to date."""

from functools import partial

from bot.channel.render import today as render
from bot.channel.service import card_place, today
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
        return Drawing(cards.digest(state), render.card(state))

    return Card(Job(Kind.TODAY, *day), draw, quiet=True, hopeful=today.is_fresh(day, now()))


async def send(kit: Kit, job: Job) -> Again | None:
    """Edit the card if what it shows has changed, or post it if the live channel lacks it."""
    day = Day(*job[1:])
    place = await card_place.place_of(kit.installation, day, now())
    if place.server.cards_to:
        await card_place.pass_to_main(kit.installation, place.server, job, now())
    if not place.due_at:
        posting = await cards.refresh(kit, card(kit, day))
        if posting and not posting.is_editable(now()):
            place = await card_place.place_of(kit.installation, day, now())
    if not place.due_at:
        return today.last_look(day, now())
    if place.due_at > now():
        return Again(place.due_at)
    sending = partial(cards.send, kit, card(kit, day))
    await delivery.to_setting(kit, place.server, "live_channel", sending)
    return Again(now(), urgent=True)  # What changed meanwhile found no card to ask for.
