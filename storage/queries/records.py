"""One player's finished games, added up."""

from typing import NamedTuple

from engine.variants import Variant
from model.servers import NO_SERVER
from storage.database import Database

_ENTERED = f"entrants WHERE player_id = ? AND CAST(? AS BIGINT) IN ({NO_SERVER}, server_id)"
"""A player's rows in one server or, for no server, in all."""


class Dailies(NamedTuple):
    """Scores by puzzle, and the puzzles that cannot break a streak."""

    scores: dict[int, int]
    excused: set[int]


async def dailies(db: Database, player_id: int, series: str) -> Dailies:
    """A player's dailies. One that is still open is excused, as is one that was skipped."""
    rows = await db.read(
        """SELECT puzzle, score FROM games
        WHERE player_id = ? AND puzzle > 0 AND word_list = ? AND mode = 'daily'
        UNION ALL SELECT puzzle, NULL FROM skipped_puzzles WHERE player_id = ? AND language = ?""",
        *(player_id, series) * 2,
    )
    scores = {puzzle: score for puzzle, score in rows if score}
    return Dailies(scores, {puzzle for puzzle, score in rows if not score})


async def pasted(db: Database, server_id: int, player_id: int, series: str) -> dict[int, int]:
    """A player's scores in a series, by puzzle. Where servers disagree, the worst is taken."""
    rows = await db.read(
        f"""SELECT puzzle, MAX(score) FROM results WHERE series = ? AND player_id = ?
        AND server_id IN (SELECT server_id FROM {_ENTERED}) GROUP BY puzzle""",
        *(series, player_id, player_id, server_id),
    )
    return {row[0]: row[1] for row in rows}


async def pasted_games(db: Database, server_id: int, player_id: int) -> dict[str, int]:
    """How many results a player has in each game that is played elsewhere, the most first."""
    sql = f"""SELECT series, MAX(played) FROM {_ENTERED} AND lapses = 0 AND played > 0
        GROUP BY series ORDER BY 2 DESC, series"""
    return {row[0]: row[1] for row in await db.read(sql, player_id, server_id)}


async def played(db: Database, player_id: int) -> dict[str, int]:
    """How many dailies a player has finished in each series that they play, the latest first."""
    rows = await db.read(
        """SELECT word_list, COUNT(CASE WHEN mode = 'daily' THEN 1 END) FROM games
        WHERE player_id = ? AND match_id IS NULL AND round_id IS NULL AND score IS NOT NULL
        GROUP BY word_list ORDER BY MAX(played_at) DESC""",
        player_id,
    )
    return {row[0]: row[1] for row in rows}


async def has_finished(db: Database, player_id: int, series: str) -> bool:
    """Whether a series is among those, which is seen without reading all of their games."""
    sql = """SELECT 1 FROM games WHERE player_id = ? AND puzzle > 0 AND word_list = ?
        AND mode = 'daily' AND score IS NOT NULL LIMIT 1"""
    return bool(await db.read(sql, player_id, series))


async def best_against_adversary(db: Database, player_id: int) -> int | None:
    """The fewest guesses in which a player has cornered it."""
    sql = f"""SELECT MIN(score) FROM games
        WHERE player_id = ? AND word_list LIKE '%-{Variant.ADVERSARIAL}' AND state = 'won'"""
    best: int | None = (await db.read(sql, player_id))[0][0]
    return best


async def practice(db: Database, player_id: int, series: str) -> list[tuple[int, bool]]:
    """The score of each practice game and past puzzle, and whether it was hinted."""
    rows = await db.read(
        """SELECT score, hint_turn FROM games WHERE player_id = ? AND word_list = ?
        AND mode IN ('archive', 'practice') AND score IS NOT NULL""",
        player_id,
        series,
    )
    return [(score, hint_turn is not None) for score, hint_turn in rows]


async def races(db: Database, player_id: int) -> tuple[int, int]:
    """How many races a player has been in, and how many they won."""
    rows = await db.read(
        """SELECT r.place FROM racers r JOIN matches m ON m.id = r.match_id
        WHERE r.player_id = ? AND m.stage = 'over'""",
        player_id,
    )
    return len(rows), sum(place == 1 for (place,) in rows)


async def head_to_head(db: Database, player_id: int, rival_id: int) -> tuple[int, int, int]:
    """In how many races a player finished ahead of a rival, behind, and level."""
    rows = await db.read(
        """SELECT mine.place - theirs.place FROM racers mine
        JOIN racers theirs ON theirs.match_id = mine.match_id AND theirs.player_id = ?
        WHERE mine.player_id = ? AND mine.place IS NOT NULL""",
        rival_id,
        player_id,
    )
    gaps = [gap for (gap,) in rows]
    return sum(gap < 0 for gap in gaps), sum(gap > 0 for gap in gaps), gaps.count(0)
