"""The official game's results: counting one, importing a channel, and keeping them apart."""

import json
from datetime import UTC, datetime, timedelta

import discord
import pytest
from simcord.http.client import FakeHTTPClient

from engine.calendar import DAY
from engine.official import ACTIVITY_ID
from tests.support.company import every_figure, recaps, titled, vanish
from tests.support.pasting import TODAY, count, count_own, official, paste, start_import


async def test_counting_credits_the_author_once_and_needs_no_set_up(world):
    world.show_message_content(False)
    message = await world.alice.say("Wordle 1.657 2/6*\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩\nso lucky")
    counted = await world.bob.count(message)
    assert counted.private
    assert "**Counted**\nAlice · Wordle 1,657 · 2/6\\*" in counted
    assert "the first result for a puzzle stands" in await count_own(world.alice, 1)
    assert "Alice · **2/6**" in await official(world.cara)
    assert "lucky" not in repr(await world.contents())


async def test_a_message_that_does_not_count_says_why(world):
    for text, cause in {
        "Good morning": "has no result",
        "Wordle 1,600 3/6": "not the day's puzzle",
        "Wordle 1,657 3/6\n\n🟩🟩🟩🟩🟩": "squares do not match",
        f"Your group is on a 2 day streak!\n👑 1/6: <@{world.alice.id}>": "official Activity",
    }.items():
        assert cause in await world.alice.count(await world.alice.say(text))
    shared = await world.alice.click(await world.alice.daily(2), "Share")
    assert "this bot's own game" in await world.bob.count(shared.message)
    robot = world.env.create_user("Robot", bot=True)
    assert "Nothing was counted" in await count(world, world.bob, robot.id, "Wordle 1,657 1/6")
    assert "No one is ranked" in await official(world.bob)


async def test_a_recap_credits_its_players_and_never_guesses_a_name(world):
    for name in ("Night Owl", "Twin", "Twin"):
        world.person(name)
    world.set_clock("2026-01-02 07:00")
    recap = (
        "**Your group is on a 12 day streak!** 🔥 Here are yesterday's results:\n"
        f"👑 3/6: <@{world.alice.id}> @Night Owl\nX/6: @Twin @Gone"
    )
    counted = await count(world, world.bob, ACTIVITY_ID, recap)
    assert "Alice · Wordle 1,657 · 3/6\nNight Owl · Wordle 1,657 · 3/6\n" in counted
    assert "match no single member: Twin, Gone" in counted


async def test_a_new_name_shows_at_once_and_the_last_results_name_is_still_placed(world):
    await world.alice.daily(1)
    await count_own(world.alice, 2)
    members = world.env.backend.guilds[world.guild.id].members
    members[world.alice.id].nick = "Captain"
    await world.alice.slash("help")
    world.set_clock("2026-01-02 07:00")
    await count_own(world.alice, 3, TODAY + 1)
    members[world.alice.id].nick = "Skipper"
    for period in ("today", "month"):
        assert "**1\\.** Skipper" in await official(world.alice, period)
    world.set_clock("2026-01-04 07:00")
    recap = "**Your group is on a 3 day streak!** Here are yesterday's results:\n👑 4/6: @Captain"
    assert "Skipper · Wordle 1,659 · 4/6" in await count(world, world.bob, ACTIVITY_ID, recap)


async def test_the_activitys_share_credits_its_player(world):
    user = {"id": str(world.cara.id), "username": "Cara", "discriminator": "0", "avatar": None}
    counted = await count(
        world,
        world.bob,
        ACTIVITY_ID,
        "",
        flags=1 << 15,
        components=[{"type": 17, "components": [{"type": 10, "content": "Wordle 1,657 4/6"}]}],
        interaction_metadata={"id": "1", "type": 2, "user": user},
    )
    assert "Cara · Wordle 1,657 · 4/6" in counted


