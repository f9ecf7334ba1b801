"""Rankings and recaps do not rewrite history, and every figure in them is true."""

import pytest

from engine.calendar import DAY
from tests.support.company import crowd, play, vanish


@pytest.fixture
async def world(world):
    await world.admin.slash("wordle-admin", recap_channel=world.channel)
    return world


@pytest.mark.parametrize("how", ["hidden", "private", "deleted", "left"])
async def test_the_streak_and_the_recap_outlast_their_only_winner(world, how):
    for day in (2, 3, 4):
        await world.alice.daily(1)
        await world.bob.slash("wordle", mode="daily", guess="QUIT")
        await world.tick(f"2026-01-0{day} 09:00")
    recap = world.posts()[-1]
    await vanish(world, world.alice, how)
    await world.tick("2026-01-04 13:00")
    assert "The word was" in recap
    assert "Group streak: **3 days**" in recap
    assert "No one solved" not in recap
    assert "Alice" not in recap
    await world.bob.daily(1)
    assert "Group streak: **4 days**" in await world.bob.slash("today")


async def test_a_newcomers_streak_does_not_become_the_groups(world):
    for _day in range(4):
        await world.alice.in_dm.daily(1)
        world.wait(DAY)
    assert "Streak: **5 days**" in await world.alice.daily(1)
    assert "Group streak: **1 day**" in await world.alice.slash("today")


async def test_one_who_has_left_is_not_crowned(world):
    for score, person in enumerate((world.alice, world.bob, world.cara), start=1):
        await person.daily(score)
    for person in (world.alice, world.bob):
        await vanish(world, person, "left")
    await world.tick("2026-01-02 09:00")
    (recap,) = world.posts()
    assert ("January\n**3/6** 👑 Cara\n" in recap, "1 player." in recap) == (True, True)


async def test_the_panel_names_the_next_recap_and_what_it_depends_on(world):
    world.set_clock("2026-01-01 14:00")
    panel = await world.admin.setting("Recap")
    assert "due <t:1767344400:R>, if anyone ranked here plays" in panel
    await world.alice.daily(1)
    await world.tick("2026-01-02 08:59:30")
    assert len(world.posts()) == 1
    assert "due <t:1767430800:R>" in await world.admin.setting("Recap")


async def test_a_recap_of_sixty_has_their_spread(world):
    await crowd(world, [1, 2] * 30)
    await world.tick("2026-01-02 09:00")
    (recap,) = world.posts()
    assert "60 players" in recap
    assert f"and {30 - recap.text.count('P0')} more" in recap
    assert "`1/6` ▇▇▇▇▇▇▇▇▇▇ 30\n`2/6` ▇▇▇▇▇▇▇▇▇▇ 30" in recap


async def test_playing_only_from_the_reminder_keeps_one_ranked(world):
    await world.alice.slash("settings", reminder="20:00")
    await world.bob.daily(1)
    for day in ("2026-02-10", "2026-03-20"):
        await world.tick(f"{day} 20:00")
        reminder = world.posts(world.alice.user.dm_channel)[-1]
        await world.alice.in_dm.type(await world.alice.in_dm.click(reminder, "Play"), "stone")
    await world.bob.in_dm.daily(1)
    ranking = await world.cara.slash("leaderboard")
    assert "Alice" in ranking
    assert "Bob" not in ranking
    assert "Played **2**" in await world.cara.slash("stats", player=world.alice.user)


async def test_stats_of_one_who_is_ranked_here_but_plays_elsewhere(world):
    await world.alice.in_dm.daily(2)
    await world.alice.slash("leaderboard")
    assert "Played **1**" in await world.bob.slash("stats", player=world.alice.user)


@pytest.mark.parametrize("name", ["مريم", "שרה 2"])
async def test_a_right_to_left_name_is_isolated_from_its_rank_and_score(world, name):
    await world.person(name).daily(2)
    assert f"**1\\.** \u2068{name}\u2069 · **2/6**" in await world.bob.slash("leaderboard")
    assert f"**2/6** 👑 \u2068{name}\u2069" in await world.bob.slash("today")


@pytest.mark.slow
async def test_one_loss_in_two_hundred_is_not_a_perfect_record(world):
    for score in [7, *[1] * 199]:
        world.wait(DAY)
        await play(world, world.alice, score)
    assert "Played **200** · won **99%**" in await world.alice.slash("stats")


async def test_a_hidden_players_win_joins_the_streak_only_if_they_return_that_day(world):
    await vanish(world, world.alice, "hidden")
    for day in (1, 2):
        world.set_clock(f"2026-01-0{day} 09:30")
        await world.alice.daily(1)
    card = await world.bob.slash("today")
    assert "streak" not in card
    await world.admin.slash("wordle-admin", unhide=world.alice.user)
    assert "👑 Alice\n\u200b\n🔥 Group streak: **1 day**" in card
