import io
import re

import pytest
from PIL import Image

from bot.account.render import stats_picture
from engine.calendar import DAY
from tests.support.company import every_figure, play
from tests.support.dailies import share_of

NAMES = {
    "@everyone": r"\@everyone",
    "**x**": r"\*\*x\*\*",
    "[a](https://example.com)": r"\[a\](https\://example.com)",
}


async def test_a_share_has_squares_and_no_letters(world):
    world.set_clock("2026-12-25 12:00")
    await world.alice.slash("wordle", hard=True)
    shared = await world.alice.click(await world.alice.guess("sleet", "stone"), "Share")
    assert not shared.private
    assert shared.text == "Wordle #359 2/6*\n🟩⬛🟨⬛🟨\n🟩🟩🟩🟩🟩\n-# Played by Alice"
    theirs = await world.bob.click(shared, "Play")
    assert theirs.private
    assert "Guess 1 of 6" in theirs


async def test_a_shared_loss_in_the_contrast_theme(world):
    await world.alice.slash("settings", theme="contrast")
    shared = await world.alice.click(await world.alice.guess("sleet", "QUIT"), "Share")
    assert shared.text.startswith("Wordle #1 X/6\n🟧⬛🟦⬛🟦\n")


async def test_a_game_is_shared_once_in_each_channel(world):
    board = await world.alice.daily(2)
    await world.alice.click(board, "Share")
    await world.restart()
    assert "already shared" in await world.alice.click(board, "Share")
    assert len(world.posts()) == 1
    there = world.alice.at(world.guild.create_text_channel("there"))
    assert not (await there.click(await there.slash("wordle"), "Share")).private


async def test_a_share_that_never_arrived_can_be_tried_again(world):
    board = await world.alice.daily(2)
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await world.alice.member.click(board.message, label="Share")
    assert "Wordle #1 2/6" in await world.alice.click(board, "Share")


@pytest.mark.parametrize("name", NAMES)
async def test_names_are_shown_as_typed_and_ping_no_one(world, name):
    player = world.person(name)
    await player.click(await player.daily(1), "Share")
    await player.slash("race")
    await player.slash("coop", guess="stone")
    for seen in (*world.posts(), await player.slash("leaderboard")):
        assert NAMES[name] in seen
    for request in world.requests("POST", "/callback"):
        assert request.json["data"]["allowed_mentions"] == {"parse": []}


async def test_stats_keep_dailies_and_practice_apart(world):
    for score in (3, 7, 4, 3):
        await world.alice.daily(score)
        world.wait(DAY)
    await world.alice.slash("wordle", mode="practice", guess="stone")
    seen = await world.alice.slash("stats")
    assert seen.private
    assert seen.text.endswith(
        "stats\nPlayed **4** · won **75%**\nStreak **2**\nAverage **4.25** guesses"
    )
    (picture,) = seen.message.attachments
    assert "3/6 × 2, 4/6 × 1" in picture.description
    assert Image.open(io.BytesIO(await picture.read())).format == "PNG"
    offered = [option["label"] for option in seen.menus["More"]["options"]]
    assert offered == ["Daily, in figures", "Practice and past puzzles"]
    await world.alice.choose(seen, "More", "in figures")
    assert ("In 3: **2** · In 4: **1**\nLost: **1**" in seen, "**0**" in seen) == (True, False)
    assert "Played **1** · won **100%**\nAverage **1.00**" in await world.alice.choose(
        seen, "More", "Practice"
    )
    assert not seen.message.attachments
    assert (await world.alice.choose(seen, "More", "Overview")).message.attachments

    spoken = await every_figure(world.alice)
    daily, practice = spoken.text.split("Practice")
    assert "Played **4** · won **75%**\nStreak **2** · best **2**\nAverage **4.25**" in daily
    assert "In 3: **2**\nIn 4: **1** · In 5: **0** · In 6: **0**\nLost: **1**" in daily
    assert "Played **1** · won **100%**\nAverage **1.00**" in practice
    assert not spoken.message.attachments


async def test_stats_are_whole_without_the_picture(world, errors, monkeypatch):
    await world.alice.daily(3)
    world.env.inject_error("POST", "/interactions/*", status=403, code=50013)
    refused = await world.alice.slash("stats")
    monkeypatch.setattr(stats_picture, "draw", lambda _: 1 / 0)
    for seen in (refused, await world.alice.slash("stats")):
        assert "Average **3.00** guesses\nIn 3: **1**" in seen
        assert not seen.message.attachments
    assert len(errors()) == 1


async def test_others_stats_show_only_where_they_have_played_and_if_public(world):
    alice = world.alice.user
    await world.alice.daily(3)
    assert re.match(
        r"(?s)Alice\n.*Average \*\*3", (await world.bob.slash("stats", player=alice)).text
    )
    alice_there, bob_there = world.second_server(world.alice, world.bob)
    assert "has not played in this server" in await bob_there.slash("stats", player=alice)
    await alice_there.slash("help")
    assert "Average **3.00**" in await bob_there.slash("stats", player=alice)
    assert "only in a server" in await world.bob.in_dm.slash("stats", player=alice)
    await world.alice.slash("settings", public=False)
    assert "keeps their stats private" in await world.bob.slash("stats", player=alice)
    assert "Average" in await world.alice.slash("stats", player=alice)


async def test_looking_around_stores_nothing(world):
    for command in ("stats", "help", "leaderboard", "settings", "privacy"):
        await world.alice.slash(command)
    assert await world.scalar("SELECT COUNT(*) FROM players") == 0


async def test_two_players_are_compared_on_the_puzzles_that_both_played(world):
    for alice, bob in ((2, 4), (7, 3), (3, 3), (1, 0), (0, 6), (4, 5)):
        for person, score in ((world.alice, alice), (world.bob, bob)):
            if score:
                await play(world, person, score)
        world.wait(DAY)
    assert (await world.alice.slash("stats", player=world.bob.user)).text.endswith(
        "**Head to head, on 4 puzzles**\nYou **2** · Bob **1** · level **1**\n"
        "Average: you **4.00** · Bob **3.75**"
    )
    assert "not played the same" in await world.cara.slash("stats", player=world.bob.user)
    assert "Head to head" not in await world.bob.slash("stats", player=world.bob.user)
    for person, stars in ((world.alice, 1), (world.bob, 5)):
        await person.count(await person.say(share_of("waffle", 7, stars)))
    waffle = await world.alice.slash("stats", player=world.bob.user, game="waffle")
    assert "You **0** · Bob **1** · level **0**\nAverage: you **1.00** · Bob **5.00**" in waffle
