"""How races and challenges end, and what each player is told."""

from engine.calendar import HOUR
from tests.support.company import challenge, race
from tests.support.world import MISSES


async def test_a_racer_is_given_their_place_once_it_cannot_change(world):
    card = await race(world.alice, world.bob, world.cara)
    first = await world.alice.guess(*MISSES[:2], "stone")
    second = await world.bob.guess(*MISSES[:4], "stone")
    for board in (first, second):
        assert "not settled yet" in board
        assert "won" not in board
    await world.cara.guess(*MISSES[:2])
    assert "Your place: **1** of 3" in await world.alice.click(first, "Show result")
    assert "not settled yet" in await world.bob.click(second, "Show result")
    assert "Your place: **2** of 3" in await world.cara.guess("stone")
    assert "Your place: **3** of 3" in await world.bob.click(second, "Show result")
    assert "**1\\. Alice** 🏆" in card
    assert "Races\nPlayed **1** · won **1**" in await world.alice.slash("stats")
    assert "Races\nPlayed **1** · won **0**" in await world.bob.slash("stats")


async def test_race_joins_the_open_lobby(world):
    old = await world.alice.slash("race")
    world.wait(60)
    new = await world.bob.slash("race")
    assert "• Alice\n• Bob\n" in new
    assert "has moved" in old
    assert "Go!" in await world.alice.click(new, "Start")


async def test_an_absent_racer_is_waited_for_two_minutes(world):
    card = await race(world.alice, world.bob, world.cara)
    board = await world.alice.guess("stone")
    assert "Finish your own game" in await world.bob.click(card, "End race")
    assert "not in this race" in await world.admin.click(card, "End race")
    world.wait(100)
    await world.bob.guess("crane")
    world.wait(100)
    assert "waited two minutes" in await world.alice.click(board, "End race")
    world.wait(20)
    asked = await world.alice.click(card, "End race")
    assert asked.private
    assert "STONE" not in card
    await world.alice.click(asked, "End race")
    assert "The word was **STONE**" in card
    assert "**2\\. Cara** · did not play" in card


async def test_a_guess_while_the_question_is_open_keeps_the_race_going(world):
    card = await race(world.alice, world.bob)
    await world.alice.guess("stone")
    world.wait(120)
    asked = await world.alice.click(card, "End race")
    await world.bob.guess("crane")
    assert "waited two minutes" in await world.alice.click(asked, "End race")
    assert "**Bob** · on guess 2" in card


async def test_cancelling_a_question_changes_nothing(world):
    for card, label in (
        (await challenge(world.alice, "spots"), "Close"),
        (await world.alice.slash("race"), "Leave"),
    ):
        before = card.text
        await world.alice.click((await world.alice.click(card, label)).aside, "Cancel")
        assert card.text == before


async def test_a_closed_challenge_gives_its_word_when_an_abandoned_game_lapses(world):
    card = await challenge(world.alice, "spots")
    board = (await world.bob.click(card, "Play")).aside
    await world.alice.click((await world.alice.click(card, "Close")).aside, "Close")
    world.wait(HOUR / 2)
    await world.bob.type(board, "crane")
    await world.tick("2026-01-01 01:20")
    assert "The word follows when the last game is over" in card
    await world.restart(down_until="2026-01-01 01:31")
    assert "**X/6** Bob\n\u200b\nThe word was **SPOTS**" in card
    assert "Time ran out" in await world.bob.type(board, "spots")


async def test_an_author_reposts_a_challenge(world):
    old = await challenge(world.alice, "spots", clue="Leopard")
    await world.bob.click(old, "Play")
    world.wait(60)
    new = await challenge(world.alice, "")
    assert "has moved" in old
    await world.bob.guess("spots")
    assert "**1/6** Bob" in new
    await challenge(world.alice, "planet")
    asked = await challenge(world.alice, "")
    assert list(asked.buttons) == ["1. Leopard", "2. 6 letters"]
    world.wait(60)
    assert "6-letter word" in await world.alice.click(asked, "2. 6 letters")
    assert (await world.bob.slash("challenge")).form["required"]


async def test_a_name_is_allowed_after_a_question_and_can_be_guessed(world):
    form = await world.alice.slash("challenge", clue="A *princess*")
    asked = await world.alice.submit(form, "ZELDA", clue="A *princess*")
    assert asked.private
    assert world.posts() == []
    card = await world.alice.click(asked, "Use it")
    assert "Clue: A \\*princess\\*\nIt is not in the word list" in card
    board = (await world.bob.click(card, "Play")).aside
    assert "Clue: A \\*princess\\*" in board
    assert "not in the word list" in await world.bob.guess("zeldo")
    assert "won in 2" in await world.bob.guess("crane", "zelda")
    assert "ZELDA" not in card


async def test_a_clue_may_neither_offend_nor_give_the_word(world):
    assert "publish" in await challenge(world.alice, "spots", clue="Not a Nazi.")
    assert "gives the word away" in await challenge(world.alice, "spots", clue="It is SPOTS!")
    assert world.posts() == []
