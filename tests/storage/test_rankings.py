"""The ranking queries against a plain recomputation, on seeded random histories."""

import random
from fractions import Fraction

import pytest

from engine.board import Board, State
from model.games import Game
from model.modes import Mode
from model.players import Member, Player
from model.rankings import ACTIVE, Group
from storage.connect import connect
from storage.queries import games, players, rankings
from tests.support.plainly import places

PUZZLES = 12
EVERY_LINE = range(1, 100)


def finished(player, puzzle, mode, score, language="en"):
    board = Board(
        "stone", False, ("crane",) * min(score, 6), State.WON if score < 7 else State.LOST
    )
    return games.save(
        None,
        Game(
            100 * player + puzzle + 50 * (language != "en"),
            player,
            mode,
            language,
            board,
            0,
            0,
            puzzle,
        ),
    )


async def random_history(db, rng, group):
    """Store some players and their games. Return the scores that ought to count."""
    counted, writes = {}, []
    for player in range(1, rng.randint(2, 14)):
        public, seen_at, own = rng.random() < 0.8, rng.choice([1, 2, 2, 3]), {}
        writes.append(players.save(None, Player(player, public=public)))
        writes.append(players.save_member(group.server_id, player, Member("p", seen_at)))
        for puzzle in rng.sample(range(1, PUZZLES + 1), rng.randint(0, PUZZLES)):
            mode, score = rng.choice([Mode.DAILY] * 4 + [Mode.ARCHIVE]), rng.choice([2, 3, 3, 7])
            writes += finished(player, puzzle, mode, score)
            writes += finished(player, puzzle, Mode.DAILY, 1, "es")
            if mode is Mode.DAILY:
                own[puzzle] = score
        if public and seen_at >= group.at - ACTIVE:
            counted[player] = own
    await db.write(*writes)
    return counted


@pytest.mark.parametrize("seed", range(20))
async def test_rankings(location, seed):
    db, group = await connect(location), Group(5, "en", 2 + ACTIVE)
    try:
        scores = await random_history(db, random.Random(seed), group)
        today = await rankings.by_guesses(db, group, 9, EVERY_LINE)
        week = await rankings.by_points(db, group, range(3, 10), EVERY_LINE, 0)
        ever = await rankings.by_average(db, group, 4, EVERY_LINE, 0)
    finally:
        await db.close()

    in_week = {p: [s for n, s in own.items() if 3 <= n <= 9] for p, own in scores.items()}
    for ranking, values in (
        (today, {p: own[9] for p, own in scores.items() if 9 in own}),
        (week, {p: sum(s - 7 for s in own) for p, own in in_week.items() if own}),
        (ever, {p: Fraction(sum(o.values()), len(o)) for p, o in scores.items() if len(o) >= 4}),
    ):
        assert {line.player_id: line.place for line in ranking} == places(values)
