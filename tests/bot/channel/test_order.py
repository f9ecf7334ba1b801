"""A day's two messages, their order, and a season's end among them."""

from collections import Counter
from datetime import datetime, timedelta
from unittest.mock import AsyncMock
from zoneinfo import ZoneInfo

import discord
import pytest

from storage.database import Unavailable
from storage.queries import awards
from tests.support.company import play, recaps, titled, vanish
from tests.support.pasting import TODAY, count_own


@pytest.fixture
async def world(world):
    await world.admin.click(await world.admin.slash("wordle-admin"), "Use this channel")
    return world


def titles(world):
    return [post.text.split(" ·")[0] for post in world.posts()]


async def test_a_card_waits_for_the_servers_day_and_follows_the_mornings_recap(world):
    await world.cara.slash("settings", timezone="Auckland")
    await world.alice.daily(3)
    world.set_clock("2026-01-01 12:00")
    await world.cara.daily(2)
    await world.tick("2026-01-02 07:00")
    await world.alice.daily(4)
    await world.restart()
    assert titles(world) == ["Wordle #1"]
    await world.tick("2026-01-02 09:00")
    assert titles(world) == ["Wordle #1", "Recap", "Wordle #2"]
    assert "**2/6** 👑 Cara\n**4/6** Alice" in world.posts()[-1]


async def test_after_downtime_the_order_is_the_same(world):
    await world.alice.daily(3)
    await world.tick("2026-01-02 07:00")
    await world.alice.daily(4)
    await world.restart(down_until="2026-01-02 16:00")
    assert titles(world) == ["Wordle #1", "Recap", "Wordle #2"]


@pytest.mark.parametrize("why", ["evening", "elsewhere", "off", "no players", "refused"])
async def test_a_card_waits_for_no_recap_that_is_not_about_to_come_there(world, why):
    if why != "no players":
        await world.alice.daily(3)
    await world.tick("2026-01-02 07:00")
    await world.alice.daily(4)
    if why in ("evening", "off"):
        await world.admin.slash("wordle-admin", recap_time="20:00" if why == "evening" else why)
    elif why == "elsewhere":
        other = world.guild.create_text_channel("other")
        await world.admin.slash("wordle-admin", recap_channel=other)
    elif why == "refused":
        world.env.inject_error("POST", "/channels/*/messages", status=400, times=1)
        await world.tick("2026-01-02 09:00")
        await world.env.advance_time(600)
    assert "Wordle #2" in titles(world)


@pytest.mark.parametrize(
    "zone", ["Pacific/Honolulu", "Europe/London", "Asia/Tokyo", "Pacific/Auckland"]
)
async def test_a_months_end_is_one_of_the_days_two_messages(world, zone):
    await world.admin.slash("wordle-admin", timezone=zone)
    start = datetime(2026, 1, 30, tzinfo=ZoneInfo(zone))
    for hours in range(0, 5 * 24, 2):
        await world.tick(start + timedelta(hours=hours))
        if hours % 24 == 6:
            await play(world, world.alice, 2)
            await play(world, world.bob, 3)
            await world.tick()
        if hours == 6:
            await count_own(world.cara, 4, TODAY + 29)
    ours = [post for post in world.posts() if post.message.embeds]
    dates = [discord.utils.snowflake_time(post.id).astimezone(start.tzinfo).day for post in ours]
    assert Counter(dates) == {30: 1, 31: 2, 1: 2, 2: 2, 3: 2}
    (post,) = titled(world, "Season")
    podium, official, recap = (embed.title for embed in post.message.embeds)
    assert (podium, official) == ("Season results · January 2026", f"{podium} · Official game")
    assert recap == f"Recap · {'Sunday 1 February' if 'Auck' in zone else 'Saturday 31 January'}"
    assert len(recaps(world)) == 3
    await vanish(world, world.alice, "hidden")
    assert ("Alice" in post, "🥇 someone" in post, len(post.message.embeds)) == (False, True, 3)


