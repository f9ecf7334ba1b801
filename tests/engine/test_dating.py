"""Dating recaps, against groups whose true days are known."""

import random
from datetime import UTC
from itertools import product

import pytest

from engine.calendar import HOUR, moment
from engine.official import dating
from engine.official.dating import Shared
from tests.support.groups import ZONES, play


def clues_of(days, zone):
    shared = {
        (player, day.puzzle): Shared(day.scores[player], at)
        for day in days
        for player, at in day.shares
    }
    return [dating.weigh(dating.clues(d.recap_at, d.streak, zone), d.scores, shared) for d in days]


def every_dating(days):
    """All that fit what a reader can know, found by trying each."""
    for puzzles in product(*(dating.possible(day.recap_at) for day in days)):
        pairs = zip(days, days[1:], puzzles, puzzles[1:], strict=False)
        if all(
            later == earlier + 1 if 0 < old.streak == new.streak - 1 else later > earlier
            for old, new, earlier, later in pairs
        ):
            yield puzzles


@pytest.mark.parametrize("seed", range(300))
def test_a_day_is_the_true_one_or_is_said_to_be_assumed(seed):
    rng = random.Random(seed)
    days = play(rng, range(3), rng.randint(1, 60))
    dated = dating.date(clues_of(days, rng.choice(ZONES)))
    assert [each.puzzle for each in dated] == sorted({each.puzzle for each in dated})
    for day, found in zip(days, dated, strict=True):
        assert found.assumed or found.puzzle == day.puzzle


@pytest.mark.parametrize("seed", range(100))
def test_without_shares_a_day_is_assumed_just_when_another_would_fit(seed):
    rng = random.Random(seed)
    days = play(rng, range(3), 7, sharing=0)
    fitting = list(every_dating(days))
    dated = dating.date(clues_of(days, rng.choice(ZONES)))
    assert tuple(each.puzzle for each in dated) in fitting
    assert [each.assumed for each in dated] == [
        len(set(each)) > 1 for each in zip(*fitting, strict=True)
    ]


@pytest.mark.parametrize("seed", range(100))
def test_a_group_in_the_servers_zone_or_one_that_shares_is_dated_truly(seed):
    rng = random.Random(seed)
    home, wrong = rng.choice(ZONES), rng.choice(ZONES)
    for days, zone in (
        (play(rng, range(3), 40, zones=[home], sharing=0), home),
        (play(rng, range(12), 40, sharing=1, losing=0), wrong),
    ):
        assert [each.puzzle for each in dating.date(clues_of(days, zone))] == [
            d.puzzle for d in days
        ]


def date(*recaps):
    """Of (day, hour, streak), with no shares."""
    clues = [dating.clues(moment(day, UTC) + hour * HOUR, n, UTC) for day, hour, n in recaps]
    return [each.puzzle for each in dating.date(clues)]


def test_a_missing_recap_a_repeated_one_and_a_count_that_cannot_follow():
    assert date((10, 1, 5), (11, 23, 7)) == [9, 11]
    assert date((10, 23, 5), (11, 1, 5), (11, 23, 6)) == [9, 9, 10]
    assert date((10, 7, 1), (10, 7.1, 1)) == [9, 9]
    assert date((10, 7, 5), (11, 7, 5)) == [9, 10]
    assert date((10, 7, 5), (20, 7, 6)) == [9, 19]


def test_shares_that_only_disagree_move_nothing():
    at = moment(10, UTC) + 7 * HOUR
    assert dating.date(
        [dating.weigh(dating.clues(at, 3, UTC), {1: 4}, {(1, 9): Shared(2, 0)})]
    ) == [(9, True)]
