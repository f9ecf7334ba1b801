"""Opening and closing rounds. The next opens as the last closes, so downtime skips none."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakValueDictionary

from bot.core.service import ids
from bot.core.service.installation import Installation
from bot.core.service.visit import Visit
from bot.events.service import words
from engine.text import _, later
from engine.words import Refusal
from model.events import Event, Phase, Round
from model.jobs import Kind
from storage.database import Conflict, Database, Statement
from storage.queries import contestants, events, outbox, rounds

GONE = later("That event no longer exists.")
OVER = later("This event is over.")

ABSENCE = 65.0
"""`attend` is called each minute, so a longer gap is time in which no one could play."""

SLACK = 0.1
"""A round that opens late by less than this share of its time still closes when it was due to."""

_turning = WeakValueDictionary[int, asyncio.Lock]()


async def settle(installation: Installation, event_id: int, now: float) -> list[Round]:
    """An event's rounds so far, once what is due has happened. Versions make that happen once."""
    db = installation.db
    while _is_due(played := await _rounds(db, event_id), now):
        # A crowd is waiting for this moment, and all but one of its writes would conflict.
        async with _turning.setdefault(event_id, asyncio.Lock()):
            if _is_due(played := await _rounds(db, event_id), now):
                with suppress(Conflict):
                    await db.write(*await _turn(installation, played, now))
    return played


async def here(visit: Visit, event_id: int) -> list[Round]:
    """The same for a button's event, which must be one of the caller's server."""
    played = await settle(visit.installation, event_id, visit.now)
    if played[-1].event.server_id != visit.server.id:
        raise Refusal(_("That event belongs to a server. Use /event there."))
    return played


async def attend(db: Database, is_served: Callable[[int], bool], now: float) -> None:
    """Note that the open rounds of some servers can be played."""
    served = [each for each in await rounds.every_open(db) if is_served(each.event.server_id)]
    if served:
        await db.write(
            *(rounds.note_attendance(each, _attended(each, now), now) for each in served)
        )


async def note_absence(db: Database, is_ours: Callable[[int], bool]) -> None:
    """A process that is starting was away, for however short a time."""
    if ours := [each for each in await rounds.every_open(db) if is_ours(each.event.server_id)]:
        await db.write(*(rounds.note_attendance(each, each.attended, 0.0) for each in ours))


async def start(
    installation: Installation, draft: Event, now: float
) -> tuple[Round, list[Statement]]:
    """A draft's first round, and what opens it."""
    event = draft._replace(rounds=draft.playable_rounds)
    word = await words.draw(installation, event, [])
    first = Round(ids.draw(), event, 1, word, now, now + event.every, now)
    began = events.change(
        event, changed_at=now, phase=Phase.RUNNING, rounds=event.rounds, refused=None
    )
    return first, [began, rounds.add(first), *_jobs(first, now)]


def end(last: Round, now: float) -> list[Statement]:
    """Close an event's open round, settle its places, and drop the rest of its pack."""
    event = last.event
    return [
        events.change(event, changed_at=now, phase=Phase.OVER, host=None),
        *rounds.close(last, min(now, last.closes_at)),
        contestants.settle(event),
        *events.set_pack(event.id, ()),
        *events.show_end(event.id, now),
    ]


async def _rounds(db: Database, event_id: int) -> list[Round]:
    if played := await rounds.of_event(db, event_id):
        return played
    raise Refusal(_(GONE))


def _is_due(played: list[Round], now: float) -> bool:
    return played[-1].is_open and now >= played[-1].closes_at


async def _turn(installation: Installation, played: list[Round], now: float) -> list[Statement]:
    last, event = played[-1], played[-1].event
    turned = events.change(event, changed_at=now)
    was_missed = _attended(last, now) < event.every / 2
    if was_missed and not await rounds.has_a_finisher(installation.db, last):
        again = last._replace(closes_at=now + event.every)
        return [turned, *rounds.put_off(last, now, again.closes_at), *_jobs(again, now)]
    if last.is_last:
        return end(last, now)
    due = last.closes_at if now - last.closes_at < SLACK * event.every else now
    word = await words.draw(installation, event, played)
    following = Round(
        ids.draw(), event, last.number + 1, word, now, due + event.every, last.seen_at
    )
    closing = rounds.close(last, last.closes_at)
    return [turned, *closing, rounds.add(following), *_jobs(following, now)]


def _attended(round_: Round, now: float) -> float:
    if now - round_.seen_at > ABSENCE:
        return round_.attended
    since = max(round_.seen_at, round_.opened_at)
    return round_.attended + max(min(now, round_.closes_at) - since, 0)


def _jobs(round_: Round, now: float) -> list[Statement]:
    """The clock has a lane of its own, so that no trouble in the card's channel delays it."""
    event = round_.event
    return [
        outbox.ask(event.job(Kind.ROUND), now, lane=event.id, at=round_.closes_at, urgent=True),
        rounds.ask_for_card(round_.id, now),
    ]
