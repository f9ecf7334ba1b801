"""Following channels: the marks on pastes, missed events, and several channels at once."""

import logging

import discord

from engine.calendar import DAY
from storage.database import Statement
from storage.queries import results
from tests.support.company import titled, vanish
from tests.support.dailies import connections, timed
from tests.support.pasting import TODAY, paste, share, start_import, stored


def marks(world, message, channel=None):
    stored = world.env.backend.get_message((channel or world.channel).id, message.id)
    return "".join(sorted(reaction.emoji for reaction in stored.reactions if reaction.user_ids))


async def test_a_paste_is_marked_and_on_the_card_with_no_wait_but_history_is_not_marked(world):
    await world.admin.slash("wordle-admin", game="connections", live_channel=world.channel)
    old = [await world.bob.say(connections(1, 2)), await world.bob.say(share(TODAY - 9, 2))]
    report = await start_import(world)
    message = await world.alice.say(f"phew\n{connections(1, 1)}")
    assert marks(world, message) == "✅"
    assert "**1 mistake** 👑 Alice\n**2 mistakes** Bob" in titled(world, "Connections #")[0]
    await world.admin.click(report, "Read again")
    assert [marks(world, each) for each in old] == ["", ""]
    assert len(world.requests("PUT", "/reactions/")) == 1


