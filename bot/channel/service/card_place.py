"""Where a day's card belongs, and when it is to be posted there."""

from typing import NamedTuple

from bot.channel.service import timetable
from bot.channel.service.today import beside, playing
from bot.core.service.installation import Installation
from engine.calendar import closed_everywhere, moment, puzzle_at
from model.jobs import Job, Kind
from model.servers import Day, Server
from storage.queries import cards, outbox, rankings

_RECHECK = 600.0
"""A recap asks for the card that waits for it, so this is only in case."""


class CardPlace(NamedTuple):
    """The channel of a day's card, if it has one, and when it is to be posted there, if at all."""

    server: Server
    channel_id: int | None
    live_channel: int | None
    is_up: bool
    due_at: float | None = None


async def place_of(installation: Installation, day: Day, now: float) -> CardPlace:
    """Where a day's card belongs: in the live channel, or else where it is or was moved."""
    server = await installation.server(day.server_id)
    shown = await cards.get(installation.db, Job(Kind.TODAY, *day))
    posting = shown.posting if shown and shown.posting.is_editable(now) else None
    here = posting.channel_id if posting and posting.reachable else None
    is_past = day.puzzle < puzzle_at(now, installation.zone_of(server))
    is_live = day.series == installation.main_series(server) and now < closed_everywhere(day.puzzle)
    live = server.cards_to if is_live else None
    if live and is_past and await _is_overtaken(installation, server, day, was_posted=bool(shown)):
        live = None
    if not live or (here and shown and shown.moved):
        return CardPlace(server, here, live, bool(here))
    place = CardPlace(server, live, live, bool(posting and posting.channel_id == live))
    if shown:
        return place if place.is_up else place._replace(due_at=now)
    if not await _has_begun(installation, server, day, now, others=not is_past):
        return place
    return place._replace(due_at=await _turn(installation, server, day, now))


async def _is_overtaken(
    installation: Installation, server: Server, day: Day, *, was_posted: bool
) -> bool:
    """Whether yesterday's card would come after what follows it, or be a third message today."""
    later = Job(Kind.TODAY, *day[:2], day.puzzle + 1), Job(Kind.RECAP, *day)
    is_third = bool(server.recaps_to) and not was_posted
    return is_third or any([await cards.get(installation.db, job) for job in later])


async def _turn(installation: Installation, server: Server, day: Day, now: float) -> float:
    """When a new card may be posted: on the server's own day, and after a morning's recap."""
    if now < (midnight := moment(day.puzzle, installation.zone_of(server))):
        return midnight
    yesterday = day._replace(puzzle=day.puzzle - 1)
    follows = timetable.recap_comes_first(installation, server, day.puzzle)
    if not follows or await cards.like(installation.db, Job(Kind.RECAP, *yesterday)):
        return now
    if now < (due := timetable.recap_at(installation, server, yesterday.puzzle)):
        return due if await _has_begun(installation, server, yesterday, now) else now
    return now + _RECHECK if await awaits_recap(installation, server, yesterday) else now


async def awaits_recap(installation: Installation, server: Server, day: Day) -> bool:
    """Whether a day has something for a recap, whose job is yet to run."""
    waiting = await outbox.is_waiting(installation.db, Job(Kind.RECAP, *day))
    return waiting and await _has_results(installation, server, day)


async def _has_begun(
    installation: Installation, server: Server, day: Day, now: float, *, others: bool = True
) -> bool:
    finished = await _has_results(installation, server, day, others=others)
    return finished or bool((await playing(installation.db, day, now, 1)).total)


async def _has_results(
    installation: Installation, server: Server, day: Day, *, others: bool = True
) -> bool:
    db, games_beside = installation.db, beside(day.series, installation.language_of(server))
    own = (await rankings.tally(db, day)).total()
    return bool(own or (others and await rankings.played_on(db, day, games_beside)))


async def pass_to_main(installation: Installation, server: Server, job: Job, now: float) -> None:
    """Have the main game's card or recap looked at, if a job's game has a line on it."""
    main = installation.main_series(server)
    if job.series != main and job.series in beside(main, installation.language_of(server)):
        is_card = job.kind is Kind.TODAY
        lane = server.live_channel if is_card else server.recap_channel
        ask = outbox.ask(job._replace(series=main), now, lane=lane or 0, urgent=is_card)
        await installation.db.write(ask)


async def look_for(installation: Installation, day: Day, now: float) -> None:
    """Have a day's card edited even if unchanged, which shows whether it is still there."""
    ask = outbox.ask(Job(Kind.TODAY, *day), now, urgent=True)
    await installation.db.write(cards.doubt(day.server_id, day.puzzle, recall=False), ask)