async def test_an_import_reads_the_history_once_and_then_follows(world):
    for day in range(70):
        paste(world, world.alice.id, f"Wordle {TODAY + day:,} 3/6")
        paste(world, world.bob.id, f"Wordle {TODAY + day} 4/6" if day % 2 else "Wordle 12 1/6")
        paste(world, world.cara.id, "chatter")
        world.wait(DAY - 3)
    world.wait(7 * 3600)
    paste(world, ACTIVITY_ID, "Your group is on a 1 day streak!\n👑 2/6: @Gone")
    report = await start_import(world)
    assert report.private
    assert "Done." in report
    assert "**105 results** · 2 players" in report
    assert "35 messages were not counted" in report
    assert "no single member: Gone" in report
    past = await official(world.cara, "seasons")
    assert "**February 2026** Alice · 112 points\n**January 2026** Alice · 124 points" in past
    assert "Alice · **3.00** · 70 games\n**2\\.** Bob · **4.00**" in await official(
        world.cara, "all"
    )

    assert "**105 results**" in await start_import(world)
    (notice,) = titled(world, "An admin")
    assert "past and future" in notice
    assert (await world.bob.click(notice, "Your data")).private
    await world.restart()
    await world.cara.say(f"Wordle {TODAY + 70} 5/6")
    await world.env.advance_time(300)
    assert "Cara · **5/6**" in await official(world.cara)
    await world.tick("2026-03-12 09:00")
    pages = len(world.requests("GET", "/messages"))
    await world.env.advance_time(1200)
    assert len(world.requests("GET", "/messages")) - pages <= 6


async def test_an_import_resumes_where_it_was(world, monkeypatch):
    for _ in range(150):
        paste(world, world.cara.id, "chatter")
    paste(world, world.alice.id, "Wordle 1,657 3/6")
    request = FakeHTTPClient.request

    async def first_page_only(http, route, **options):
        if route.path.endswith("/messages") and int(options.get("params", {}).get("after", 0)):
            raise ConnectionResetError
        return await request(http, route, **options)

    with monkeypatch.context() as patch:
        patch.setattr(FakeHTTPClient, "request", first_page_only)
        await start_import(world)
        assert "100 messages read" in await world.admin.slash("wordle-import")
    await world.restart(down_until="2026-01-01 01:00")
    state = await world.admin.slash("wordle-import")
    assert "Done." in state
    assert "**1 result**" in state
    assert [int(r.params.get("after", 1)) for r in world.requests("GET", "/messages")].count(0) == 1


async def test_what_an_import_lacks_is_named(world):
    world.show_message_content(False)
    assert "Message Content Intent" in await start_import(world)
    world.show_message_content()
    denied = {world.guild.default_role: discord.PermissionOverwrite(read_message_history=False)}
    shut = world.guild.create_text_channel("shut", overwrites=denied)
    assert "Read Message History" in await world.admin.slash("wordle-import", channel=shut)
    assert world.posts() == world.posts(shut) == []

    await start_import(world)
    world.show_message_content(False)
    await world.alice.say("Wordle 1,657 3/6")
    await world.env.advance_time(300)
    assert "Message Content Intent" in await world.admin.slash("wordle-import")
    world.show_message_content()
    assert "**1 result**" in await start_import(world)


async def test_stop_and_forget(world):
    await world.alice.say("Wordle 1,657 3/6")
    state = await start_import(world)
    assert "Stopped." in await world.admin.click(state, "Stop")
    await world.bob.say("Wordle 1,657 2/6")
    await world.env.advance_time(300)
    assert "**1\\.** Alice" in await official(world.cara)
    asked = await world.admin.click(state, "Forget")
    assert "Alice" in await official(world.cara)
    assert "No channel is being read" in await world.admin.click(asked, "Forget")
    assert "No one is ranked" in await official(world.cara)


