"""A player's settings."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from zoneinfo import ZoneInfo

from bot.account.service import times, zones
from bot.core.service import saving
from bot.core.service.visit import Visit, visiting
from bot.play.service import moves
from engine.calendar import DAY, deadline, next_moment, puzzle_at
from engine.language import Language
from engine.text import _
from engine.words import Refusal, TooSoon
from model.jobs import Job, Kind
from model.players import Player, Theme
from storage.queries import games, outbox, players


@dataclass
class Settings:
    """A player, with the zone and language that apply to them, and what became of each option.

    `unconfirmed` is a zone that they must first agree to, as it would cost them today's daily.
    """

    player: Player
    zone: str
    language: Language
    now: float
    saved: list[str] = field(default_factory=list)
    refused: dict[str, Refusal] = field(default_factory=dict)
    unconfirmed: str | None = None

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
    visit: Visit,
    *,
    timezone: str | None = None,
    reminder: str | None = None,
    confirmed: bool = False,
    theme: Theme | None = None,
    language: str | None = None,
    hard: bool | None = None,
    public: bool | None = None,
    boards: bool | None = None,
) -> Settings:
    """Apply each change that is acceptable."""
    before, outcome = visit.player, _settings(visit)
    plain = {"theme": theme, "language": language, "hard": hard, "public": public, "boards": boards}
    for option, value in plain.items():
        if value is not None:
            with outcome.applying(option):
                visit.player = visit.player._replace(**{option: value})  # type: ignore[arg-type]
    if timezone is not None:
        with outcome.applying("timezone"):
            zone = zones.find_zone(timezone, visit.now)
            if not await _move(visit, zone, confirmed):
                outcome.unconfirmed = zone
                raise Refusal(_("It is already tomorrow there, so you would skip today's daily."))
    if reminder is not None:
        with outcome.applying("reminder"):
            minute = None if times.is_off(reminder) else times.parse_time(reminder)
            visit.player = visit.player._replace(reminder_minute=minute, dms_closed=False)
    await _follow_up(visit, before)
    now = _settings(visit)
    outcome.player, outcome.zone, outcome.language = now.player, now.zone, now.language
    return outcome


def _settings(visit: Visit) -> Settings:
    return Settings(visit.player, visit.zone.key, visit.shelf[visit.language()].language, visit.now)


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
    if since and begun and 0 <= visit.now - since < DAY:
        reason = _("Once you have begun a daily in a new time zone, it stays for a day.")
        raise TooSoon(reason, since + DAY)
    unplayed = all(game.puzzle != left or game.is_untouched for game in around)
    if arrived > left and unplayed and player.current_game and not confirmed:
        return False
    visit.player = player._replace(timezone=zone, timezone_changed_at=visit.now)
    visit.writes.append(players.unskip_from(player.id, arrived))
    visit.writes += [players.skip_puzzle(player.id, puzzle) for puzzle in range(left, arrived)]
    for game in around:
        game = moves.up_to_date(visit, game)
        if game.puzzle and game.deadline and game.board.is_open:
            extended = max(game.deadline, deadline(game.puzzle, visit.zone))
            visit.save(game, game._replace(deadline=extended))
    return True
