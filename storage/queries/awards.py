"""Who did best in a season in ways other than points."""

from model.rankings import Award, Season, month_of
from storage.database import Database

LEAST_GAMES = 10
"""In each of two months, for an improvement to mean something."""

_MONTH = """entrants m CROSS JOIN results r WHERE m.server_id = ? AND m.series = ? AND m.listed = 1
    AND (r.server_id, r.series, r.player_id) = (m.server_id, m.series, m.player_id)
    AND r.puzzle BETWEEN ? AND ?"""
_MEAN = f"""SELECT r.player_id, CAST(SUM(r.points) AS DOUBLE PRECISION) / COUNT(*) AS mean
    FROM {_MONTH} GROUP BY r.player_id HAVING COUNT(*) >= {LEAST_GAMES}"""
_FIGURES = {
    Award.DAYS_ON_TOP: f"""SELECT r.player_id, COUNT(*) AS figure FROM {_MONTH} AND r.points > 0
        AND r.score = (
            SELECT MIN(t.score) FROM tallies t WHERE t.players > 0
            AND (t.server_id, t.series, t.puzzle) = (r.server_id, r.series, r.puzzle)
        ) GROUP BY r.player_id""",
    # In a run of wins, the puzzle and the count of wins go up together.
    Award.STREAK: f"""SELECT player_id, MAX(days) AS figure FROM (
        SELECT player_id, COUNT(*) AS days FROM (
            SELECT r.player_id,
                r.puzzle - ROW_NUMBER() OVER (PARTITION BY r.player_id ORDER BY r.puzzle) AS run
            FROM {_MONTH} AND r.points > 0
        ) AS wins GROUP BY player_id, run
    ) AS runs GROUP BY player_id""",
    Award.IMPROVED: f"""SELECT player_id, CAST(ROUND(100 * SUM(mean)) AS INTEGER) AS figure FROM (
        {_MEAN} UNION ALL SELECT player_id, -mean FROM ({_MEAN}) AS earlier
    ) AS means GROUP BY player_id HAVING COUNT(*) = 2""",
}


async def best(db: Database, season: Season, award: Award, most: int) -> list[tuple[int, int]]:
    """The first players for an award, with their figures. An improvement's is in hundredths."""
    months = [month_of(season.season, back) for back in range(1 + (award is Award.IMPROVED))]
    args = [each for month in months for each in (*season[:2], month[0], month[-1])]
    sql = f"{_FIGURES[award]} ORDER BY figure DESC, 1 LIMIT ?"
    return [(row[0], row[1]) for row in await db.report(season.server_id, sql, *args, most)]
