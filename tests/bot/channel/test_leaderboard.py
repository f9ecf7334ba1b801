import re

from engine.calendar import DAY
from tests.support.company import play
from tests.support.dailies import connections


def lines(seen):
    return [
        " ".join(found) for found in re.findall(r"\*\*(\d+)\\\.\*\* (.+) · \*\*(.+)\*\*", seen.text)
    ]


async def test_today_ranks_by_guesses_and_ties_share_a_rank(world):
    for person, score in ((world.alice, 4), (world.bob, 3), (world.cara, 3), (world.admin, 7)):
        await person.daily(score)
    seen = await world.alice.slash("leaderboard")
    assert lines(seen) == ["1 Bob 3/6", "1 Cara 3/6", "3 Alice 4/6", "4 Admin X/6"]
    assert "Your place: **3** of 4" in seen
    assert "Ranked by fewest guesses" in seen


async def test_weeks_and_months_rank_by_points(world):
    for day, alice, bob in (("01-31", 1, 6), ("02-01", 2, 7), ("02-02", 6, 3)):
        world.set_clock(f"2026-{day} 12:00")
        await world.alice.daily(alice)
        await world.bob.daily(bob)
    week, month = [await world.bob.slash("leaderboard", period=p) for p in ("week", "month")]
    assert lines(week) == ["1 Bob 4 points", "2 Alice 1 point"]
    assert lines(month) == ["1 Alice 6 points", "2 Bob 4 points"]
    assert "7 minus guesses" in month


async def test_all_time_needs_ten_games_and_counts_a_loss_as_seven(world):
    for day in range(10):
        await world.alice.daily(2 if day else 7)
        if day:
            await world.bob.daily(1)
        world.wait(DAY)
    seen = await world.bob.slash("leaderboard", period="all")
    assert lines(seen) == ["1 Alice 2.50"]
    assert "You are not ranked: it takes 10 dailies" in seen


async def test_pages_always_show_the_callers_place(world):
    for number in range(11):
        await world.person(f"P{number}").daily(1)
    await world.alice.daily(2)
    seen = await world.alice.slash("leaderboard")
    assert len(lines(seen)) == 10
    assert "Your place: **12** of 12" in seen
    assert seen.buttons["↑"]["disabled"]
    await world.restart()
    assert lines(await world.alice.click(seen, "↓")) == ["1 P10 1/6", "12 Alice 2/6"]
    assert "Page 1 of 2" in await world.alice.click(seen, "↑")
    world.wait(DAY)
    assert "Wordle #1\n**1\\.** P10" in await world.alice.click(seen, "↓")


async def test_one_daily_counts_wherever_the_player_has_been_for_sixty_days(world):
    alice_there, bob_there = world.second_server(world.alice, world.bob)
    await world.alice.daily(3)
    assert lines(await bob_there.slash("leaderboard")) == []
    await alice_there.slash("stats")
    world.wait(59 * DAY)
    await world.alice.daily(2)
    assert lines(await bob_there.slash("leaderboard")) == ["1 Alice 2/6"]
    world.wait(DAY + 60)
    await world.alice.daily(2)
    assert lines(await bob_there.slash("leaderboard")) == []


async def test_hidden_and_private_players_are_left_out_and_told_why(world):
    for person in (world.alice, world.bob, world.cara):
        await person.daily(3)
    await world.alice.slash("settings", public=False)
    assert "**Hidden from rankings:** Bob" in await world.admin.slash(
        "wordle-admin", hide=world.bob.user
    )
    assert "turned `public` off" in await world.alice.slash("leaderboard")
    seen = await world.bob.slash("leaderboard")
    assert lines(seen) == ["1 Cara 3/6"]
    assert "an admin has hidden you" in seen
    await world.admin.slash("wordle-admin", unhide=world.bob.user)
    assert len(lines(await world.bob.slash("leaderboard"))) == 2


async def test_a_dm_has_no_leaderboard(world):
    assert "belong to servers" in await world.alice.in_dm.slash("leaderboard")


async def test_buttons_keep_to_the_month_on_the_screen(world):
    world.set_clock("2026-01-31 23:50")
    await world.alice.daily(2)
    page = await world.alice.slash("leaderboard", period="month")
    world.set_clock("2026-02-01 00:05")
    assert "January 2026\n**1\\.** Alice" in await world.alice.click(page, "Post")


async def test_buttons_that_count_back_from_now_still_work(world):
    await world.alice.daily(2)
    world.wait(DAY)
    page = await world.alice.slash("leaderboard")
    stored = world.env.backend.get_message(world.channel.id, page.id)
    for target in ("ranks-post:today:1:1:en", "ranks:today:1:1"):
        stored.components[-1]["components"][0] |= {"custom_id": target, "label": "Old"}
        assert "Wordle #1\n**1\\.** Alice" in await world.alice.click(page, "Old")


async def test_no_one_leads_all_time_by_having_stopped(world):
    for day in range(24):
        if day < 10:
            await play(world, world.alice, 1)
        if day == 23:
            assert lines(await world.cara.slash("leaderboard", period="all"))[0] == "1 Alice 1.00"
        await play(world, world.bob, 4)
        world.wait(DAY)
    world.wait(20 * DAY)
    seen = await world.bob.slash("leaderboard", period="all")
    assert "Bob · **4.00** · 24 games\n**2\\.** Alice · **1.00** · 10 games 💤" in seen
    await world.alice.daily(1)
    assert lines(await world.bob.slash("leaderboard", period="all"))[0] == "1 Alice 1.00"


async def test_the_menus_choose_a_period_and_among_the_servers_games(world):
    await world.alice.daily(2)
    page = await world.alice.slash("leaderboard")
    assert (list(page.menus), list(page.buttons)) == (["Period"], ["←", "→", "Post"])
    assert "Your place" not in page
    await world.bob.count(await world.bob.say(connections(1, 1)))
    await world.alice.choose(page, "Period", "Week")
    assert lines(await world.alice.choose(page, "Game", "Connections")) == ["1 Bob 5 points"]
    assert len(lines(await world.alice.choose(page, "Game", "All games"))) == 2
    chosen = [o["label"] for menu in page.menus.values() for o in menu["options"] if o["default"]]
    assert chosen == ["Week", "All games"]


async def test_a_week_and_a_month_are_the_same_in_every_time_zone(world):
    world.set_clock("2026-01-06 10:00")
    await world.bob.slash("settings", timezone="Auckland")
    await world.alice.daily(2)
    await world.bob.daily(4)
    world.set_clock("2026-01-06 12:00")
    await world.bob.daily(4)
    for person in (world.alice, world.bob):
        for period in ("week", "month"):
            seen = await person.slash("leaderboard", period=period)
            assert lines(seen) == ["1 Bob 6 points", "2 Alice 5 points"]
