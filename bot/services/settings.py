"""A player's settings."""

from dataclasses import dataclass

from bot.services import clock
from bot.services.visit import Visit, visiting
from engine.calendar import DAY, deadline, next_moment
from engine.words import Refusal
from storage.queries import games, players
from storage.queries.players import Player, Theme


@dataclass(frozen=True)
class Settings:
    """A player, with the time zone that applies to them even before their first game."""

    player: Player
    timezone: str
    changed: bool


@visiting
async def change(
    visit: Visit,
    *,
    timezone: str | None = None,
    theme: Theme | None = None,
    hard: bool | None = None,
    reminder: str | None = None,
    public: bool | None = None,
) -> Settings:
    """Apply all of the changes given, or none if one is refused."""
    before = visit.player
    if timezone is not None:
        await _move(visit, clock.find_zone(timezone))
    minute = before.reminder_minute
    if reminder is not None:
        minute = None if clock.is_off(reminder) else clock.parse_time(reminder)
    if (minute, visit.player.timezone) != (before.reminder_minute, before.timezone):
        at = None if minute is None else next_moment(visit.now, visit.zone, minute)
        zone = visit.player.timezone if minute is None else visit.zone.key
        visit.player = visit.player._replace(reminder_minute=minute, remind_at=at, timezone=zone)
    visit.player = visit.player._replace(
        theme=theme or before.theme,
        hard=before.hard if hard is None else hard,
        public=before.public if public is None else public,
    )
    return Settings(visit.player, visit.zone.key, visit.player != before)


async def _move(visit: Visit, zone: str) -> None:
    player, left = visit.player, visit.today
    if zone == player.timezone:
        return
    if player.timezone_changed_at and visit.now < (allowed := player.timezone_changed_at + DAY):
        raise Refusal(
            f"You can change your time zone once a day. Try again <t:{allowed:.0f}:R>. "
            "Nothing was changed."
        )
    visit.player = player._replace(timezone=zone, timezone_changed_at=visit.now)
    visit.writes += [players.skip_puzzle(player.id, puzzle) for puzzle in range(left, visit.today)]
    for game in await games.on_puzzles(visit.db, player.id, left - 1, left + 2):
        if game.puzzle and game.deadline and game.board.is_open and visit.now < game.deadline:
            visit.save(
                game, game._replace(deadline=max(game.deadline, deadline(game.puzzle, visit.zone)))
            )
