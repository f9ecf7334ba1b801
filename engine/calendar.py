"""Puzzle numbers and the days they belong to. Moments are seconds since the Unix epoch."""

import hmac
from collections.abc import Collection
from datetime import date, datetime, time, timedelta, timezone, tzinfo

HOUR = 3600.0
DAY = 24 * HOUR
FIRST_DAY = date(2026, 1, 1)
GRACE = HOUR
"""How long after its midnight a daily can still be finished."""

_FIRST_ZONE = timezone(timedelta(hours=14))
_LAST_ZONE = timezone(timedelta(hours=-12))


def puzzle_on(day: date) -> int:
    """The number of a day's puzzle."""
    return (day - FIRST_DAY).days + 1


def day_of(puzzle: int) -> date:
    """The day of a puzzle."""
    return FIRST_DAY + timedelta(days=puzzle - 1)


def puzzle_at(now: float, zone: tzinfo) -> int:
    """Today's puzzle in a time zone."""
    return puzzle_on(datetime.fromtimestamp(now, zone).date())


def moment(puzzle: int, zone: tzinfo, minute: int = 0) -> float:
    """When the clocks of a zone show a minute of a puzzle's day; by default, its start."""
    return datetime.combine(day_of(puzzle), time(*divmod(minute, 60)), zone).timestamp()


def next_moment(now: float, zone: tzinfo, minute: int) -> float:
    """The first time after now that the clocks of a zone show a minute of the day."""
    today = puzzle_at(now, zone)
    at = moment(today, zone, minute)
    return at if at > now else moment(today + 1, zone, minute)


def deadline(puzzle: int, zone: tzinfo) -> float:
    """When a daily begun in a zone can no longer be finished."""
    return moment(puzzle + 1, zone) + GRACE


def closed_everywhere(puzzle: int) -> float:
    """When no time zone can still be playing a puzzle."""
    return deadline(puzzle, _LAST_ZONE)


def live_puzzles(now: float) -> range:
    """The puzzles that are today's somewhere on Earth."""
    return range(puzzle_at(now, _LAST_ZONE), puzzle_at(now, _FIRST_ZONE) + 1)


def draw_answer(secret: bytes, puzzle: int, unused: Collection[str]) -> str:
    """Pick a puzzle's answer in a way that cannot be foreseen without the secret."""
    return sorted(unused)[draw_place(secret, puzzle, len(unused))]


def draw_place(secret: bytes, puzzle: int, count: int) -> int:
    """Where that answer is among the unused ones in order, for a list too long to sort."""
    return int.from_bytes(hmac.digest(secret, f"puzzle {puzzle}".encode(), "sha256")) % count
