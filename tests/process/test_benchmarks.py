"""The benchmarks of the headline figures still run. Nothing here is timed."""

import pytest

from benchmarks import history, load, size, throughput

pytestmark = pytest.mark.slow

SMALL = {
    throughput: ({"RUNS": 1, "TURNS": 1, "GUESSES": 1200}, "rate x"),
    history: (
        {"SIZES": dict.fromkeys(history.SIZES, (50, 12)), "RUNS": 1, "ASKS": 1, "STARTS": 1},
        "/leaderboard month",
    ),
    size: (
        {"LARGE": 2000, "OTHERS": {}, "SMALL_SERVERS": range(7, 8), "TURNS": 1, "VISITS": 2},
        "Next door",
    ),
}


@pytest.mark.parametrize("part", SMALL, ids=lambda part: part.__name__)
async def test_a_benchmark_runs_at_a_small_size(part, monkeypatch, tmp_path, capsys):
    sizes, said = SMALL[part]
    monkeypatch.setattr(load, "find_programs", lambda: None)
    for name, value in sizes.items():
        monkeypatch.setattr(part, name, value)
    await part.measure(tmp_path)
    assert said in capsys.readouterr().out
