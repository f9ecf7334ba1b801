"""Someone who has left a server, been hidden or deleted their data is shown nowhere in it."""

import pytest

from engine.calendar import DAY, HOUR
from tests.support.company import crowd, titled, vanish
from tests.support.pasting import TODAY, count_own, official


async def everything(world):
    """All that the server shows to Bob, but for what members wrote themselves."""
    card = titled(world, "Wordle #")[-1]
    seen = [post for post in world.posts() if post.message.embeds]
    seen.append(await world.bob.click(await world.bob.daily(3), "Boards"))
    for game in ("bot", "official"):
        for period in ("today", "week", "month", "all", "seasons"):
            seen.append(await world.bob.slash("leaderboard", game=game, period=period))
    seen.append(await world.bob.slash("stats", player=world.alice.user))
    return [each.text for each in seen] + [a.description for a in card.message.attachments]


@pytest.mark.parametrize("how", ["left", "hidden", "deleted"])
async def test_one_who_plays_on_in_dms_is_shown_nowhere(world, how):
    await world.admin.click(await world.admin.slash("wordle-admin"), "Use this channel")
    await world.tick("2026-01-31 10:00")
    await world.alice.daily(3)
    await count_own(world.alice, 2, TODAY + 30)
    await world.tick("2026-02-01 14:00")
    assert sum("Alice" in each for each in await everything(world)) >= 8
    await vanish(world, world.alice, how)
    for _day in range(3):
        await world.bob.daily(1)
        await world.alice.in_dm.daily(2)
        world.wait(DAY)
        await world.tick()
    assert [each for each in await everything(world) if "Alice" in each] == []


async def test_one_who_only_pastes_is_dropped_and_comes_back_with_a_paste(world):
    await world.bob.count(await world.alice.say(f"Wordle {TODAY} 2/6"))
    await vanish(world, world.alice, "left")
    await world.tick("2026-01-02 01:00")
    assert "No one is ranked" in await official(world.bob, "month")
    world.alice.member = world.guild.add_member(world.alice.user)
    await world.bob.count(await world.alice.say(f"Wordle {TODAY + 1} 2/6"))
    await world.tick("2026-01-03 02:00")
    assert "Alice · **10 points**" in await official(world.bob, "month")


async def test_each_player_is_asked_for_every_other_day_unless_seen_and_a_refusal_drops_no_one(
    world,
):
    await crowd(world, [1] * 45)
    for _ in range(12):
        await world.alice.daily(1)
        world.wait(12 * HOUR)
        await world.tick()
    assert len(world.requests("GET", "/members/")) == 3 * 45
    world.env.inject_error("GET", "/guilds/*/members/*", status=403, code=50001, times=None)
    await world.tick("2026-01-11 00:00")
    assert len(world.requests("GET", "/members/")) == 3 * 45 + 1
    assert "Page 1 of 5" in await world.bob.slash("leaderboard", period="month")


async def test_a_hidden_player_is_told_and_is_counted_in_the_panel_after_a_delete(world):
    await world.alice.daily(2)
    await vanish(world, world.alice, "hidden")
    assert "is not shown here" in await world.bob.slash("stats", player=world.alice.user)
    assert "hidden you here" in await world.alice.slash("settings")
    assert "hidden you" not in await world.alice.in_dm.slash("settings")
    await vanish(world, world.alice, "deleted")
    assert "hidden you here" in await world.alice.slash("settings")
    assert "rankings:** 1 player who has deleted" in await world.admin.slash("wordle-admin")
    await world.alice.guess("crane")
    assert (await world.admin.slash("wordle-admin")).text.endswith("rankings:** Alice")


@pytest.mark.parametrize("how", ["left", "hidden"])
async def test_the_card_of_a_game_with_others_drops_their_name(world, how):
    card = await world.alice.slash("coop", guess="crane")
    await world.bob.type(card, "stone")
    await vanish(world, world.alice, how)
    await world.tick("2026-01-03 00:00")
    assert "CRANE · someone" in card
