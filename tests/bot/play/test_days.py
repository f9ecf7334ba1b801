"""When the day turns, and what that does to games and streaks."""

import pytest

from engine.calendar import DAY


async def test_begun_before_midnight_and_won_after_counts_for_the_old_day(world):
    world.set_clock("2026-01-01 23:59")
    await world.alice.guess("crane")
    world.set_clock("2026-01-02 00:01")
    won = await world.alice.guess("stone")
    assert "Wordle #1\n" in won
    assert "The next Wordle is ready" in won
    assert "Wordle #2\n⬜" in await world.alice.slash("wordle")
    assert "Streak **1**" in await world.alice.slash("stats")


async def test_yesterdays_game_can_be_found_in_its_hour_of_grace(world):
    await world.alice.guess("crane")
    world.set_clock("2026-01-02 00:10")
    today = await world.alice.slash("wordle")
    assert today.text.startswith("Wordle #2")
    assert "Finish it with `/wordle puzzle:1`" in today
    assert "CRANE" in await world.alice.slash("wordle", mode="daily")
    assert "won in 2" in await world.alice.slash("wordle", puzzle=1, guess="stone")


@pytest.mark.parametrize("job_ran", [True, False])
async def test_walking_away_from_a_daily_is_a_loss(world, job_ran):
    board = await world.alice.guess("crane")
    if not job_ran:
        await world.bot.scheduler.stop()
    world.set_clock("2026-01-02 01:00")
    if job_ran:
        await world.tick()
        assert "Played **1** · won **0%**" in await world.bob.slash(
            "stats", player=world.alice.user
        )
    assert "Time ran out. The word was STONE." in await world.alice.type(board, "stone")
    assert "Average **7.00**" in await world.alice.slash("stats")
    assert await world.scalar("SELECT total FROM entrants") == 7


@pytest.mark.parametrize("job_ran", [True, False])
async def test_a_daily_that_was_only_looked_at_is_no_loss(world, job_ran):
    board = await world.alice.slash("wordle")
    if not job_ran:
        await world.bot.scheduler.stop()
    await world.tick("2026-01-02 08:00")
    assert "Wordle #2\n" in await world.alice.guess("crane")
    assert "Wordle #1 · unranked" in await world.alice.type(board, "stone")
    assert "stats\nPractice and past puzzles\nPlayed **1**" in await world.alice.slash("stats")


@pytest.mark.parametrize(
    ("moment", "puzzle"), [("2026-03-09 00:30-04:00", 68), ("2026-11-02 00:30-05:00", 306)]
)
async def test_the_day_after_the_clocks_change(new_world, moment, puzzle):
    async with new_world(timezone="America/New_York").running() as world:
        world.set_clock(moment)
        assert f"Wordle #{puzzle}\n" in await world.alice.slash("wordle")


async def test_one_puzzle_has_one_answer_in_every_zone(new_world):
    async with new_world().running(None) as world:
        await world.alice.slash("settings", timezone="auckland")
        await world.bob.slash("settings", timezone="honolulu")
        world.set_clock("2026-01-04 12:00")
        assert "Wordle #5" in await world.alice.slash("wordle")
        assert "Wordle #4" in await world.bob.slash("wordle")
        world.wait(DAY)
        assert "Wordle #5" in await world.bob.slash("wordle")
        assert await world.scalar("SELECT COUNT(DISTINCT answer) FROM games WHERE puzzle = 5") == 1


async def test_a_player_keeps_the_zone_of_their_first_games_server(world):
    await world.admin.slash("wordle-admin", timezone="Tokyo")
    (elsewhere,) = world.second_server(world.alice)
    world.set_clock("2026-01-01 20:00")
    await elsewhere.slash("help")
    assert "Wordle #2" in await world.alice.slash("wordle")
    await world.admin.slash("wordle-admin", timezone="Lima")
    assert "Asia/Tokyo" in await elsewhere.slash("settings")
    assert "Wordle #1" in await world.bob.in_dm.slash("wordle")


async def test_moving_west_replays_nothing(world):
    world.set_clock("2026-01-02 12:00")
    await world.alice.daily(3)
    world.set_clock("2026-01-03 02:00")
    await world.alice.daily(4)
    await world.alice.slash("settings", timezone="Honolulu")
    again = await world.alice.slash("wordle")
    assert "Wordle #2" in again
    assert "won in 3" in again
    assert "Streak **2**" in await world.alice.slash("stats")


async def test_a_puzzle_skipped_by_moving_east_keeps_the_streak(world):
    await world.alice.slash("settings", timezone="Pago Pago")
    world.set_clock("2026-01-02 10:30")
    await world.alice.daily(3)
    world.set_clock("2026-01-03 10:30")
    assert "Wordle #2" in await world.alice.daily(3)
    await world.alice.slash("settings", timezone="Kiritimati")
    assert "Wordle #4" in await world.alice.daily(3)
    assert "Streak **3**\n" in await world.alice.slash("stats")


async def test_streaks(world):
    for day in (1, 2, 3, 5):
        world.set_clock(f"2026-01-0{day} 12:00")
        await world.alice.daily(2)
    assert "Streak **1** · best **3**" in await world.alice.slash("stats")
    world.set_clock("2026-01-06 23:00")
    assert "Streak **1** · best **3**" in await world.alice.slash("stats")
    world.set_clock("2026-01-07 00:00")
    assert "\nBest streak **3**" in await world.alice.slash("stats")


@pytest.mark.parametrize(("first", "moves_at"), [("crane", "01-01 23:30"), ("?", "01-02 02:00")])
async def test_moving_west_keeps_todays_daily_ranked(world, first, moves_at):
    await world.alice.guess(first)
    await world.tick(f"2026-{moves_at}")
    await world.alice.slash("settings", timezone="Los Angeles")
    await world.tick("2026-01-02 03:00")
    assert "You won" in await world.alice.guess("stone")
    assert "Streak **1**" in await world.alice.slash("stats")
