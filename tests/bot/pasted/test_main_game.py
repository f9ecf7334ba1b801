"""A pasted game as a server's own, and all of its games together."""

import json
import random
import re
from datetime import timedelta

import pytest

from engine.calendar import DAY
from engine.dailies.games import GAMES
from tests.support.company import recaps, titled, vanish
from tests.support.dailies import EXAMPLES, connections, share_of, timed
from tests.support.pasting import TODAY, paste, share, start_import, stored, was_playing


async def post(person, text):
    return await person.count(await person.say(text))


async def go_live(world, game):
    await world.admin.click(await world.admin.slash("wordle-admin", game=game), "Use this channel")


def roles(world, person):
    return world.env.backend.guilds[world.guild.id].members[person.id].role_ids


async def test_every_game_is_counted_imported_ranked_and_exported_in_its_own_terms(world):
    for day, example in enumerate(EXAMPLES, 2):
        world.set_clock(world.env.now().replace(hour=0, minute=0, second=0) + timedelta(hours=36))
        message = await world.alice.say(example.on(day).text)
        paste(world, world.bob.id, example.on(day).text)
        if example is next(each for each in EXAMPLES if each.game == example.game):
            assert "**Counted**\nAlice" in await world.cara.count(message), example
    report = await start_import(world)
    assert f"**{2 * len(EXAMPLES)} results** · 2 players" in report
    assert "• Strands · 10\n" in report
    await stored(world)
    export = await world.bob.click(await world.bob.slash("privacy"), "Export")
    rows = json.loads(await export.message.attachments[0].read())["pasted_results"]
    rows.sort(key=lambda row: row["date"])
    assert [(row["game"], row["puzzle"], row["score"], row["won"]) for row in rows] == [
        (*example.on(day)[:3], example.score is not None) for day, example in enumerate(EXAMPLES, 2)
    ]
    for key in GAMES:
        world.wait(5)
        stats = await world.cara.slash("stats", player=world.bob.user, game=key)
        assert (bool(stats.message.attachments), "Played **" in stats) == (True, True)
        assert str(stats.menus).count("Another game") == len(GAMES) - 1
    assert "Second helpings" not in repr(await world.contents())


async def test_two_games_in_one_message_and_why_a_third_is_refused(world):
    text = f"{connections(1, 1)}\n\n{timed('zip', 1, '1:07')}\n{share(TODAY - 9, 3)}"
    counted = await post(world.alice, text)
    assert "Alice · Connections #935 · 1 mistake\nAlice · Zip #290 · 1:07\n" in counted
    assert "**Not counted: Official game**\nThat puzzle was not the day's" in counted
    assert "**Already counted**" in await world.bob.count(world.channel.last_message)
    archive = await post(world.bob, f"Archive January 1, 2026\n{connections(1, 0)}")
    assert "not its archive, practice or other modes" in archive


async def test_the_main_game_has_the_card_recap_season_champion_and_defaults(world):
    boss = world.person("Boss", manage_guild=True, manage_roles=True)
    role = world.guild.create_role("Best")
    await boss.slash("wordle-admin", champion_role=role)
    await go_live(world, "Connections")
    for day in (1, 2):
        await post(world.alice, connections(day, 1))
        await post(world.bob, connections(day, 4))
        await post(world.bob, f"{timed('zip', day, '0:09')}\n{share(TODAY + day - 1, 2)}")
        await post(world.cara, timed("zip", day, "0:31"))
        await world.cara.daily(3)
        await world.tick(f"2026-01-0{day + 1} 09:00")
    (card,), recap = titled(world, "Connections #936 · 2 players"), recaps(world)[-1]
    assert card.text.split("\n")[1:] == [
        "**1 mistake** 👑 Alice",
        "**Lost** Bob",
        "Zip: **0:09** Bob · **0:31** Cara",
        "This bot's daily: **3/6** Cara",
        "Official game: **2/6** Bob",
        "\u200b",
        "🔥 Group streak: **2 days**",
    ]
    assert recap.text.endswith("**Alice**, with 1 mistake.\nConnections #936 · 2 players.")
    for message in (card, recap):
        assert message.buttons["Play"]["url"] == "https://www.nytimes.com/games/connections"
    assert "Alice 1 mistake, Bob Lost" in card.message.attachments[0].description
    assert len(world.posts()) == 8 + 4  # The pastes, and two messages a day.
    assert "Wordle #3" in await world.cara.click(card, "This bot's daily")

    assert "Connections #937" in await world.bob.slash("today")
    await world.bob.slash("settings", language="es")
    month = await world.bob.slash("leaderboard", period="month")
    assert "Connections · January\n**1\\.** Alice · **10 points**\n**2\\.** Bob · **0" in month
    assert "Mistakes → points: 0 → 6 · 1 → 5 · 2 → 4 · 3 → 3 · X → 0" in month.text.replace(
        "\xa0", " "
    )
    assert "Stats · Connections" in await world.bob.slash("stats")
    assert "Cara" in await world.alice.slash("leaderboard", period="month", game="bot")
    assert "Wordle ES #3" in await world.alice.slash("leaderboard", language="es")

    await world.tick("2026-02-01 13:00")
    (season,) = titled(world, "Season")
    assert "Connections\n🥇 Alice · **10 points**" in season
    assert (role.id in roles(world, world.alice), role.id in roles(world, world.cara)) == (
        True,
        False,
    )
    await world.admin.slash("wordle-admin", game="bot")
    assert (role.id in roles(world, world.alice), role.id in roles(world, world.cara)) == (
        False,
        True,
    )
    assert "Cara · 8 points" in await world.alice.slash("leaderboard", period="seasons")
    await world.admin.slash("wordle-admin", game="connections")
    assert "Alice · 10 points" in await world.alice.slash("leaderboard", period="seasons")
    assert len(titled(world, "Season")) == 1
    await world.admin.click(await world.admin.click(await start_import(world), "Forget"), "Forget")
    assert role.id not in roles(world, world.alice)
    assert "Alice" not in season


