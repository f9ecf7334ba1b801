from hypothesis import given
from hypothesis import strategies as st

from engine.stats import Streaks, duels, is_milestone, rank, streaks, summarise


def test_a_missed_day_ends_a_streak():
    wins = dict.fromkeys([1, 2, 3, 5], 4)
    assert streaks(wins, today=5) == streaks(wins, today=6) == Streaks(current=1, best=3)
    assert streaks(wins, today=7) == Streaks(current=0, best=3)


def test_an_excused_puzzle_bridges_a_streak_unless_it_was_lost():
    assert streaks({1: 3, 3: 3}, today=3, excused={2}).current == 2
    assert streaks({1: 3, 2: 7, 3: 3}, today=3, excused={2}).current == 1


@given(st.lists(st.sampled_from("WL-x"), min_size=1, max_size=30))
def test_streaks_match_a_plain_recomputation(days):
    scores = {n: {"W": 3, "L": 7}[day] for n, day in enumerate(days, 1) if day in "WL"}
    excused = {n for n, day in enumerate(days, 1) if day == "x"}
    runs = "".join(days).removesuffix("-").replace("x", "").replace("-", "L").split("L")
    assert streaks(scores, len(days), excused) == Streaks(len(runs[-1]), max(map(len, runs)))


@given(st.lists(st.integers(0, 6)))
def test_a_rank_is_one_more_than_the_number_who_did_better(scores):
    expected = [(1 + sum(other < score for other in scores), score) for score in sorted(scores)]
    assert rank(scores, key=lambda score: score) == expected


def test_a_hinted_win_is_left_out_of_the_average_and_a_hinted_loss_counts():
    summary = summarise([(3, False), (1, True), (7, True)])
    assert (summary.played, summary.wins, summary.average, summary.hinted_wins) == (3, 2, 5, 1)


def test_duels_are_on_shared_puzzles_in_order():
    assert duels({9: 3, 1: 2, 2: 7, 5: 1}, {2: 6, 1: 4, 9: 3, 7: 2}) == [1, -1, 0]


def test_milestones():
    assert [n for n in range(400) if is_milestone(n)] == sorted(
        [7, 10, 25, 30, 365, *range(50, 400, 50)]
    )
