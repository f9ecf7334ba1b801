"""A server's settings, and how each feature that they turn on is faring."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from bot.account.service import times, zones
from bot.account.service.zones import Place
from bot.channel.service import card_place, recaps
from bot.core.service import catalogue, tombstones
from bot.core.service.series import BOT
from bot.core.service.visit import Visit, visiting
from engine.calendar import puzzle_at
from engine.language import Language
from engine.text import _
from engine.words import Refusal
from model.imports import Import
from model.jobs import Job, Kind
from model.servers import Day, Problem, Server
from storage.queries import (
    cards,
    days,
    events,
    imports,
    matches,
    outbox,
    privacy,
    results,
    seasons,
    servers,
)

_TARGETS = {"live_channel", "recap_channel", "champion_role"}


class Topic(StrEnum):
    """A page of the panel."""

    CARD = "card"
    RECAP = "recap"
    PLAY = "play"
    DISCUSSION = "discussion"
    IMPORT = "import"
    ROLE = "role"
    GAME = "game"
    LANGUAGE = "language"
    ZONE = "zone"
    MEMBERS = "members"


_TOPICS = {
    "live_channel": Topic.CARD,
    "recap_channel": Topic.RECAP,
    "recap_time": Topic.RECAP,
    "play_channel": Topic.PLAY,
    "discussion": Topic.DISCUSSION,
    "champion_role": Topic.ROLE,
    "game": Topic.GAME,
    "timezone": Topic.RECAP,
    "hide": Topic.MEMBERS,
    "unhide": Topic.MEMBERS,
}


class Trouble(NamedTuple):
    """What is wrong with a topic, and the names of any permissions that the bot lacks for it."""

    problem: Problem
    missing: Sequence[str] = ()


def topics_of(changes: Iterable[str]) -> set[Topic]:
    """Those that have more to say when some settings are changed."""
    return {_TOPICS[name] for name in changes if name in _TOPICS}


@dataclass(frozen=True)
class ServerSettings:
    """A server, the zone and language that apply to it, and the names of those it hides.

    `nameless` is how many more it hides who have deleted their data. `card_in` is where today's
    card belongs, and `problems` has what Discord last refused. `channel_id` is the caller's.
    """

    server: Server
    channel_id: int
    place: Place
    language: Language
    now: float
    next_recap: float
    card_in: int | None
    imports: Sequence[Import]
    hidden: dict[int, str | None]
    nameless: int
    problems: dict[Topic, str | None]
    changed: bool


@visiting
async def change(
    visit: Visit,
    /,
    *,
    game: str | None = None,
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
    if game is not None:
        settings["game"] = None if (key := catalogue.find(game)) == BOT else key
    place = None if timezone is None else zones.find_place(timezone, visit.now)
    if place:
        settings["timezone"] = place.zone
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
        for player_id in filter(None, (hide[0] if hide else None, unhide)):
            visit.writes += matches.redraw(player_id, visit.now, server_id)
        _follow_up(visit, new, next_puzzle)
        if new.recaps_to:
            visit.writes.append(
                seasons.announce_since(server_id, visit.now - results.NEWS, visit.now)
            )
    _mend(visit, new, given=settings.keys() & _TARGETS)
    await visit.commit()
    return await _describe(visit, new, place, next_at, changed)


def _unhide(visit: Visit, player_id: int) -> None:
    server_id = visit.server.id
    visit.writes += [
        servers.unhide(server_id, player_id),
        privacy.unbury(tombstones.hidden(visit.installation.secret, player_id, server_id)),
        *results.relist(player_id, visit.now),
        results.count_wins(player_id, visit.today),
    ]


def _today(visit: Visit, server: Server) -> Day:
    puzzle = puzzle_at(visit.now, visit.installation.zone_of(server))
    return Day(server.id, visit.installation.main_series(server), puzzle)


def _follow_up(visit: Visit, server: Server, next_recap: int) -> None:
    """Have the outbox look at all that a setting can bear on."""
    day, now = _today(visit, server), visit.now
    visit.writes += [
        outbox.ask(
            Job(Kind.RECAP, *day[:2], puzzle), now, lane=server.recap_channel or 0, urgent=True
        )
        for puzzle in range(next_recap, day.puzzle + 2)
    ]
    visit.writes.append(outbox.ask(Job(Kind.CHAMPION, server.id), now, urgent=True))
    visit.writes.append(days.redraw_cards(days.only(server.id), now))
    visit.writes.append(events.redraw_running(server.id, now))


def _mend(visit: Visit, server: Server, given: set[str]) -> None:
    """Whenever an admin looks, try again whatever is hindered, and see that the card is there."""
    day, now = _today(visit, server), visit.now
    visit.writes.append(outbox.retry(server.id, now, afresh=bool(given)))
    if server.cards_to:
        visit.writes += [
            cards.doubt(server.id, day.puzzle - 1, recall="live_channel" in given),
            days.show_card(days.only(server.id), day.series, day.puzzle, now),
            days.redraw_cards(days.only(server.id), now, since=day.puzzle - 1),
        ]


async def _describe(
    visit: Visit, server: Server, place: Place | None, next_recap: float, changed: bool
) -> ServerSettings:
    db, installation = visit.db, visit.installation
    zone, hidden = installation.zone_of(server).key, await servers.hidden(db, server.id)
    named = {tombstones.hidden(installation.secret, each, server.id) for each in hidden}
    card_in = (await card_place.place_of(installation, _today(visit, server), visit.now)).channel_id
    hindered = await outbox.problems(db, server.id)

    def refused(channel_id: int | None, *kinds: Kind) -> str | None:
        """An old message in a channel that is no longer used says nothing of the present one."""
        found = (
            why for kind, why, where in hindered if kind in kinds and where in (None, channel_id)
        )
        return next(found, None)

    return ServerSettings(
        server=server,
        channel_id=visit.caller.channel_id,
        place=place or Place(zone, zone),
        language=visit.shelf[installation.language_of(server)].language,
        now=visit.now,
        next_recap=next_recap,
        card_in=card_in,
        imports=[job for job in await imports.of_server(db, server.id) if job.following],
        hidden=hidden,
        nameless=len(await servers.tombstones(db, server.id) - named),
        problems={
            Topic.CARD: server.live_problem or refused(card_in, Kind.TODAY),
            Topic.RECAP: server.recap_problem
            or refused(server.recap_channel, Kind.RECAP, Kind.PODIUM),
            Topic.PLAY: server.play_problem,
            Topic.ROLE: server.champion_problem or refused(None, Kind.CHAMPION),
        },
        changed=changed,
    )
