"""The ranking queries against a plain recomputation, on seeded random histories."""

import random
from fractions import Fraction

import pytest

from engine.board import Board, State
from storage.connect import connect
from storage.queries import games, players, results
from storage.queries.games import Game, Mode
from storage.queries.players import Member, Player
from tests.support.plainly import places, run_ending

PUZZLES = 12
EVERY_LINE = range(1, 100)


def finished(player, puzzle, mode, score):
    board = Board(
        "stone", False, ("crane",) * min(score, 6), State.WON if score < 7 else State.LOST
    )
    return games.save(None, Game(100 * player + puzzle, player, mode, "en", board, 0, 0, puzzle))


async def random_history(db, rng, group):
    """Store some players and their games. Return the scores that ought to count."""
    counted, writes = {}, []
    for player in range(1, rng.randint(2, 14)):
        public, seen_at, own = rng.random() < 0.8, rng.choice([1, 2, 2, 3]), {}
        writes.append(players.save(None, Player(player, public=public)))
        writes.append(players.save_member(group.server_id, player, Member("p", seen_at, True)))
        for puzzle in rng.sample(range(1, PUZZLES + 1), rng.randint(0, PUZZLES)):
            mode, score = rng.choice([Mode.DAILY] * 4 + [Mode.ARCHIVE]), rng.choice([2, 3, 3, 7])
            writes += finished(player, puzzle, mode, score)
            if mode is Mode.DAILY:
                own[puzzle] = score
        if public and seen_at >= group.seen_since:
            counted[player] = own
    await db.write(*writes)
    return counted


@pytest.mark.parametrize("seed", range(20))
async def test_rankings_and_the_group_streak(location, seed):
    db, group = await connect(location), results.Group(server_id=5, seen_since=2)
    try:
        scores = await random_history(db, random.Random(seed), group)
        today = await results.by_guesses(db, group, 9, EVERY_LINE)
        week = await results.by_points(db, group, 3, 9, EVERY_LINE, 0)
        ever = await results.by_average(db, group, 4, EVERY_LINE, 0)
        streak = await results.group_streak(db, group, PUZZLES)
    finally:
        await db.close()

    in_week = {p: [s for n, s in own.items() if 3 <= n <= 9] for p, own in scores.items()}
    for ranking, values in (
        (today, {p: own[9] for p, own in scores.items() if 9 in own}),
        (week, {p: sum(s - 7 for s in own) for p, own in in_week.items() if own}),
        (ever, {p: Fraction(sum(o.values()), len(o)) for p, o in scores.items() if len(o) >= 4}),
    ):
        assert {line.player_id: line.place for line in ranking} == places(values)
    won = {puzzle for own in scores.values() for puzzle in own if own[puzzle] < 7}
    assert streak == run_ending(won, PUZZLES)