@pytest.mark.parametrize("wait", [False, True])
async def test_one_button_makes_the_most_played_game_the_main_one_and_announces_nothing(
    world, wait
):
    await world.admin.click(await world.admin.slash("wordle-admin"), "Use this channel")
    world.wait(14 * 3600)
    for day in range(1, 61):
        world.wait(DAY * (day > 1))
        paste(world, world.alice.id, connections(day, day % 3))
        paste(world, world.bob.id, timed("queens", day, "1:00") if day % 2 else "nice")
    other = world.guild.create_text_channel("slow")
    world.env.inject_error("GET", f"/channels/{other.id}/messages", status=500, times=1 + wait)
    if wait:  # Its seasons are then still to be settled when the button is pressed.
        await start_import(world, other)
    report = await start_import(world)
    panel = await world.admin.click(report, "Make it the main game: Connections")
    assert "**Main game:** Connections\n**Language" in panel
    await world.env.advance_time(300)
    (card,) = titled(world, "Connections #994")
    assert "Group streak: **60 days**" in card
    past = await world.cara.slash("leaderboard", period="seasons")
    assert "**February 2026** Alice · 139 points\n**January 2026** Alice · 155 points" in past
    assert titled(world, "Season") == []
    assert not any(
        "main game" in label for label in (await world.admin.slash("wordle-import")).buttons
    )


async def test_forget_empties_the_cards_that_are_up_and_a_new_import_fills_the_same(world):
    await go_live(world, "connections")
    report = await start_import(world)
    await world.alice.say(connections(1, 1))
    await world.tick("2026-01-02 09:00")
    posts = titled(world, "Connections #") + recaps(world)
    await world.admin.click(await world.admin.click(report, "Forget"), "Forget")
    assert ["Alice" in post for post in posts] == [False, False]
    await start_import(world)
    assert ["Alice" in post for post in posts] == [True, True]


@pytest.mark.parametrize("game", ["bot", "connections"])
async def test_another_games_first_paste_of_the_day_brings_the_card(world, game):
    await go_live(world, game)
    await post(world.alice, timed("zip", 2, "0:20"))
    assert len(world.posts()) == 1
    await post(world.alice, timed("zip", 1, "0:09"))
    assert "No one has finished yet.\nZip: **0:09** Alice" in world.posts()[-1]


async def test_the_game_that_is_offered_is_the_whole_servers_favourite(world):
    for person in (world.alice, world.bob):
        await person.say(connections(1, 1))
    await start_import(world)
    other = world.guild.create_text_channel("other")
    await world.alice.at(other).say(timed("zip", 1, "0:09"))
    assert "Make it the main game: Connections" in (await start_import(world, other)).buttons