async def test_what_looks_like_a_result_and_is_refused_gets_another_mark(world, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    await start_import(world)
    for text, mark, cause in [
        ("a secret about 4 of us", "", "has no result"),
        ("Connections\nPuzzle #935 was brutal", "", "has no result"),
        (f"> {timed('zip', 1, '0:02')}\nwow", "", "A quote"),
        (connections(-5, 0), "❓", "not the day's puzzle"),
        (f"Archive January 1, 2026\n{connections(1, 0)}", "❓", "archive"),
        (f"Wordle {TODAY} 3/6\n🟩🟩🟩🟩🟩", "❓", "squares do not match"),
        (connections(1, 2), "✅", "Already counted"),
        (connections(1, 2), "✅", "Already counted"),
        (connections(1, 0), "❓", "first result for a puzzle stands"),
        (f"{timed('zip', 1, '0:09')}\n{connections(9, 0)}", "✅❓", "Not counted: Connections"),
    ]:
        message = await world.alice.say(text)
        assert (marks(world, message), cause in await world.bob.count(message)) == (mark, True), (
            text
        )
    assert "secret about" not in repr(await world.contents()) + caplog.text


async def test_a_correction_changes_the_mark(world):
    await start_import(world)
    await world.alice.say(connections(1, 0))
    worse = await world.alice.say(connections(1, 3))
    assert marks(world, worse) == "❓"
    await world.alice.count(worse)
    assert marks(world, worse) == "✅"


async def test_bots_and_those_who_deleted_their_data_get_no_mark(world):
    await start_import(world)
    await vanish(world, world.alice, "deleted")
    robot = world.env.create_user("Robot", bot=True)
    messages = [
        paste(world, robot.id, connections(1, 0)),
        paste(world, robot.id, f"👑 3/6: <@{world.bob.id}>"),
        await world.alice.say(connections(1, 0)),
        await world.alice.say(connections(9, 0)),
        await world.bob.say(connections(1, 0)),
    ]
    assert [marks(world, each) for each in messages] == ["", "", "", "", "✅"]


async def test_nothing_is_lost_when_events_are_missed(world):
    await start_import(world)
    unheard = paste(world, world.alice.id, share(TODAY, 3))
    await world.env.advance_time(300)
    long_ago = paste(world, world.bob.id, share(TODAY, 4))
    world.wait(DAY + 60)
    lately = paste(world, world.bob.id, share(TODAY + 1, 5))
    await world.restart(down_until="2026-01-02 01:00")
    assert await stored(world) == [("Alice", TODAY, 3), ("Bob", TODAY, 4), ("Bob", TODAY + 1, 5)]
    assert [marks(world, each) for each in (unheard, long_ago, lately)] == ["✅", "", "✅"]
    assert marks(world, await world.cara.say(share(TODAY + 1, 2))) == "✅"


async def test_talk_elsewhere_or_after_stop_is_not_read(world):
    report = await start_import(world)
    other = world.guild.create_text_channel("other")
    before = len(world.env.http_requests)
    await world.alice.at(other).say(connections(1, 0))
    assert len(world.env.http_requests) == before
    await world.admin.click(report, "Stop")
    before = len(world.env.http_requests)
    await world.alice.say(connections(1, 0))
    assert len(world.env.http_requests) == before


async def test_without_add_reactions_results_count_and_the_report_says_why(world):
    await start_import(world)
    world.forbid(world.channel, add_reactions=True)
    await world.alice.say(share(TODAY, 3))
    await world.env.advance_time(600)
    assert await stored(world) == [("Alice", TODAY, 3)]
    assert len(world.requests("PUT", "/reactions/")) == 1
    assert "it needs Add Reactions" in await world.admin.slash("wordle-import")
    assert "it needs Add Reactions" in await start_import(world)
    world.forbid(world.channel)
    assert marks(world, await world.bob.say(share(TODAY, 3))) == "✅"
    assert "Add Reactions" not in await world.admin.slash("wordle-import")


async def test_messages_are_asked_for_only_while_the_portals_switch_is_on(world):
    world.show_message_content(False)
    await world.restart()
    assert world.bot.intents == discord.Intents(dm_messages=True)
    world.show_message_content()
    await start_import(world)
    assert world.bot.intents == discord.Intents(guild_messages=True, dm_messages=True)
    assert marks(world, await world.alice.say(share(TODAY, 3))) == "✅"
    world.show_message_content(False)
    await world.env.advance_time(3700)
    assert world.bot.intents == discord.Intents(dm_messages=True)


async def test_a_server_follows_up_to_five_channels(world):
    channels = [world.guild.create_text_channel(f"games-{number}") for number in range(6)]
    for channel in channels[:5]:
        report = await start_import(world, channel)
    assert "can follow 5 channels" in await start_import(world, channels[5])
    assert "Done." in await start_import(world, channels[4])
    for game, channel in zip(("zip", "tango", "queens"), channels[::2], strict=True):
        message = await world.alice.at(channel).say(timed(game, 1, "0:05"))
        assert marks(world, message, channel) == "✅"
    assert f"**1\\.** <#{channels[0].id}> · followed" in report
    await world.admin.click(report, "Channel 1")
    assert ("• Zip · 1" in report, "Tango" in report) == (True, False)
    await world.admin.click(report, "Stop")
    assert "Done." in await start_import(world, channels[5])
    await world.restart()
    said = [await world.bob.at(each).say(connections(1, 1)) for each in channels]
    assert [marks(world, *each) for each in zip(said, channels, strict=True)] == ["", *"✅" * 5]
    assert "Alice · **18 points**" in await world.bob.slash("leaderboard", game="all")


async def test_a_forums_old_and_new_posts_are_followed(world):
    forum = world.guild.create_forum_channel("dailies")
    old = world.thread(forum)
    await world.alice.at(old).say("hello")
    await start_import(world, forum)
    assert marks(world, await world.alice.at(old).say(share(TODAY, 3)), old) == "✅"
    new = world.thread(forum, "today")
    await world.env.settle()
    first = paste(world, world.bob.id, share(TODAY, 4), new)
    opening = {"id": str(new.id), "channel_id": str(new.id), "guild_id": str(world.guild.id)}
    world.env.backend.emit("MESSAGE_CREATE", opening | {"author": {"id": "7", "bot": True}})
    await world.env.settle()
    assert marks(world, first, new) == "✅"


async def test_reading_again_finds_the_games_that_the_bot_has_since_learnt(world):
    await world.alice.say(f"{share(TODAY, 3)}\n{connections(1, 1)}")
    await start_import(world)
    await world.db.write(
        Statement("UPDATE imports SET games = 1", ()),
        *results.forget(world.guild.id, ["connections"], 0),
        *(Statement(f"UPDATE {table} SET squares = NULL", ()) for table in ("claims", "results")),
    )
    report = await world.admin.slash("wordle-import")
    assert ("learnt more games" in report, "Connections" in report) == (True, False)
    await world.admin.click(report, "Read again")
    assert ("learnt more games" in report, "• Connections · 1" in report) == (False, True)
    assert (await world.bob.slash("today", game="official")).message.attachments


async def test_members_are_told_once_when_a_game_counts_that_they_were_not_told_of(world):
    report = await start_import(world)
    await world.db.write(Statement("UPDATE imports SET games = 1, noticed = 1", ()))
    notices = []
    for text in (share(TODAY, 3), connections(1, 1), timed("zip", 1, "0:09")):
        await world.alice.say(text)
        notices.append(len(titled(world, "An admin")))
    await world.admin.click(report, "Read again")
    assert [*notices, len(titled(world, "An admin"))] == [1, 2, 2, 2]


async def test_a_stopped_channel_stays_listed_while_there_is_room(world):
    stopped = await world.admin.click(await start_import(world), "Stop")
    assert "· stopped" in await start_import(world, world.guild.create_text_channel("other"))
    assert "Done." in await world.admin.click(stopped, "Read again")
