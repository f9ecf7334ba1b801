"""A player's own results in a game that is played elsewhere."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from bot.core.service.series import OFFICIAL, Series
from engine.official import dating
from engine.stats import Streaks, streaks
from storage.database import Database
from storage.queries import claims, records


class History(NamedTuple):
    """Scores by puzzle, and the puzzles that cannot break a streak."""

    series: Series
    scores: Mapping[int, int]
    excused: Collection[int]

    def streaks(self, today: int) -> Streaks:
        return streaks(self.series.measure.grades(self.scores), today, self.excused)


async def history(
    db: Database, server_id: int, player_id: int, series: Series, today: int, now: float
) -> History:
    """Those that a server has counted, or outside a server those that any has.

    A day of one who plays in the official Activity is excused while its recap can still come.
    """
    oldest = dating.possible(now).start - 1
    last = await claims.last_recap(db, server_id, player_id, oldest) if series is OFFICIAL else None
    scores = await records.pasted(db, server_id, player_id, series.key)
    return History(series, scores, () if last is None else range(last + 1, today))