async def test_a_part_that_is_held_up_joins_the_message_of_the_other(world):
    world.set_clock("2026-01-31 12:00")
    await world.alice.daily(2)
    world.env.inject_error("GET", "/guilds/*/members/*", status=500, times=1)
    await world.tick("2026-02-01 13:00")
    await world.env.advance_time(600)
    assert ["Recap" in post for post in titled(world, "Season")] == [True]


@pytest.mark.parametrize("how", ["hidden", "deleted"])
async def test_awards_are_given_and_lose_the_name_of_one_who_goes(world, how):
    dan = world.person("Dan")
    for day in range(20, 26):
        world.set_clock(f"2026-01-{day} 12:00")
        await play(world, dan, 6)
        for person in (world.alice, world.bob, world.cara):
            await play(world, person, 7 if day == 22 else 2 if person is world.bob else 3)
    await world.tick("2026-02-01 13:00")
    (post,) = titled(world, "Season")
    assert "**Most often best:** Bob, on 5 days\n🔥 **Longest streak:** Dan, with 6 wins" in post
    await world.tick("2026-03-09 13:00")
    await vanish(world, dan, how)
    assert "**Longest streak:** someone, with 6 wins" in post
    assert "title" not in await world.alice.slash("stats")


@pytest.mark.parametrize("early", ["no one", "a loser"])
async def test_a_late_result_reaches_the_recap_at_once_and_holds_up_no_card(world, early):
    await world.cara.slash("settings", timezone="Honolulu")
    if early == "a loser":
        await world.alice.daily(7)
    await world.tick("2026-01-02 09:00")
    await world.cara.daily(2)
    await world.bob.daily(3)
    (recap,) = recaps(world)
    assert ("Cara" in recap, "No one solved" in recap) == (True, False)
    assert titles(world)[-2:] == ["Recap", "Wordle #2"]


async def test_a_first_game_after_the_servers_midnight_is_left_to_the_recap(world):
    await world.cara.slash("settings", timezone="Honolulu")
    await world.tick("2026-01-02 03:00")
    await world.cara.daily(2)
    await world.tick("2026-01-02 09:00")
    await world.alice.daily(3)
    assert titles(world) == ["Recap", "Wordle #2"]
    assert "**2/6** 👑 Cara" in recaps(world)[0]


async def test_a_card_that_has_its_recap_stays_when_the_channel_changes(world):
    await world.alice.daily(3)
    await world.tick("2026-01-02 09:00")
    other = world.guild.create_text_channel("other")
    await world.admin.slash("wordle-admin", live_channel=other)
    assert (titles(world), world.posts(other)) == (["Wordle #1", "Recap"], [])


async def test_the_order_outlasts_a_lost_permission(world):
    await world.alice.daily(3)
    await world.tick("2026-01-02 08:00")
    world.forbid(world.channel, send_messages=True)
    await world.tick("2026-01-02 09:00")
    await world.env.advance_time(3 * 3600)
    await world.alice.daily(3)
    world.forbid(world.channel)
    await world.env.advance_time(3600)
    assert titles(world) == ["Wordle #1", "Recap", "Wordle #2"]


async def test_a_paste_from_a_zone_ahead_brings_the_card_at_midnight(world):
    await world.admin.turn_off("Recap")
    world.set_clock("2026-01-01 14:00")
    await count_own(world.cara, 4, TODAY + 1)
    assert titled(world, "Wordle #") == []
    await world.tick("2026-01-02 00:00")
    assert ["Cara" in card for card in titled(world, "Wordle #2")] == [True]


async def test_a_copy_does_not_point_to_a_card_that_is_not_up(world):
    copy = await world.bob.at(world.guild.create_text_channel("other")).slash("today")
    assert (copy.private, "is kept in" in copy) == (True, False)


async def test_a_podium_does_not_wait_for_awards_that_time_out(world, monkeypatch):
    monkeypatch.setattr(awards, "best", AsyncMock(side_effect=Unavailable("timed out")))
    await world.alice.daily(2)
    await world.bob.daily(3)
    await world.tick("2026-02-01 13:00")
    assert ["🥇 Alice" in post for post in titled(world, "Season")] == [True]
