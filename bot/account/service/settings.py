"""A player's settings."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from bot.account.service import times, zones
from bot.account.service.zones import Place
from bot.core.service import saving, tombstones
from bot.core.service.visit import Visit, visiting
from bot.play.service import moves
from engine.calendar import DAY, HOUR, deadline, next_moment, puzzle_at
from engine.language import Language
from engine.text import _
from engine.words import Refusal, TooSoon
from model.jobs import Job, Kind
from model.players import Player, Theme
from storage.queries import games, outbox, players, privacy, servers

_CARRIED = re.compile(r"[\w ,.]{1,50}")
"""A place that a button can carry as it was typed."""

CORRECTION_TIME = HOUR
"""For this long, a zone can be changed again to one that is on the same puzzle."""


class Changes(NamedTuple):
    """The options of /settings, as they were typed."""

    timezone: str | None = None
    reminder: str | None = None
    theme: Theme | None = None
    language: str | None = None
    hard: bool | None = None
    public: bool | None = None
    boards: bool | None = None


class Unconfirmed(NamedTuple):
    """Changes that all wait, because their time zone would cost the player today's daily."""

    changes: Changes


@dataclass
class Settings:
    """A player, with the place and language that apply to them, and what became of each option."""

    player: Player
    place: Place
    language: Language
    now: float
    hidden_here: bool = False
    saved: list[str] = field(default_factory=list)
    refused: dict[str, Refusal] = field(default_factory=dict)

    @contextmanager
    def applying(self, option: str) -> Iterator[None]:
        """Let one option fail without taking the others along."""
        try:
            yield
        except Refusal as refusal:
            self.refused[option] = refusal
        else:
            self.saved.append(option)


@visiting
async def change(
    visit: Visit, changes: Changes, *, confirmed: bool = False
) -> Settings | Unconfirmed:
    """Apply each change that is acceptable."""
    before, outcome = visit.player, _settings(visit)
    plain: dict[str, Any] = {
        option: value
        for option, value in changes._asdict().items()
        if value is not None and option not in ("timezone", "reminder")
    }
    outcome.saved += plain
    if changes.reminder is not None:
        with outcome.applying("reminder"):
            minute = None if times.is_off(changes.reminder) else times.parse_time(changes.reminder)
            plain |= {"reminder_minute": minute, "dms_closed": False}
    if changes.timezone is not None:
        with outcome.applying("timezone"):
            place = zones.find_place(changes.timezone, visit.now)
            if not await _move(visit, place.zone, confirmed):
                reminder = changes.reminder and times.shortest(changes.reminder)
                typed = changes.timezone if _CARRIED.fullmatch(changes.timezone) else place.zone
                return Unconfirmed(changes._replace(timezone=typed, reminder=reminder))
            outcome.place = place
    visit.player = visit.player._replace(**plain)
    await _follow_up(visit, before)
    outcome.player, outcome.language = visit.player, _settings(visit).language
    outcome.hidden_here = await _is_hidden(visit)
    return outcome


def _settings(visit: Visit) -> Settings:
    zone, language = visit.zone.key, visit.shelf[visit.language()].language
    return Settings(visit.player, Place(zone, zone), language, visit.now)


async def _is_hidden(visit: Visit) -> bool:
    me, server_id = visit.player.id, visit.server.id
    deleted = tombstones.hidden(visit.installation.secret, me, server_id)
    hiding = await servers.hiding(visit.db, me)
    return server_id in hiding or bool(await privacy.buried(visit.db, deleted))


async def _follow_up(visit: Visit, before: Player) -> None:
    me, minute, now = before.id, visit.player.reminder_minute, visit.now
    if (minute, visit.player.timezone) != (before.reminder_minute, before.timezone):
        visit.writes.append(outbox.cancel(Kind.REMINDER, me))
        if minute is not None:
            visit.enrol()
            at = next_moment(now, visit.zone, minute)
            visit.writes.append(outbox.ask(Job(Kind.REMINDER, me), now, at=at))
    if visit.player.public != before.public:
        visit.writes += await saving.reappear(visit.db, me, visit.today, now)


async def _move(visit: Visit, zone: str, confirmed: bool) -> bool:
    """Change zone, unless that skips a daily and has not been confirmed."""
    player, left, arrived = visit.player, visit.today, puzzle_at(visit.now, ZoneInfo(zone))
    if zone == player.timezone:
        return True
    around = await games.on_puzzles(visit.db, player.id, left - 2, left + 2)
    since = player.timezone_changed_at
    begun = since and any(
        g.mode.rules.ranked and g.started_at > since and not g.is_untouched for g in around
    )
    changed_at = visit.now
    if since and begun and 0 <= visit.now - since < DAY:
        if arrived != left or visit.now - since >= CORRECTION_TIME:
            reason = _("Once you have begun a daily in a new time zone, it stays for a day.")
            raise TooSoon(reason, since + DAY)
        changed_at = since
    unplayed = all(game.puzzle != left or game.is_untouched for game in around)
    if arrived > left and unplayed and player.current_game and not confirmed:
        return False
    visit.player = player._replace(timezone=zone, timezone_changed_at=changed_at)
    visit.writes.append(players.unskip_from(player.id, arrived))
    visit.writes += [players.skip_puzzle(player.id, puzzle) for puzzle in range(left, arrived)]
    for game in around:
        game = moves.up_to_date(visit, game)
        if game.puzzle and game.deadline and game.board.is_open:
            extended = max(game.deadline, deadline(game.puzzle, visit.zone))
            visit.save(game, game._replace(deadline=extended))
    return True
