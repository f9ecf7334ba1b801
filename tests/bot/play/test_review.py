"""A review's verdict, and sharing it."""

import re

import pytest

from storage.queries import meta

TRAP = "batch catch hatch latch match patch watch crane build"


@pytest.fixture
async def world(new_world):
    async with new_world().running(TRAP) as running:
        await running.db.write(meta.pin("en", 1, "watch", 1))
        yield running


async def verdict(person):
    return (await person.slash("analysis")).text.split("Guess 1: ")[0]


async def test_the_verdict_comes_first_with_the_average_of_this_servers_ranked_players(world):
    await world.alice.guess("crane", "batch", "watch")
    alone = await verdict(world.alice)
    assert re.search(r"\*\*Skill \d+\*\*.*\n\*\*Luck \d+\*\*.*\n.+\nYou took 3 guesses", alone)
    assert "server's average" not in alone
    await world.cara.slash("settings", public=False)
    await world.cara.guess("watch")
    await world.bob.guess("batch", "catch", "hatch", "latch", "match", "patch")
    assert "This server's average is 5.0." in await verdict(world.alice)
    assert "server's average" not in await verdict(world.alice.in_dm)
    lost = await verdict(world.bob)
    assert "You took" not in lost
    assert (
        "ATCH" in (await world.bob.slash("analysis")).text.split("Guess 2: ")[1].split("\n", 3)[3]
    )
    await world.bob.slash("wordle", mode="practice", guess="QUIT")
    assert not (await world.bob.slash("analysis")).buttons


async def test_a_shared_review_has_each_rows_skill_and_luck_and_nothing_to_help_a_player(world):
    board = await world.alice.guess("crane", "batch", "watch")
    review = await world.alice.click(board, "Analysis")
    shared = await world.alice.click(review, "Share")
    assert not shared.private
    scores = r"Skill \d+ · Luck \d+"
    shape = rf"Wordle #1 3/6\n([⬛🟨🟩]{{5}} {scores}\n){{3}}\*\*{scores}\*\*\n-# Played by Alice"
    assert re.fullmatch(shape, shared.text)
    skills = re.findall(r"Skill (\d+)", shared.text)
    assert skills[:3] == re.findall(r"Skill \*\*(\d+)", review.text)
    assert f"**Skill {skills[3]}**" in review
    assert "already shared" in await world.alice.click(review, "Share")
    assert not (await world.alice.click(board, "Share")).private


async def test_a_shared_review_has_no_luck_where_the_private_one_has_none(world):
    await world.alice.guess("crane", "whelp", "watch")
    review = await world.alice.slash("analysis")
    shared = await world.alice.click(review, "Share")
    assert re.findall(r"Luck (\d+)\n", shared.text) == re.findall(r"Luck \*\*(\d+)", review.text)
    assert re.search(r"🟩{5} Skill \d+\n", shared.text)


async def test_a_shared_coop_review_names_its_players_and_is_shared_once(world):
    card = await world.alice.slash("coop", guess="crane")
    await world.bob.type(card, await world.scalar("SELECT answer FROM matches"))
    first, second = [await each.click(card, "Analysis") for each in (world.cara, world.bob)]
    assert "Played by Alice and Bob" in await world.cara.click(first, "Share")
    assert "already been shared here, by Cara" in await world.bob.click(second, "Share")
    assert "You have already" in await world.cara.click(first, "Share")
