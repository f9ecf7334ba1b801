"""The bot's two kinds of time: moments, which are stored, and intervals, which are not."""

import time

import discord


def now() -> float:
    """Seconds since the Unix epoch."""
    return discord.utils.utcnow().timestamp()


class Stopwatch:
    """Seconds on the monotonic clock, plus any for which the machine slept. It never runs back."""

    def __init__(self) -> None:
        self._elapsed, self._steady, self._wall = 0.0, time.monotonic(), now()

    def __call__(self) -> float:
        steady, wall = time.monotonic(), now()
        self._elapsed += max(steady - self._steady, wall - self._wall, 0.0)
        self._steady, self._wall = steady, wall
        return self._elapsed
