"""Striking one result, and restoring it."""

import json

from bot.channel.service import members
from engine.calendar import DAY
from tests.support.company import play, vanish
from tests.support.pasting import (
    TODAY,
    official,
    paste,
    recap,
    rename,
    share,
    start_import,
    stored,
    was_playing,
)


async def listing(world, person):
    return await world.admin.slash("wordle-admin", strike=person.user)


async def test_a_struck_daily_leaves_this_servers_rankings_alone(world):
    await world.admin.click(await world.admin.slash("wordle-admin"), "Use this channel")
    (there,) = world.second_server(world.alice)
    await world.alice.daily(1)
    await there.slash("help")
    await world.bob.daily(7)
    await world.tick("2026-01-02 09:00")
    card, posted = world.posts()
    before, picture = (card.text, posted.text), card.message.attachments[0].description
    page = await listing(world, world.alice)
    assert "**Struck:** Wordle #1 · 1/6" in await world.admin.choose(page, "Strike a result", "#1")
    for seen in (card, posted, await world.bob.slash("leaderboard", period="month")):
        assert ("Alice" in seen, "streak: **1" in seen) == (False, False)
    assert "Alice" in await there.slash("leaderboard", period="month")
    assert "Played **1**" in await world.alice.slash("stats")
    await world.restart()
    assert "**Restored:**" in await world.admin.choose(page, "Restore a result", "#1")
    assert (card.text, posted.text) == before
    assert card.message.attachments[0].description == picture
    assert await stored(world) == []


async def test_coming_back_to_a_server_does_not_bring_a_struck_daily(world):
    await world.alice.daily(1)
    await world.admin.choose(await listing(world, world.alice), None, "#1")
    await vanish(world, world.alice, "left")
    await members.note(world.db, world.guild.id, world.alice.id, 1, present=False)
    world.guild.add_member(world.alice.user)
    assert "No one is ranked" in await world.alice.slash("leaderboard")


async def test_no_import_or_count_brings_a_struck_result_back_even_on_another_day(world):
    world.show_message_content()
    paste(world, world.bob.id, share(TODAY, 1))
    recap(world, "2026-01-02 19:00", 1, f"2/6: <@{world.alice.id}>")
    state = await start_import(world)
    for person in (world.alice, world.bob):
        await world.admin.choose(await listing(world, person), None, "Official game")
    assert "has struck" in await world.bob.count(world.channel.history()[0])
    await world.admin.slash("wordle-admin", timezone="Auckland")
    await world.admin.click(state, "Read again")
    assert await stored(world) == []
    await world.admin.choose(await listing(world, world.alice), "Restore a result", "1,658")
    assert "Alice" in await official(world.cara, "month")
    assert await stored(world) == [("Alice", TODAY + 1, 2)]


async def test_striking_a_closed_months_result_moves_its_title(world):
    await world.alice.daily(1)
    await world.bob.daily(3)
    await world.tick("2026-03-01 00:00")
    await world.admin.choose(await listing(world, world.alice), None, "#1")
    assert "**January 2026** Bob" in await world.cara.slash("leaderboard", period="seasons")


async def test_older_results_are_a_page_away_and_a_stale_menu_is_answered(world):
    assert "has no results" in await listing(world, world.alice)
    for _ in range(26):
        await play(world, world.alice, 1)
        world.wait(DAY)
    page = await world.admin.click(await listing(world, world.alice), "Next")
    await world.admin.choose(page, None, "Wordle #1 ")
    export = await world.alice.click(await world.alice.slash("privacy"), "Export")
    assert [
        row["struck"] for row in json.loads(await export.message.attachments[0].read())["claims"]
    ] == [1]
    await vanish(world, world.alice, "deleted")
    assert "no longer there" in await world.admin.choose(page, None, "Wordle #1 ")


async def test_a_strike_that_moves_with_its_recap_takes_no_real_result(world):
    world.show_message_content()
    rename(world, world.bob, "Champ")
    world.set_clock("2026-01-02 12:00")
    paste(world, world.alice.id, share(TODAY + 1, 5))
    recap(world, "2026-01-02 19:00", 1, f"2/6: <@{world.alice.id}> @Champ")
    state = await start_import(world)
    for person in (world.alice, world.bob):
        await world.admin.choose(await listing(world, person), None, "2/6")
    was_playing(world, "2026-01-02 20:00", world.cara, "Champ")
    await world.admin.slash("wordle-admin", timezone="Auckland")
    await world.admin.click(state, "Read again")
    assert await stored(world) == [("Alice", TODAY + 1, 5), ("Cara", TODAY + 1, 2)]


async def test_a_struck_share_still_dates_its_run(world):
    world.show_message_content()
    world.set_clock("2026-01-01 21:00")
    paste(world, world.alice.id, share(TODAY + 1, 3))
    recap(world, "2026-01-02 19:00", 5, f"3/6: <@{world.alice.id}>", f"4/6: <@{world.bob.id}>")
    state = await start_import(world)
    await world.admin.choose(await listing(world, world.alice), None, "3/6")
    await world.admin.click(state, "Read again")
    assert await stored(world) == [("Bob", TODAY + 1, 4)]


async def test_a_strike_outlasts_delete_and_bars_a_second_paste(world):
    message = await world.alice.say(share(TODAY, 1))
    await world.alice.count(message)
    await world.admin.choose(await listing(world, world.alice), None, "1/6")
    assert "has struck" in await world.alice.count(await world.alice.say(share(TODAY, 2)))
    await vanish(world, world.alice, "deleted")
    assert "has struck" in await world.alice.count(message)
    assert await stored(world) == []
    await world.admin.choose(await listing(world, world.alice), "Restore a result", "1/6")
    assert "Alice" in await official(world.cara, "month")
    assert "Already counted" in await world.alice.count(message)


async def test_a_private_players_scores_are_not_listed(world):
    await world.alice.daily(3)
    await vanish(world, world.alice, "private")
    seen = await listing(world, world.alice)
    assert ("private" in seen, seen.menus) == (True, {})