async def test_the_handler_itself_requires_manage_server(world):
    (command,) = [c for c in world.env.backend.commands[None].values() if "import" in c["name"]]
    command["default_member_permissions"] = None
    assert "Manage Server" in await world.alice.slash("wordle-import", channel=world.channel)
    assert world.posts() == []


async def test_results_are_kept_apart_and_have_a_line_of_their_own(world):
    await world.admin.click(await world.admin.slash("wordle-admin"), "Use this channel")
    await world.bob.daily(4)
    await count_own(world.alice, 2)
    assert "Alice" not in await world.bob.slash("leaderboard")
    assert "Bob" not in await official(world.bob)
    assert "No one is ranked" in await official(world.second_server(world.alice)[0])
    await world.tick("2026-01-02 09:00")
    (card,) = titled(world, "Wordle #1 · 1 player")
    assert "**4/6** 👑 Bob\nOfficial game: **2/6** Alice\n" in card
    page = await world.bob.click(await official(world.bob), "←")
    assert "Official game · Wordle 1,657\n**1\\.** Alice" in page
    await world.tick("2026-02-01 13:00")
    (post,) = titled(world, "Season")
    assert [podium.split(" · **")[0] for podium in post.text.split("2026")[1:]] == [
        "\n🥇 Bob",
        " · Official game\n🥇 Alice",
    ]


async def test_a_streak_runs_across_both_games(world):
    for day, (ours, theirs) in enumerate([(0, 3), (7, 4), (2, "X"), (2, 0)]):
        world.wait(DAY * bool(day))
        if ours:
            await world.alice.daily(ours)
        if theirs:
            await count_own(world.alice, theirs, TODAY + day)
    daily, theirs = (await every_figure(world.alice)).text.split("official game")
    assert "Played **3** · won **67%**\nStreak **2**" in daily
    assert "Played **3** · won **67%**\nStreak **0** · best **2**" in theirs
    assert "either game: **4** · best **4**" in theirs


@pytest.mark.parametrize("plays_elsewhere", [False, True])
async def test_stats_of_one_who_has_only_official_results_here(world, plays_elsewhere):
    if plays_elsewhere:
        await world.alice.in_dm.daily(2)
    await world.bob.count(await world.alice.say("Wordle 1,657 3/6"))
    stats = await world.bob.slash("stats", player=world.alice.user)
    assert "Stats · Official game\nPlayed **1**" in stats
    assert "Another game" not in str(stats.menus)
    stats = await world.bob.slash("stats", player=world.alice.user, game="bot")
    assert "stats\nWith the official game\nPlayed **1**" in stats
    await world.alice.in_dm.slash("settings", public=False)
    assert "private" in await world.bob.slash("stats", player=world.alice.user)


@pytest.mark.parametrize("how", ["hidden", "private", "deleted"])
async def test_one_who_never_used_the_bot_can_be_left_out(world, how):
    await world.bob.count(await world.alice.say("Wordle 1,657 3/6"))
    card = await world.bob.slash("today")
    assert "Alice" in card
    await vanish(world, world.alice, how)
    assert "Alice" not in card
    await start_import(world)
    assert "Alice" not in await official(world.bob)


async def test_export_has_the_results_and_only_their_player_undoes_delete(world):
    message = await world.alice.say("Wordle 1,657 X/6*")
    await start_import(world)
    export = await world.alice.click(await world.alice.slash("privacy"), "Export")
    (row,) = json.loads(await export.message.attachments[0].read())["official_results"]
    assert (row["puzzle"], row["score"], row["hard"]) == (TODAY, 7, 1)
    await vanish(world, world.alice, "deleted")
    await start_import(world)
    assert "has deleted their data" in await world.bob.count(message)
    assert str(world.alice.id) not in repr(await world.contents())
    assert "**Counted**" in await world.alice.count(message)