async def test_a_change_of_game_does_not_bring_a_second_recap(world):
    await go_live(world, "bot")
    await world.bob.daily(4)
    await world.tick("2026-01-02 09:00")
    panel = await world.admin.slash("wordle-admin", game="zip")
    assert "count only by **Count this result**" in panel
    await post(world.alice, timed("zip", 1, "0:20"))
    await world.tick()
    assert await world.scalar("SELECT COUNT(*) FROM cards WHERE kind = 'recap'") == 1
    assert "Zip: **0:20** Alice" in titled(world, "Wordle #1")[-1]


async def test_the_game_option_offers_the_servers_own_first_and_names_what_it_takes(world):
    for person in (world.alice, world.bob):
        await post(person, share_of("waffle"))
    await post(world.alice, share_of("sutom"))

    async def offered(command, typed=""):
        found = await world.admin.member.autocomplete(world.channel, command, "game", typed)
        return [(each["name"], each["value"]) for each in found]

    own = [("Waffle", "waffle"), ("SUTOM", "sutom"), ("This bot's daily", "bot")]
    assert (await offered("leaderboard"))[:4] == [*own, ("All games", "all")]
    for command in ("wordle-admin", "today", "stats"):
        assert (await offered(command))[:3] == own
        assert {key for _, key in await offered(command)} == {"bot", "double", "quad", *GAMES}
        assert "no such game" in await world.admin.slash(command, game="all")
    assert await offered("stats", "PALAB") == [("La palabra del día", "wordle_es")]
    refusal = await world.admin.slash("wordle-admin", game="@everyone", timezone="Tokyo")
    assert ("`connections`" in refusal, "everyone" in refusal) == (True, False)
    assert "Tokyo" not in await world.admin.slash("wordle-admin")
    assert "Official game" in await world.bob.slash("leaderboard", game=" Wordle ")


async def test_more_stars_are_better_and_averages_are_in_a_games_own_terms(world):
    for day in range(1, 11):
        world.wait(DAY * (day > 1))
        paste(world, world.alice.id, f"{share_of('waffle', day, 0)}\n{timed('tango', day, '1:10')}")
        paste(world, world.bob.id, share_of("waffle", day, 5 if day % 2 else 1))
    await start_import(world)
    today = await world.cara.slash("leaderboard", game="waffle")
    assert "**1\\.** Bob · **1 star**\n**2\\.** Alice · **0 stars**" in today
    ever = await world.cara.slash("leaderboard", game="waffle", period="all")
    assert "**1\\.** Bob · **3.00** · 10 games\n**2\\.** Alice · **0.00**" in ever
    assert "Alice · **1:10**" in await world.cara.slash("leaderboard", game="tango", period="all")
    assert "Streak **10**" in await world.alice.slash("stats", game="waffle")


async def test_all_games_add_up_to_a_plain_sum(world):
    rng, people = random.Random(3), {"Alice": world.alice, "Bob": world.bob, "Cara": world.cara}
    points = {name: [] for name in people}
    for day in range(1, 8):
        world.wait(DAY * (day > 1))
        for name, person in people.items():
            played = {each.game: each for each in rng.sample(EXAMPLES, 4)}.values()
            paste(world, person.id, "\n".join(each.on(day).text for each in played))
            earned = [
                GAMES[each.game].measure.points(GAMES[each.game].measure.natural(each.score))
                for each in played
                if each.score is not None
            ]
            points[name].append(sum(earned))
    await start_import(world)
    await world.bob.daily(2)
    points["Bob"][-1] += 5
    for period, days in {"today": 1, "week": 3, "month": 7, "all": 7}.items():
        board = await world.alice.slash("leaderboard", game="all", period=period)
        best = sorted(((-sum(each[-days:]), name) for name, each in points.items()))
        lines = re.findall(r"\.\*\* (.+ points\*\*)", board.text)
        assert lines == [f"{name} · **{-total} points**" for total, name in best]
    assert "Seasons" not in str(board.menus)
    assert not (
        await world.alice.click(await world.alice.choose(board, "Period", "Day"), "Post")
    ).private
    assert "seasons of its own" in await world.bob.slash(
        "leaderboard", game="all", period="seasons"
    )


@pytest.mark.parametrize("how", ["hidden", "private", "deleted", "left"])
async def test_someone_who_goes_is_gone_from_every_game(world, how):
    await go_live(world, "connections")
    paste(world, world.alice.id, f"{connections(1, 0)}\n{share_of('mini')}")
    paste(world, world.bob.id, connections(1, 2))
    await start_import(world)
    (card,) = titled(world, "Connections #")
    assert card.text.count("Alice") == 2
    await vanish(world, world.alice, how)
    await world.tick("2026-01-03 00:00")
    await world.admin.click(await world.admin.slash("wordle-import"), "Read again")
    board = await world.bob.slash("leaderboard", game="all", period="all")
    assert ("Alice" in card, "Alice" in board, "Bob" in board) == (False, False, True)
    assert (str(world.alice.id) in repr(await world.contents())) is (how != "deleted")


