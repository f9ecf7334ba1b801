"""The recap."""

import pytest


@pytest.fixture
async def world(world):
    await world.admin.slash("wordle-admin", recap_channel=world.channel)
    return world


async def test_the_recap_is_posted_on_time_and_completed_later(world):
    await world.cara.slash("settings", timezone="Honolulu")
    await world.alice.daily(3)
    await world.bob.guess("crane")
    await world.tick("2026-01-02 08:58")
    assert world.posts() == []
    await world.tick("2026-01-02 09:00")
    (recap,) = world.posts()
    assert recap.text.startswith("Recap · Thursday 1 January\n**3/6** 👑 Alice\n**X/6** Bob\n")
    assert "Wordle #1 · 2 players" in recap
    assert "Group streak: **1 day**" in recap
    assert world.requests("POST", "/messages")[0].json["allowed_mentions"] == {"parse": []}

    await world.cara.daily(2)
    await world.tick("2026-01-02 12:58")
    assert ("👑 Cara" in recap, "STONE" in recap) == (True, False)
    await world.restart()
    await world.tick("2026-01-02 13:00")
    assert "**2/6** 👑 Cara\n**3/6** Alice" in recap
    assert "The word was ||STONE||" in recap
    assert "Wordle #2" in await world.alice.click(recap, "Play")
    await world.tick()
    assert (len(world.posts()), len(world.requests("PATCH", "/messages/"))) == (1, 2)


async def test_after_downtime_only_the_latest_is_posted(world):
    await world.bot.outbox.stop(0)
    for day in (1, 2, 3):
        world.set_clock(f"2026-01-0{day} 10:00")
        await world.alice.daily(3)
    await world.restart(down_until="2026-01-04 15:00")
    await world.restart()
    (recap,) = world.posts()
    assert "Wordle #3" in recap
    assert "**3 days**" in recap
    assert "STONE" in recap


async def test_a_day_without_ranked_players_posts_nothing(world):
    await world.alice.slash("settings", public=False)
    await world.alice.daily(3)
    await world.bob.slash("wordle", mode="practice", guess="stone")
    for moment in ("2026-01-02 09:00", "2026-01-02 13:00", "2026-01-03 09:00"):
        await world.tick(moment)
    assert world.posts() == []


async def test_a_day_with_only_late_players_is_posted_when_it_closes(world):
    await world.alice.slash("settings", timezone="Honolulu")
    await world.tick("2026-01-02 09:00")
    await world.alice.daily(7)
    await world.tick("2026-01-02 13:00")
    (recap,) = world.posts()
    assert "No one solved it" in recap


async def test_the_time_and_zone_are_the_servers_and_a_change_does_not_repeat_a_recap(world):
    seen = await world.admin.slash("wordle-admin", timezone="tokyo", recap_time="7am")
    assert f"**Recap:** 07:00 in <#{world.channel.id}>" in seen
    await world.alice.daily(3)
    await world.tick("2026-01-01 22:00")
    assert len(world.posts()) == 1
    await world.admin.slash("wordle-admin", recap_time="8am")
    await world.tick("2026-01-01 23:00")
    assert len(world.posts()) == 1


async def test_a_failed_post_is_retried_with_the_same_nonce(world):
    await world.alice.daily(3)
    world.env.inject_error("POST", "/channels/*/messages", status=500)
    await world.tick("2026-01-02 09:00")
    await world.restart(down_until="2026-01-02 09:04")
    first, second = (request.json for request in world.requests("POST", "/messages"))
    assert first["nonce"] == second["nonce"]
    assert second["enforce_nonce"]
    assert len(world.posts()) == 1


async def test_a_deleted_channel_stops_the_recap_and_is_shown(world):
    lost = world.guild.create_text_channel("lost")
    await world.admin.slash("wordle-admin", recap_channel=lost)
    world.env.backend.delete_channel(lost.id)
    for day in (2, 3):
        assert "was deleted" in await world.admin.slash("wordle-admin")
        await world.alice.daily(3)
        await world.tick(f"2026-01-0{day} 09:00")
    assert len(world.requests("POST", "/messages")) == 1
    assert "⚠️" not in await world.admin.slash("wordle-admin", recap_channel=world.channel)


async def test_a_recap_waits_for_a_lost_permission(world):
    await world.alice.daily(3)
    world.forbid(world.channel, send_messages=True)
    await world.tick("2026-01-02 09:00")
    await world.env.advance_time(6 * 3600)
    assert len(world.requests("POST", "/messages")) <= 12
    assert "lacks Send Messages there" in await world.admin.slash("wordle-admin")
    world.forbid(world.channel)
    await world.env.advance_time(3600)
    assert ["Alice" in post for post in world.posts()] == [True]
    assert "⚠️" not in await world.admin.slash("wordle-admin")


@pytest.mark.parametrize("played", [True, False])
async def test_moving_the_recap_to_a_time_gone_by_names_the_one_that_comes_next(world, played):
    if played:
        await world.alice.daily(3)
    await world.tick("2026-01-02 08:00")
    panel = await world.admin.slash("wordle-admin", recap_time="07:00")
    assert ("being posted now" if played else "due <t:1767423600:R>") in panel
    assert len(world.posts()) == played
    await world.tick("2026-01-02 09:00")
    assert len(world.posts()) == played


async def test_a_recap_of_pasted_results_alone_is_that_games(world):
    await world.cara.in_dm.daily(2)
    await world.bob.count(await world.alice.say("Wordle 1,657 3/6"))
    for moment in ("2026-01-02 09:00", "2026-01-02 13:00"):
        await world.tick(moment)
        recap = world.posts()[-1]
        assert "January\n**3/6** 👑 Alice" in recap
        assert recap.text.endswith("Official game · Wordle 1,657 · 1 player.")
        assert ("word" in recap, "#1" in recap) == (False, False)


async def test_a_deleted_recap_does_not_stop_the_next(world):
    await world.alice.daily(3)
    await world.tick("2026-01-02 09:00")
    await world.person("Mod", manage_messages=True).member.delete(world.posts()[0].message)
    await world.tick("2026-01-02 13:00")
    assert "✅ **Recap:** 09:00" in await world.admin.slash("wordle-admin")
