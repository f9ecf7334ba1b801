from datetime import datetime
from zoneinfo import ZoneInfo, available_timezones

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import calendar

zones = st.sampled_from(sorted(available_timezones())).map(ZoneInfo)
moments = st.integers(1_767_400_000, 1_900_000_000)


@pytest.mark.parametrize(
    ("local", "puzzle"),
    [("2026-01-01 00:00", 1), ("2026-03-09 00:30", 68), ("2026-11-02 00:30", 306)],
)
def test_the_puzzle_follows_the_local_date_across_clock_changes(local, puzzle):
    zone = ZoneInfo("America/New_York")
    now = datetime.fromisoformat(local).replace(tzinfo=zone).timestamp()
    assert calendar.puzzle_at(now, zone) == puzzle


@given(moments, zones)
def test_now_lies_within_todays_puzzle_and_before_it_closes(now, zone):
    today = calendar.puzzle_at(now, zone)
    assert calendar.moment(today, zone) <= now < calendar.moment(today + 1, zone)
    assert calendar.deadline(today, zone) <= calendar.closed_everywhere(today)
    assert today in calendar.live_puzzles(now)


@given(moments, zones, st.integers(0, 1439))
def test_a_daily_time_comes_within_a_day_and_a_clock_change(now, zone, minute):
    assert now < calendar.next_moment(now, zone, minute) <= now + 26 * calendar.HOUR


def test_the_answer_depends_on_the_secret():
    words = [f"word{number}" for number in range(1000)]

    def week(secret):
        return [calendar.draw_answer(secret, puzzle, words) for puzzle in range(1, 8)]

    assert week(b"one") == week(b"one") != week(b"two")
