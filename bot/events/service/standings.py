"""What is shown of an event: its card, a player's own page of it, its finale and past winners."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bot.channel.service.leaderboards import PAGE_SIZE, why_unlisted
from bot.channel.service.seasons import MAX_SHARING
from bot.core.service.installation import Installation
from bot.core.service.paging import page_of, turn_to
from bot.core.service.visit import Visit, visiting
from bot.events.service import clock
from bot.play.service import entering
from engine.board import State
from engine.text import _
from engine.words import Refusal
from model.events import Event, Phase, Round, Title
from model.jobs import Job, Kind
from model.rankings import PODIUM, Ranking
from storage.database import Database
from storage.queries import cards, contestants, events, results, rounds


class Standings(NamedTuple):
    """An event's rounds so far, how the games of the last stand, and a page of its ranking."""

    rounds: Sequence[Round]
    games: Counter[State]
    ranking: Ranking

    @property
    def event(self) -> Event:
        return self.rounds[-1].event


class Page(NamedTuple):
    """The standings for one player. `unlisted` is why they can have no place."""

    standings: Standings
    page: int
    pages: int
    is_supplier: bool
    unlisted: str | None
    has_titles: bool


class Finale(NamedTuple):
    """An event that is over: those who took each place of its podium, and how many played."""

    last: Round
    podium: Sequence[Ranking]
    players: int


class Titles(NamedTuple):
    """A page of a server's past winners."""

    titles: Sequence[Title]
    page: int
    pages: int


async def of(db: Database, job: Job) -> Event | None:
    """The event that a job is about."""
    return await events.get(db, int(job.series))


def is_news(event: Event, now: float) -> bool:
    """Whether an event's messages are still worth trying again for."""
    return event.phase is Phase.RUNNING or now < event.changed_at + results.NEWS


async def is_announced(db: Database, event: Event) -> bool:
    """Whether an event's finale has ever been posted."""
    return bool(await cards.get(db, event.job(Kind.FINALE)))


async def load(installation: Installation, event_id: int, now: float) -> Standings:
    """What the card shows."""
    db, played = installation.db, await clock.settle(installation, event_id, now)
    ranking = await contestants.standings(db, played[-1].event, range(PAGE_SIZE))
    return Standings(played, await rounds.tally(db, played[-1]), ranking)


@visiting
async def page(visit: Visit, event_id: int | None, wanted: int) -> Page:
    """A page of an event: by default, of the server's latest."""
    db = visit.db
    await visit.commit()
    if not event_id:
        if not (latest := await events.latest(db, visit.server.id)):
            raise Refusal(
                _("This server has had no event yet. An admin can make one with /wordle-event.")
            )
        event_id = latest.id
    played = await clock.here(visit, event_id)
    event = played[-1].event
    read = partial(contestants.standings, db, event, also=visit.player.id)
    number, pages, ranking = await turn_to(wanted, PAGE_SIZE, read)
    return Page(
        Standings(played, await rounds.tally(db, played[-1]), ranking),
        number,
        pages,
        entering.is_supplier(visit, event),
        None if ranking.own else await why_unlisted(visit),
        bool(await events.won(db, visit.server.id)),
    )


async def finale(db: Database, event: Event) -> Finale:
    """What is announced at an event's end."""
    podium = [
        await contestants.podium(db, event, place, range(MAX_SHARING))
        for place in range(1, PODIUM + 1)
    ]
    players = (await contestants.standings(db, event, range(1))).total
    last = (await rounds.of_event(db, event.id))[-1]
    return Finale(last, [level for level in podium if level.total], players)


async def titles(db: Database, server_id: int, wanted: int) -> Titles:
    """A page of the events that have been won in a server, the latest first."""
    number, pages, shown = page_of(await events.won(db, server_id), wanted, PAGE_SIZE)
    first = range(MAX_SHARING)
    return Titles(
        [Title(each, await contestants.podium(db, each, 1, first)) for each in shown], number, pages
    )