async def test_an_import_announces_no_season_that_had_closed_and_forget_takes_all(world):
    await world.admin.slash("wordle-admin", recap_channel=world.channel)
    for day in (0, 31, 59):
        world.set_clock(datetime(2026, 1, 1, 12, tzinfo=UTC) + timedelta(days=day))
        paste(world, world.alice.id, f"Wordle {TODAY + day} 3/6")
    world.set_clock("2026-04-02 12:00")
    state = await start_import(world)
    await world.tick()
    assert (await official(world.bob, "seasons")).text.count("Alice · 4 points") == 3
    assert titled(world, "Season") == []
    await world.admin.click(await world.admin.click(state, "Forget"), "Forget")
    assert "No season has ended" in await official(world.bob, "seasons")
    assert [
        name for name, rows in (await world.contents()).items() if "'official'" in repr(rows)
    ] == []


async def test_a_recap_near_midnight_is_dated_by_one_read_before_a_restart(world):
    recap = f"Your group is on a {{}} day streak!\n👑 {{}}/6: <@{world.alice.id}>"
    world.set_clock("2026-01-02 07:00")
    paste(world, ACTIVITY_ID, recap.format(5, 3))
    await start_import(world)
    await world.restart(down_until="2026-01-02 23:30")
    paste(world, ACTIVITY_ID, recap.format(6, 2))
    await world.env.advance_time(300)
    assert "Wordle 1,658\n**1\\.**" in await official(world.bob)


async def test_no_interactions_token_is_kept_once_it_has_expired(world):
    await start_import(world)
    for command in ("today", "coop"):
        await world.alice.slash(command)

    async def tokens():
        return [
            name
            for name, rows in (await world.contents()).items()
            for row in rows
            if row.get("token")
        ]

    await world.tick("2026-01-01 00:12")
    assert await tokens() == ["cards", "cards", "imports"]
    await world.tick("2026-01-01 00:15")
    assert await tokens() == []


async def test_a_result_counted_after_the_recap_is_added_to_it_at_once(world):
    await world.admin.slash("wordle-admin", recap_channel=world.channel)
    await world.bob.daily(4)
    message = await world.alice.say("Wordle 1,657 2/6")
    await world.tick("2026-01-02 09:00")
    await world.bob.count(message)
    (recap,) = recaps(world)
    assert "Official game: **2/6** Alice" in recap


async def test_pasted_results_alone_make_a_card_a_streak_a_recap_and_a_champion(world):
    await world.admin.slash("wordle-admin", game="official")
    boss, role = (
        world.person("Boss", manage_guild=True, manage_roles=True),
        world.guild.create_role("Best"),
    )
    await boss.click(await boss.slash("wordle-admin", champion_role=role), "Use this channel")
    for day in (0, 1):
        await count_own(world.alice, 2, TODAY + day)
        await count_own(world.bob, "X", TODAY + day)
        await world.tick(f"2026-01-0{day + 2} 09:00")
    (card,) = titled(world, "Official game · Wordle 1,658 · 2 players")
    assert "**2/6** 👑 Alice\n**X/6** Bob\n\u200b\n🔥 Group streak: **2 days**" in card
    assert "**Alice**, with 2/6.\nOfficial game · Wordle 1,658 · 2 players" in recaps(world)[-1]
    await world.tick("2026-02-01 13:00")
    assert "🥇 Alice · **10 points**" in titled(world, "Season")[0]
    assert role.id in world.env.backend.guilds[world.guild.id].members[world.alice.id].role_ids


async def test_only_a_pasted_season_waits_for_an_import(world):
    await world.admin.slash("wordle-admin", recap_channel=world.channel)
    await world.bob.daily(4)
    await count_own(world.alice, 2)
    world.env.inject_error("GET", "/channels/*/messages", status=500, times=None)
    state = await start_import(world)
    await world.tick("2026-02-01 13:00")
    assert ["Bob" in post for post in titled(world, "Season")] == [True]
    await world.admin.click(state, "Stop")
    await world.tick()
    assert ["Official game\n🥇 Alice" in post for post in titled(world, "Season")] == [True]
