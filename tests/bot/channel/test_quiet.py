"""`play_channel`, and not posting the same thing twice."""

import pytest

from tests.support.company import challenge


async def post(person, what):
    if what in ("stats", "leaderboard"):
        return await person.click(await person.slash(what), "Post")
    if what == "share":
        return await person.click(await person.slash("wordle", mode="daily"), "Share")
    return await (challenge(person, "spots") if what == "challenge" else person.slash(what))


@pytest.fixture
async def games(world):
    channel = world.guild.create_text_channel("games")
    await world.admin.slash("wordle-admin", play_channel=channel)
    return channel


@pytest.mark.parametrize(
    "what", ["stats", "leaderboard", "share", "today", "coop", "race", "challenge"]
)
async def test_a_post_elsewhere_gets_a_private_pointer_and_leaves_nothing(world, games, what):
    assert "won in 2" in await world.alice.daily(2)
    said = await (world.alice.slash(what) if what == "challenge" else post(world.alice, what))
    assert (said.private, f"<#{games.id}>" in said, world.posts()) == (True, True, [])
    assert await world.scalar("SELECT COUNT(*) FROM matches") == 0
    assert not (await post(world.alice.at(games), what)).private
    await world.admin.turn_off("Play channel")
    assert not (await post(world.admin if what == "today" else world.alice, what)).private


async def test_its_threads_are_part_of_it_and_a_deleted_one_stops_nothing(world, games):
    assert not (await world.alice.at(world.thread(games)).slash("coop")).private
    assert (await world.alice.at(world.thread(world.channel)).slash("coop")).private
    world.env.backend.delete_channel(games.id)
    assert not (await world.alice.slash("coop")).private
    assert "was deleted" in await world.admin.slash("wordle-admin")


async def test_a_game_that_was_under_way_elsewhere_can_be_finished(world):
    card, form = await world.alice.slash("coop"), await world.bob.slash("challenge")
    games = world.guild.create_text_channel("games")
    await world.admin.slash("wordle-admin", play_channel=games)
    assert f"<#{games.id}>" in await world.bob.submit(form, "spots")
    await world.alice.type(card, "stone")
    assert "Solved by Alice" in card
    assert f"<#{games.id}>" in await world.alice.click(card, "Play again")
    assert len(world.posts()) == 1


@pytest.mark.parametrize("what", ["stats", "leaderboard", "today", "coop", "race"])
async def test_the_same_thing_is_posted_once_a_minute(world, what):
    await world.alice.daily(2)
    first = await post(world.alice, what)
    await world.restart()
    again = await post(world.alice if what == "stats" else world.bob, what)
    assert (again.private, "less than a minute ago" in again) == (True, True)
    assert [each.id for each in world.posts()] == [first.id]
    assert what != "race" or "• Bob" in first
    world.wait(60)
    assert not (await post(world.alice, what)).private
    await world.tick()
    await world.tick()
    assert await world.scalar("SELECT COUNT(*) FROM fresh_posts") == 0


async def test_something_else_or_a_post_that_failed_is_no_repeat(world):
    for person in (world.alice, world.bob):
        await person.daily(2)
    page = await world.alice.slash("stats")
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await world.alice.member.click(page.message, label="Post")
    for person in (world.alice, world.bob, world.bob.at(world.guild.create_text_channel("b"))):
        assert not (await post(person, "stats")).private


async def test_a_challenge_is_set_once_a_minute_for_one_word(world):
    for word in ("spots", " SPOTS", "planet"):
        await challenge(world.alice, word)
    assert len(world.posts()) == await world.scalar("SELECT COUNT(*) FROM matches") == 2
