"""Seeded groups that play the official game in its Activity, and so whose true days are known."""

from typing import NamedTuple
from zoneinfo import ZoneInfo

from engine.calendar import moment

ZONES = [
    ZoneInfo(name)
    for name in (
        "Pacific/Kiritimati", "Pacific/Auckland", "Australia/Sydney", "Asia/Kolkata", "Asia/Riyadh",
        "Europe/London", "America/Sao_Paulo", "America/Los_Angeles", "Pacific/Pago_Pago",
    )
]  # fmt: skip


class Played(NamedTuple):
    """A day that has a recap. `shares` are the (player, time) of those who also pasted it."""

    puzzle: int
    scores: dict[int, int]
    shares: list[tuple[int, float]]
    streak: int
    recap_at: float


def play(rng, players, length, zones=None, sharing=None, losing=0.1, first=60):
    """Some days are skipped and some lost. A recap comes at any hour of any member's next day."""
    zones = zones or rng.sample(ZONES, rng.randint(1, 3))
    homes = {player: rng.choice(zones) for player in players}
    sharing = rng.choice([0, 0.05, 0.5]) if sharing is None else sharing
    days, streak, last = [], 0, 0
    for puzzle in range(first, first + length):
        if days and rng.random() < 0.1:
            streak = 0
            continue
        present = [player for player in homes if rng.random() < 0.8] or [min(homes)]
        lost = rng.random() < losing
        scores = {player: 7 if lost else rng.choice([2, 3, 3, 4, 4, 5, 6, 7]) for player in present}
        streak = streak + 1 if min(scores.values()) < 7 else 0
        opener = homes[rng.choice(present)]
        # No one who is a day ahead of the rest brings a recap before the last one.
        last = max(moment(puzzle + 1, opener, rng.randrange(1440)), last + 3700)
        shares = [
            (player, at)
            for player in present
            if rng.random() < sharing
            and (at := moment(puzzle, homes[player], rng.randrange(1440))) < last
        ]
        days.append(Played(puzzle, scores, shares, streak, last))
    return days
