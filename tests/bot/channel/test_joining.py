"""A server ranks what a player has played since they first used the bot there."""

from dataclasses import replace

import pytest

from bot.core.service import saving
from bot.play.service import solo
from engine.calendar import DAY
from tests.support.company import caller, titled, vanish


async def month(person, back=0):
    page = await person.slash("leaderboard", period="month")
    return (
        (await person.click(page, "←") if back else page)
        .text.split("\n\u200b")[0]
        .split("\nRanked")[0]
    )


@pytest.mark.parametrize("joins", ["2026-02-01 12:00", "2026-02-01 14:00"])
async def test_a_closed_month_stays_closed(world, joins):
    await world.admin.slash("wordle-admin", recap_channel=world.channel)
    await world.bob.daily(4)
    for day in ("01-30", "01-31", "02-01"):
        world.set_clock(f"2026-{day} 10:00")
        await world.alice.in_dm.daily(1)
    await world.tick(joins)
    assert "Played **3** · won **100%**\nStreak **3**" in await world.alice.slash("stats")
    await world.tick("2026-02-01 15:00")
    assert (
        await month(world.cara, back=1) == "Leaderboard · January 2026\n**1\\.** Bob · **3 points**"
    )
    assert await month(world.cara) == "Leaderboard · February\n**1\\.** Alice · **6 points**"
    (season,) = titled(world, "Season")
    assert "🥇 Bob · **3 points**\nA new season" in season


async def test_the_day_that_is_brought_is_the_players_own_in_every_language(world):
    await world.admin.slash("wordle-admin", live_channel=world.channel)
    await world.alice.in_dm.slash("settings", timezone="Auckland")
    world.set_clock("2026-01-01 12:00")
    await world.alice.in_dm.daily(2)
    await world.alice.in_dm.slash("wordle", language="es", guess="QUIT")
    card = await world.alice.slash("today")
    assert card.text.startswith("Wordle #2 · 1 player\n**2/6** 👑 Alice")
    assert card.message.attachments
    assert "Alice · **X/6**" in await world.alice.slash("leaderboard", language="es")


async def test_a_server_keeps_what_it_counted_but_gains_nothing_from_an_absence(world):
    (there,) = world.second_server(world.alice)
    await world.alice.daily(1)
    for day in ("03-01", "03-20", "03-30"):  # This server stops ranking her on the 2nd.
        world.set_clock(f"2026-{day} 10:00")
        await there.daily(2)
    assert "Alice · **5 points**" in await month(world.bob)
    assert "Alice · **10 points**" in await month(world.alice)
    assert "Alice · **15 points**" in await month(there)


async def test_one_who_left_and_came_back_has_the_days_result_once(world):
    await world.admin.slash("wordle-admin", recap_channel=world.channel, recap_time="00:30")
    await world.alice.daily(1)
    world.wait(DAY)
    await world.alice.daily(1)
    await vanish(world, world.alice, "left")
    await world.tick("2026-01-02 00:30")
    assert "No one is ranked" in await month(world.bob)
    world.guild.add_member(world.alice.user)
    assert "Alice · **12 points**" in await month(world.alice)


async def test_a_daily_that_ends_elsewhere_as_its_player_joins_is_not_missed(world, monkeypatch):
    await world.alice.in_dm.guess("crane")
    reappear, won = saving.reappear, []

    async def meanwhile(*arguments):
        writes = await reappear(*arguments)
        if not won:
            won.append(await solo.guess(replace(caller(world, world.alice), server_id=0), "stone"))
        return writes

    monkeypatch.setattr(saving, "reappear", meanwhile)
    await world.alice.slash("help")
    assert "Alice · **2/6**" in await world.bob.slash("leaderboard")
