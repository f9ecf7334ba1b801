"""The live card is where the panel says, and works its way back there."""

import discord
import pytest


@pytest.fixture
async def world(world):
    world.live = world.guild.create_text_channel("live")
    await world.admin.slash("wordle-admin", live_channel=world.live)
    await world.alice.guess("crane")
    (world.card,) = world.posts(world.live)
    return world


def delete(world, card):
    world.env.backend.delete_message(card.channel_id, card.id)


async def panel(world):
    return await world.admin.slash("wordle-admin")


@pytest.mark.parametrize("seen_by_bot", [True, False])
async def test_a_members_today_elsewhere_is_a_copy_even_when_clicked(world, seen_by_bot):
    world.forbid(world.channel, view_channel=not seen_by_bot)
    copy = await world.bob.slash("today")
    assert (copy.private, f"is kept in <#{world.live.id}>" in copy) == (True, True)
    await world.alice.guess("build")
    assert (await world.bob.click(copy, "Play")).aside.text.startswith("Wordle #1\n")
    assert "Alice · guess 3" in copy
    await world.alice.guess("stone")
    assert [post.id for post in world.posts(world.live)] == [world.card.id]
    assert "👑 Alice" in world.card


async def test_without_a_live_channel_the_card_stays_too(world):
    await world.admin.turn_off("Today's card")
    assert "This is a copy" in await world.bob.slash("today")
    world.wait(60)
    assert "copy" not in await world.bob.at(world.live).slash("today")
    assert len(world.posts(world.live)) == 1


async def test_an_admin_moves_it_for_the_day_and_the_panel_says_so(world):
    moved = await world.admin.slash("today")
    await world.restart()
    await world.alice.guess("stone")
    assert ("👑 Alice" in moved, world.posts(world.live)) == (True, [])
    assert f"moved it to <#{world.channel.id}>" in await panel(world)
    assert "moved it" not in await world.admin.slash("wordle-admin", live_channel=world.live)
    assert (len(world.posts(world.live)), world.posts()) == (1, [])


async def test_refused_edits_are_caught_up_and_not_tried_in_a_loop(world):
    world.env.inject_error("PATCH", "/channels/*", status=403, code=50013, times=3)
    await world.alice.guess("build", "fight", "jumpy", "stone")
    assert len(world.requests("PATCH", "/channels/")) == 1
    assert "lost a permission" in await panel(world)
    await world.restart()
    await world.env.advance_time(600)
    assert "👑 Alice" in world.card
    assert "⚠️" not in await panel(world)


async def test_a_long_loss_of_the_channel_costs_few_requests(world):
    world.forbid(world.live, view_channel=True)
    assert "lacks View Channel" in await panel(world)
    await world.alice.guess("stone")
    await world.env.advance_time(8 * 3600)
    assert len(world.requests("PATCH", "/channels/")) <= 14
    world.forbid(world.live)
    await world.env.advance_time(3600)
    assert "👑 Alice" in world.card


@pytest.mark.parametrize("then", ["a guess", "a copy", "the panel", "Use this channel"])
async def test_a_deleted_card_comes_back_once(world, then):
    delete(world, world.card)
    if then == "a guess":
        await world.alice.guess("build")
    elif then == "a copy":
        await world.bob.slash("today")
    elif then == "the panel":
        await panel(world)
    else:
        admin = world.admin.at(world.live)
        await admin.click(await admin.slash("wordle-admin"), "Use this channel")
    await world.env.advance_time(600)
    assert ["Alice" in post for post in world.posts(world.live)] == [True]
    assert len({sent.json["nonce"] for sent in world.requests("POST", "/messages")}) == 2


@pytest.mark.parametrize("old", ["kept", "deleted", "forbidden"])
async def test_the_card_follows_a_change_of_channel_at_noon(world, old):
    await world.tick("2026-01-01 12:00")
    if old == "deleted":
        world.env.backend.delete_channel(world.live.id)
        assert "channel was deleted" in await panel(world)
    elif old == "forbidden":
        world.forbid(world.live, view_channel=True)
        await world.alice.guess("build")
    assert "⚠️" not in await world.admin.slash("wordle-admin", live_channel=world.channel)
    await world.alice.guess("stone")
    assert ["👑 Alice" in post for post in world.posts()] == [True]
    assert old != "kept" or world.posts(world.live) == []


async def test_yesterdays_card_is_not_moved_along(world):
    await world.alice.guess("stone")
    await world.tick("2026-01-02 08:00")
    await world.alice.guess("crane")
    await world.admin.slash("wordle-admin", live_channel=world.channel)
    titles = [[post.text[:9] for post in world.posts(each)] for each in (world.live, world.channel)]
    assert titles == [["Wordle #1"], ["Wordle #2"]]


async def test_in_a_thread_the_permissions_are_the_threads_and_archiving_is_survived(world):
    admin = world.admin.at(thread := world.thread(world.channel))
    world.forbid(world.channel, send_messages=True)
    assert "⚠️" not in await admin.click(await admin.slash("wordle-admin"), "Use this channel")
    world.env.backend.get_channel(thread.id).thread_metadata.archived = True
    await world.alice.guess("stone")
    assert ["👑 Alice" in post for post in world.posts(thread)] == [True]
    world.forbid(world.channel, send_messages_in_threads=True)
    assert "Send Messages in Threads" in await panel(world)


async def test_a_member_who_may_write_only_in_threads_can_post_there(world):
    door = discord.PermissionOverwrite(send_messages=False, send_messages_in_threads=True)
    parent = world.guild.create_text_channel("parent", overwrites={world.bob.member: door})
    assert (await world.bob.at(parent).slash("coop")).private
    assert not (await world.bob.at(world.thread(parent)).slash("coop")).private


@pytest.mark.parametrize("label", ["Play", "Boards"])
async def test_a_card_from_a_zone_ahead_says_when_its_puzzle_opens(world, label):
    await world.cara.slash("settings", timezone="Auckland")
    world.set_clock("2026-01-01 12:00")
    await world.cara.daily(2)
    card = await world.cara.at(world.live).slash("today")
    said = await world.bob.at(world.live).click(card, label)
    assert "Wordle #2 opens for you <t:1767312000:R>" in said
    assert await world.scalar("SELECT COUNT(*) FROM games") == 2


async def test_the_panel_does_not_blame_a_channel_for_the_old_one_or_for_what_is_mended(world):
    await world.alice.guess("stone")
    await world.tick("2026-01-02 08:00")
    await world.alice.guess("crane")
    world.forbid(world.live, view_channel=True)
    await world.admin.slash("wordle-admin", live_channel=world.channel, hide=world.alice.user)
    await world.tick()
    assert "permission" not in await panel(world)
    assert "⚠️" not in await panel(world)
    world.forbid(world.channel, view_channel=True)
    await world.bob.guess("crane")
    for channel in (world.live, world.channel):
        world.forbid(channel)
    seen = await panel(world)
    assert ("⚠️" in seen, "seems to have it back" in seen) == (False, True)
    assert ("Alice" in world.card, "Bob" in world.posts()[0]) == (False, True)


async def test_a_card_heals_after_the_servers_midnight_while_it_is_the_latest(world):
    await world.bob.slash("settings", timezone="Los Angeles")
    await world.tick("2026-01-02 01:30")
    delete(world, world.card)
    await world.bob.daily(2)
    assert ["👑 Bob" in post for post in world.posts(world.live)] == [True]
