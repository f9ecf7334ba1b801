"""Every result counts, and only results, wherever they were posted."""

import pytest

from engine.official import ACTIVITY_ID
from tests.support.pasting import TODAY, count, paste, recap, share, start_import, stored


def edit(world, message, text):
    world.wait(1)
    world.env.backend.edit_message(world.channel.id, message.id, {"content": text})
    return next(each for each in world.channel.history() if each.id == message.id)


async def test_a_quote_a_boast_and_a_bare_heading_give_way_to_the_result(world):
    paste(world, world.alice.id, f"> Wordle {TODAY:,} 4/6\nnice one")
    paste(world, world.bob.id, f"I bet nobody gets Wordle {TODAY} 1/6 today")
    paste(world, world.cara.id, f"Wordle {TODAY} 5/6")
    for person in (world.alice, world.cara):
        paste(world, person.id, share(TODAY, 2))
        paste(world, person.id, share(TODAY, 1))
    await start_import(world)
    assert await stored(world) == [("Alice", TODAY, 2), ("Cara", TODAY, 2)]
    assert "A quote is not" in await world.bob.count(world.channel.history()[0])
    assert "a line of its own" in await world.bob.count(world.channel.history()[1])


@pytest.mark.parametrize(
    "text",
    [
        "Nobody got yesterday's Wordle... but today is a new day @Alice <@{}> 🌞",
        "No one solved yesterday’s Wordle.\n<@{}> @Alice🌞",
        "Nobody got it...<@{}> @Alice, :sun_with_face:",
        "Your 12 day streak has ended, but today is a new day! <@{}>, @Alice 🌞",
    ],
)
async def test_a_day_that_nobody_won(world, text):
    world.set_clock("2026-01-02 07:00")
    await count(world, world.cara, ACTIVITY_ID, text.format(world.bob.id))
    assert await stored(world) == [("Alice", TODAY, 7), ("Bob", TODAY, 7)]


async def test_a_message_is_as_new_as_its_last_edit(world):
    chatter, real = (
        paste(world, world.alice.id, "hello"),
        paste(world, world.bob.id, share(TODAY, 7)),
    )
    state = await start_import(world)
    world.set_clock("2026-03-01 12:00")
    assert "last edited" in await world.alice.count(edit(world, chatter, share(TODAY, 1)))
    edit(world, real, "never happened")
    assert "1 message was not counted" in await world.admin.click(state, "Read again")
    assert await stored(world) == [("Bob", TODAY, 7)]


async def test_a_player_may_correct_a_result_only_to_a_worse_one(world):
    message = paste(world, world.alice.id, f"Wordle {TODAY} 1/6")
    state = await start_import(world)
    counted = await world.alice.count(edit(world, message, f"Wordle {TODAY} 4/6"))
    assert "**Counted**\nAlice · Wordle 1,657 · 4/6" in counted
    refused = await world.alice.count(edit(world, message, f"Wordle {TODAY} 2/6"))
    assert "stands**\nAlice · Wordle 1,657 · 4/6" in refused
    await world.admin.click(state, "Read again")
    assert await stored(world) == [("Alice", TODAY, 4)]
    worse = await world.alice.say(f"Wordle {TODAY} X/6")
    assert "stands" in await world.bob.count(worse)
    assert "**Counted**" in await world.alice.count(worse)
    await world.admin.click(state, "Read again")
    assert await stored(world) == [("Alice", TODAY, 7)]
    assert await world.scalar("SELECT COUNT(*) FROM group_wins") == 0


async def test_the_report_has_the_figures_of_the_channel_that_was_read(world):
    paste(world, world.alice.id, share(TODAY, 2))
    assert "**1 result**" in await start_import(world)
    report = await start_import(world, world.guild.create_text_channel("empty"))
    assert ("None of them" in report, "**1 result**" in report) == (True, False)
    assert await stored(world) == [("Alice", TODAY, 2)]


async def test_an_emptied_channel_is_still_followed_and_a_hidden_history_is_waited_for(world):
    paste(world, world.alice.id, share(TODAY, 2))
    await start_import(world)
    world.env.backend.messages[world.channel.id].clear()
    await world.env.advance_time(600)
    assert "Done." in await world.admin.slash("wordle-import")
    world.forbid(world.channel, read_message_history=True)
    paste(world, world.bob.id, share(TODAY, 3))
    await world.env.advance_time(600)
    state = await world.admin.slash("wordle-import")
    assert "Read Message History" in state
    world.forbid(world.channel)
    await world.env.advance_time(3600)
    assert await stored(world) == [("Alice", TODAY, 2), ("Bob", TODAY, 3)]
    assert "Done." in await world.admin.slash("wordle-import")


@pytest.mark.parametrize("kind", ["text", "forum"])
@pytest.mark.parametrize("from_inside", [False, True])
async def test_a_thread_or_a_post_is_imported_on_the_threads_permissions(world, kind, from_inside):
    parent = getattr(world.guild, f"create_{kind}_channel")("parent")
    thread = world.thread(parent)
    admin = world.admin.at(thread) if from_inside else world.admin
    paste(world, world.alice.id, share(TODAY, 2), thread)
    world.forbid(parent, send_messages_in_threads=True)
    assert "needs Send Messages in Threads there" in await admin.slash(
        "wordle-import", channel=thread
    )
    world.forbid(parent, send_messages=True)
    assert "**1 result**" in await admin.slash("wordle-import", channel=thread)


async def test_a_whole_forum_is_read_and_followed(world):
    forum = world.guild.create_forum_channel("forum")
    old, live, gone = (world.thread(forum, name) for name in ("old", "live", "gone"))
    for number in range(130):
        paste(world, world.alice.id, share(TODAY, 2) if number == 129 else "chatter", old)
    paste(world, world.bob.id, share(TODAY, 3), live)
    world.env.backend.get_channel(old.id).thread_metadata.archived = True
    assert "**2 results**" in await start_import(world, forum)
    assert "past and future" in forum.threads[-1].last_message.content
    world.env.backend.delete_channel(gone.id)
    paste(world, world.cara.id, share(TODAY, 4), world.thread(forum, "new"))
    await world.restart()
    await world.env.advance_time(300)
    assert [score for *_, score in await stored(world)] == [2, 3, 4]
    pages = len(world.requests("GET", "/messages"))
    await world.env.advance_time(600)
    assert len(world.requests("GET", "/messages")) == pages


async def test_no_run_of_edits_improves_a_result_or_removes_it(world):
    world.set_clock("2026-01-01 12:00")
    message = paste(world, world.alice.id, share(TODAY, 7))
    state = await start_import(world)
    for text in ("gone", share(TODAY + 1, 4), share(TODAY, 1)):
        await world.alice.count(edit(world, message, text))
        await world.admin.click(state, "Read again")
    assert await stored(world) == [("Alice", TODAY, 7), ("Alice", TODAY + 1, 4)]


async def test_a_forums_recaps_are_dated_together_by_shares_in_any_post(world):
    forum = world.guild.create_forum_channel("forum")
    first, second, third = (world.thread(forum) for _ in range(3))
    world.set_clock("2026-01-03 21:00")
    paste(world, world.alice.id, share(TODAY + 3, 3), third)
    recap(world, "2026-01-04 13:00", 30, f"3/6: <@{world.alice.id}>", channel=first)
    recap(world, "2026-01-05 13:00", 31, f"5/6: <@{world.alice.id}>", channel=second)
    assert "assumed" not in await start_import(world, forum)
    await world.bob.at(second).count(second.last_message)
    assert await stored(world) == [("Alice", TODAY + 3, 3), ("Alice", TODAY + 4, 5)]
