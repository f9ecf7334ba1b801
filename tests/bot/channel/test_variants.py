"""A variant's daily in a server: beside the main game, and as it."""

import re

import pytest

from tests.support.company import recaps, titled, vanish
from tests.support.variants import FOUR, answers, finish


@pytest.fixture
async def world(new_world):
    async with new_world().running(FOUR) as running:
        yield running


async def go_live(world, game):
    panel = await world.admin.slash("wordle-admin", game=game, discussion=True)
    return await world.admin.click(panel, "Use this channel")


async def test_variants_have_a_line_on_the_ordinary_card_and_rankings_of_their_own(world):
    await go_live(world, "bot")
    await finish(world, world.alice, "double", 5)
    await finish(world, world.bob, "quad", 3)
    (card,) = world.posts()
    assert "Double: **7/7** Alice\nQuad: **7/9** Bob" in card
    for game, line in (("double", "Alice · **1 point**"), ("quad", "Bob · **3 points**")):
        ranks = await world.cara.slash("leaderboard", game=game, period="month")
        assert f"Leaderboard · {game.title()} · January\n**1\\.** {line}" in ranks
    together = await world.cara.slash("leaderboard", game="all")
    assert "Bob · **3 points**\n**2\\.** Alice · **1 point**" in together
    assert "No one is ranked" in await world.cara.slash("leaderboard", game="quad", language="es")


async def test_as_the_main_game_it_has_the_card_boards_thread_and_recap(world):
    alice, bob, cara = world.alice, world.bob, world.cara
    assert "**Main game:** Quad" in (panel := await go_live(world, "quad"))
    assert "No channel is followed" not in panel
    await finish(world, alice, "quad", 3)
    await finish(world, bob, "quad", 6)
    await finish(world, cara, None, 1)
    (card,) = world.posts()
    assert "Wordle Quad #1 · 2 players\n**7/9** 👑 Alice\n**X/9** Bob" in card
    assert "This bot's daily: **2/6** Cara" in card
    assert "Alice 7/9, Bob X/9" in card.message.attachments[0].description
    for label in ("Boards", "Discuss"):
        assert "Finish Wordle Quad #1 first" in await cara.click(card, label)
    await cara.type(await cara.click(card, "Play"), "crane")
    assert "Cara · guess 2" in card
    words = [word.upper() for word in await answers(world, cara)]
    assert f"**Alice** · 7/9\nCRANE · BUILD · FIGHT · **{words[0]}** ✓" in await bob.click(
        card, "Boards"
    )
    assert "You are in" in await bob.click(card, "Discuss")
    assert words[0] not in card
    await world.tick("2026-01-02 09:00")
    assert "Wordle Quad #1 · 3 players" in recaps(world)[0]
    await world.tick("2026-01-02 13:30")
    assert f"The words were ||{words[0]}||, ||{words[1]}||" in card
    assert await world.scalar("SELECT COUNT(skill) FROM games") == 0


async def test_a_main_variant_follows_the_servers_language_and_is_the_default(world):
    await world.admin.slash("wordle-admin", game="Double", language="es")
    asked = await world.alice.guess("casas")
    assert list(asked.buttons) == ["Daily ES #1", "Daily Double ES #1"]
    await finish(world, world.alice, "double")
    assert "Wordle Double ES #1\n**1\\.** Alice · **2/7**" in await world.bob.slash("leaderboard")
    assert "Wordle stats · Double · Español" in await world.alice.slash("stats")
    assert "**2/7** 👑 Alice" in await world.bob.slash("today")
    for command in ("leaderboard", "stats", "today"):
        assert re.search("Dou?ble", (await world.bob.slash(command, language="fr")).text)
        assert "ble " not in await world.bob.slash(command, language="fr", game="bot")


async def test_its_season_is_announced_and_crowns_the_champion(world):
    await world.tick("2026-01-31 12:00")
    await go_live(world, "double")
    await finish(world, world.alice, "double", 5)
    await finish(world, world.bob, "double", 1)
    await finish(world, world.alice, None)
    await world.tick("2026-02-01 13:30")
    await world.tick()
    (podium,) = [post for post in world.posts() if "🥇" in post]
    assert "Double" in podium
    assert "🥇 Bob" in podium
    assert "**1 season title:**" in await world.bob.slash("stats")


@pytest.mark.parametrize("how", ["hidden", "private", "deleted"])
async def test_one_who_vanishes_leaves_its_card(world, how):
    await go_live(world, "double")
    for person in (world.alice, world.bob):
        await finish(world, person, "double")
    await vanish(world, world.alice, how)
    (card,) = titled(world, "Wordle Double")
    assert ("Alice" in card, "Bob" in card) == (False, True)


async def test_a_result_can_be_struck_and_restored(world):
    await finish(world, world.alice, "quad", 4)
    results = await world.admin.slash("wordle-admin", strike=world.alice.user)
    for is_ranked in (False, True):
        await world.admin.choose(results, None, "8/9")
        assert ("Alice · **8/9**" in await world.bob.slash("leaderboard", game="quad")) == is_ranked


async def test_a_reminder_is_for_the_main_variant(world):
    await world.admin.slash("wordle-admin", game="double")
    await finish(world, world.alice, "double", 5)
    await world.alice.slash("settings", reminder="20:00")
    await world.tick("2026-01-02 12:00")
    await finish(world, world.alice, None)
    await world.tick("2026-01-02 20:00")
    (reminder,) = world.posts(world.alice.user.dm_channel)
    assert reminder.text == "Wordle Double #2 is waiting for you. Your streak of 1 day is at stake."
    assert "Guess 1 of 7" in await world.alice.in_dm.click(reminder, "Play")


async def test_a_puzzle_that_a_change_of_zone_skips_keeps_its_streak(world):
    await finish(world, world.alice, "quad", 5)
    await world.tick("2026-01-02 20:00")
    asked = await world.alice.slash("settings", timezone="Tokyo")
    await world.alice.click(asked, next(iter(asked.buttons)))
    assert "Quad #3" in (won := await finish(world, world.alice, "quad"))
    assert "Streak: **2 days**" in won
