"""A server's settings."""

from dataclasses import dataclass
from typing import Any

from bot.account.service import times, zones
from bot.channel.service import recaps
from bot.core.service import tombstones
from bot.core.service.visit import Visit, visiting
from engine.calendar import puzzle_at
from engine.language import Language
from engine.text import _
from engine.words import Refusal
from model.jobs import Job, Kind
from model.servers import Server
from storage.queries import days, outbox, privacy, results, servers


@dataclass(frozen=True)
class ServerSettings:
    """A server, the zone and language that apply to it, and the names of those it hides."""

    server: Server
    zone: str
    language: Language
    now: float
    next_recap: float
    hidden: dict[int, str | None]
    changed: bool


@visiting
async def change(
    visit: Visit,
    /,
    *,
    timezone: str | None = None,
    recap_time: str | None = None,
    hide: tuple[int, str] | None = None,
    unhide: int | None = None,
    **settings: Any,
) -> ServerSettings:
    """Apply all of the changes given, or none if one is refused. `settings` are Server's fields."""
    installation, server_id = visit.installation, visit.server.id
    if hide and hide[0] == unhide:
        raise Refusal(_("You cannot hide and unhide the same player at once."))
    if timezone is not None:
        settings["timezone"] = zones.find_zone(timezone, visit.now)
    if recap_time is not None and times.is_off(recap_time):
        settings |= {"recap_channel": None, "recap_problem": None}
    elif recap_time is not None:
        settings["recap_minute"] = times.parse_time(recap_time)
    old = await servers.get(visit.db, server_id)
    new = old._replace(**settings)
    next_puzzle, next_at = await recaps.upcoming(installation, new, visit.now)
    if changed := bool(hide or unhide) or new != old:
        visit.writes += [servers.see(server_id, visit.now), servers.save(old, new)]
        if hide:
            visit.writes += [servers.hide(server_id, *hide), *results.relist(hide[0], visit.now)]
        if unhide:
            _unhide(visit, unhide)
        _follow_up(visit, new, next_puzzle)
        await visit.commit()
    language = visit.shelf[installation.language_of(new)].language
    hidden = await servers.hidden(visit.db, server_id)
    return ServerSettings(
        new, installation.zone_of(new).key, language, visit.now, next_at, hidden, changed
    )


def _unhide(visit: Visit, player_id: int) -> None:
    server_id = visit.server.id
    visit.writes += [
        servers.unhide(server_id, player_id),
        privacy.unbury(tombstones.hidden(visit.installation.secret, player_id, server_id)),
        *results.relist(player_id, visit.now),
        results.count_wins(player_id, visit.today),
    ]


def _follow_up(visit: Visit, server: Server, next_recap: int) -> None:
    """Have the outbox look at all that a setting can bear on."""
    series, now = visit.installation.main_series(server), visit.now
    today = puzzle_at(now, visit.installation.zone_of(server))
    jobs = [Job(Kind.RECAP, server.id, series, puzzle) for puzzle in range(next_recap, today + 2)]
    jobs += [Job(Kind.TODAY, server.id, series, today), Job(Kind.CHAMPION, server.id)]
    visit.writes += [outbox.ask(job, now, urgent=True) for job in jobs]
    visit.writes.append(days.redraw_cards(days.only(server.id), now))
