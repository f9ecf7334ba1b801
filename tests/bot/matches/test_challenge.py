import pytest

from engine.calendar import DAY
from tests.support.company import challenge
from tests.support.world import MISSES


async def test_a_challenge_from_start_to_finish_across_a_restart(world):
    modal = await world.alice.slash("challenge")
    await world.restart()
    card = await world.alice.submit(modal, " Spots ")
    assert not card.private
    assert "5-letter word that **Alice** chose" in card
    assert "you cannot play it" in (await world.alice.click(card, "Play")).aside
    board = (await world.bob.click(card, "Play")).aside
    await world.bob.type(board, "crane")
    assert "1 still playing" in card
    await world.restart()
    assert "won in 2" in await world.bob.guess("spots")
    await world.cara.click(card, "Play")
    assert "The word was SPOTS" in await world.cara.guess(*MISSES)
    assert "**1 of 2 solved it**\n**2/6** Bob\n**X/6** Cara" in card
    assert "won in 2" in (await world.bob.click(card, "Play")).aside
    assert "not on the answers list" in await world.bob.slash("analysis")
    await world.tick("2026-01-02 00:01")
    assert "Challenge · closed" in card
    assert "The word was **SPOTS**" in card
    assert "stats\nNo finished games yet." in await world.bob.slash("stats")


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("cat", "4 to 8 letters, not 3"),
        ("elephants", "not 9"),
        ("RAPE", "publish"),
        ("Nazi", "publish"),
        ("kikes", "publish"),
        ("a1b2", "only"),
    ],
)
async def test_a_bad_word_is_refused_in_private(world, word, cause):
    refused = await challenge(world.alice, word)
    assert cause in refused
    assert world.posts() == []
    card = await world.alice.submit(await world.alice.click(refused, "Try again"), "quit")
    assert "4-letter word" in card


async def test_closing_admits_no_one_new_but_lets_games_finish(world):
    card = await challenge(world.alice, "aardvark")
    board = (await world.bob.click(card, "Play")).aside
    assert "Only its author or a moderator" in (await world.bob.click(card, "Close")).aside
    asked = (await world.alice.click(card, "Close")).aside
    assert "closed" not in card
    await world.alice.click(asked, "Close")
    assert "Challenge · closed" in card
    assert "AARDVARK" not in card
    assert "has closed" in (await world.cara.click(card, "Open my board")).aside
    await world.bob.type(board, "aardvark")
    assert "**1/6** Bob" in card
    assert "The word was **AARDVARK**" in card


async def test_open_challenges_are_limited(world):
    for word in MISSES[1:]:
        await challenge(world.alice, word)
    assert "You can have 5 challenges open" in await challenge(world.alice, "crane")
    world.wait(DAY)
    assert not (await challenge(world.alice, "crane")).private


@pytest.mark.parametrize("word", ["cat", "w0rd*", "zzzzq"])
async def test_try_again_keeps_the_word_and_the_clue(world, word):
    clue = "*my* <@1> " + "é" * 80
    refused = await challenge(world.alice, word, clue=clue)
    await world.restart()
    assert word not in refused.buttons["Try again"]["custom_id"]
    parts = (await world.alice.click(refused, "Try again")).result.modal["components"]
    assert [part["component"]["value"] for part in parts] == [word, clue]
