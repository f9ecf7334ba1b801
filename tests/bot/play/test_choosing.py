"""Which game a command means."""

import pytest

from engine.calendar import DAY, HOUR


async def test_practice_is_unlimited(world):
    done = await world.alice.guess("stone")
    for _ in range(3):
        board = await world.alice.click(done, "Practice")
        assert board.id != done.id
        assert board.text.startswith("Practice\n⬜")
        done = await world.alice.type(board, "stone")
    assert await world.scalar("SELECT COUNT(*) FROM games WHERE state = 'won'") == 4


async def test_the_daily_is_played_once(world):
    await world.alice.guess("stone")
    for options in ({}, {"mode": "daily"}, {"puzzle": 1}):
        assert "won in 1 guess." in await world.alice.slash("wordle", **options)


async def test_bare_wordle_resumes_a_game_for_an_hour(world):
    await world.alice.slash("wordle", mode="practice", guess="crane")
    world.wait(HOUR - 10)
    assert "CRANE" in await world.alice.slash("wordle")
    world.wait(10)
    assert "Wordle #1" in await world.alice.slash("wordle")
    assert "CRANE" in await world.alice.slash("wordle", mode="practice")
    assert "CRANE" in await world.alice.slash("wordle")


async def test_guess_plays_in_an_old_game_once_nothing_else_is_open(world):
    await world.alice.daily(2)
    await world.alice.slash("wordle", mode="practice", guess="crane")
    world.wait(3 * HOUR)
    assert "Guess 3 of 6" in await world.alice.slash("wordle", guess="sleet")


async def test_a_guess_just_after_a_game_does_not_spill_into_the_daily(world):
    await world.alice.slash("wordle", mode="practice", guess="stone")
    seen = await world.alice.guess("crane")
    assert "Practice" in seen
    assert "CRANE" not in seen
    world.wait(HOUR)
    assert (await world.alice.guess("crane")).text.startswith("Wordle #1\n⬛⬛⬛🟩🟩 CRANE")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"mode": "daily", "length": 6}, "The daily has 5 letters"),
        ({"puzzle": 1, "length": 6}, "The daily has 5 letters"),
        ({"puzzle": 1, "mode": "practice"}, "cannot go with"),
        ({"puzzle": 2}, "no Wordle #2 yet"),
        ({"puzzle": 2**52}, "Choose from 1 to 1"),
    ],
)
async def test_options_that_clash_play_nothing(world, options, cause):
    seen = await world.alice.slash("wordle", guess="crane", **options)
    assert cause in seen
    assert "Your guess was not played" in seen
    assert await world.scalar("SELECT COUNT(*) FROM games") == 0


@pytest.mark.parametrize("word", ["tree", "planet", "kitchen", "elephant"])
async def test_length_alone_means_practice(world, word):
    board = await world.alice.slash("wordle", length=len(word))
    assert board.text.startswith(f"Practice · {len(word)} letters\n" + f"{'⬜' * len(word)}\n" * 6)
    assert "won in 1" in await world.alice.type(board, word)
    assert f"{len(word)} letters" in await world.alice.click(board, "Practice")


async def test_another_length_replaces_only_an_untouched_practice_game(world):
    first = await world.alice.slash("wordle", length=4)
    assert "6 letters" in await world.alice.slash("wordle", length=6, guess="silver")
    assert "no longer exists" in await world.alice.type(first, "tree")
    clash = await world.alice.slash("wordle", length=4, guess="planet")
    assert "This game has 6 letters" in clash
    assert "PLANET" not in clash


async def test_a_length_that_the_lists_lack_is_refused(new_world):
    async with new_world().running("stone") as world:
        for command in ("wordle", "coop", "race"):
            seen = await world.alice.slash(command, length=7)
            assert "no 7-letter words. Lengths on offer: 5." in seen
            assert seen.private


async def test_a_past_puzzle_is_unranked_and_has_that_days_word(new_world):
    async with new_world().running(None) as world:
        await world.alice.guess("crane", "QUIT")
        word = await world.scalar("SELECT answer FROM puzzles WHERE number = 1")
        world.wait(2 * DAY)
        board = await world.bob.slash("wordle", puzzle=1, guess=word)
        assert "Wordle #1 · unranked" in board
        assert "won in 1" in board
        assert "stats\nPractice and past puzzles\nPlayed **1**" in await world.bob.slash("stats")
        assert "No one is ranked" not in await world.bob.slash("leaderboard", period="week")
        assert "Bob" not in await world.bob.slash("leaderboard", period="week")


async def test_games_and_served_dailies_outlive_their_word(world):
    await world.alice.slash("wordle", mode="practice")
    await world.bob.slash("wordle")
    await world.restart("crane")
    assert "won in 1" in await world.alice.guess("stone")
    assert "won in 1" in await world.cara.guess("stone")
    world.wait(DAY)
    assert "won in 1" in await world.cara.guess("crane")


async def test_no_daily_repeats_until_the_list_is_used_up(new_world):
    words = ["crane", "stone", "build", "fight", "jumpy"]
    async with new_world().running(" ".join(words)) as world:
        for _ in range(10):
            await world.alice.slash("wordle")
            world.wait(DAY)
        served = [
            word for (word,) in await world.db.read("SELECT answer FROM puzzles ORDER BY number")
        ]
    assert sorted(served[:5]) == sorted(served[5:]) == sorted(words)