async def test_one_game_of_a_message_can_be_struck(world):
    await world.alice.say(f"{connections(1, 0)}\n{timed('zip', 1, '0:01')}")
    report = await start_import(world)
    listing = await world.admin.slash("wordle-admin", strike=world.alice.user)
    await world.admin.choose(listing, None, "Zip #290 · 0:01")
    await world.admin.click(report, "Read again")
    assert "Alice · **6 points**" in await world.bob.slash("leaderboard", game="all", period="all")
    await world.admin.choose(listing, "Restore a result", "Zip")
    assert "Alice · **12 points**" in await world.bob.slash("leaderboard", game="all", period="all")
    await stored(world)


async def test_stats_open_on_the_most_played_game_with_a_menu_of_the_others(world):
    await world.admin.slash("wordle-admin", game="strands")
    await world.alice.daily(3)
    await post(world.alice, timed("queens", 1, "1:00"))
    world.wait(DAY)
    await post(world.alice, timed("queens", 2, "2:31"))
    stats = await world.alice.slash("stats")
    assert "Stats · Queens\nPlayed **2**\nStreak **2**\nTime, on average: **1:46**" in stats
    posted = await world.alice.click(stats, "Post")
    assert "**1:46**\n≤1:00: **1** · " in await world.alice.choose(stats, None, "in figures")
    assert (posted.menus, "linkedin" in posted.buttons["Play"]["url"]) == ({}, True)
    await world.alice.choose(stats, None, "This bot's daily")
    assert ("Wordle stats" in stats, len(stats.message.attachments)) == (True, 1)
    assert "Stats · Strands" in await world.bob.slash("stats")
    assert "Played **2**" in await world.alice.in_dm.slash("stats", game="queens")
    (elsewhere,) = world.second_server(world.alice)
    assert "No finished games" in await elsewhere.slash("stats", game="queens")

    theirs = await world.bob.slash("stats", player=world.alice.user)
    await vanish(world, world.alice, "private")
    assert "private" in await world.bob.choose(theirs, None, "This bot's daily")


async def test_a_reminder_is_of_the_main_games_that_are_yet_to_be_played(world):
    await world.admin.slash("wordle-admin", game="connections")
    await world.alice.slash("settings", reminder="20:00")
    await post(world.alice, connections(1, 0))

    async def reminders(day):
        await world.tick(f"2026-01-0{day} 20:00")
        return world.posts(world.alice.user.dm_channel)

    assert await reminders(1) == []
    (reminder,) = await reminders(2)
    assert reminder.text == "Connections #936 is waiting for you. Your streak of 1 day is at stake."
    assert "connections" in reminder.buttons["Play"]["url"]
    await world.second_server(world.alice)[0].slash("help")
    both = (await reminders(3))[-1]
    assert both.text == "Wordle #3 is waiting for you.\nConnections #937 is waiting for you."
    assert list(both.buttons) == ["This bot's daily", "Connections", "Stop reminders"]


async def test_one_who_has_played_in_the_activity_is_not_reminded(world):
    await world.admin.slash("wordle-admin", game="official")
    await start_import(world)
    for person in (world.alice, world.bob):
        await person.slash("settings", reminder="20:00")
    was_playing(world, "2026-01-01 08:00", world.alice, "Alice")
    await world.tick()
    await world.env.advance_time(300)
    await world.tick("2026-01-01 20:00")
    assert [len(world.posts(p.user.dm_channel)) for p in (world.alice, world.bob)] == [0, 1]


async def test_a_large_group_that_plays_everything_fits_on_the_card(world):
    await go_live(world, "queens")
    others = "\n".join(share_of(key) for key in GAMES if key != "queens")
    for number in range(45):
        person = world.person(f"{'_' * 30}{number:02}")
        paste(world, person.id, timed("queens", 1, f"1:{number:02}:00"))
        if number < 4:
            paste(world, person.id, others)
    await start_import(world)
    (card,) = titled(world, "Queens #611 ·")
    assert card.text.count("and 2 more") == len(GAMES) - 1
    assert len(card.message.embeds[0].description) <= 4096
