"""/guess goes where the player means, beside an event."""

from engine.calendar import HOUR
from tests.support.events import answer, begin, next_round, solve

FIVES = "Pichu\nZubat\nEkans"


async def test_a_word_that_fits_both_the_round_and_the_daily_is_asked_about(world):
    await begin(world, FIVES)
    world.wait(5 * HOUR)
    elsewhere = world.alice.at(world.guild.create_text_channel("elsewhere"))
    asked = await elsewhere.guess("crane")
    assert list(asked.buttons) == ["Cup", "Daily #1"]
    assert await world.scalar("SELECT COUNT(*) FROM games") == 0
    assert "Cup · Round 1 of 3\n" in await elsewhere.click(asked, "Cup")
    assert "Guess 3 of 6" in await elsewhere.guess("build")
    assert "Wordle #1" in await world.bob.in_dm.guess("crane")


async def test_a_word_that_cannot_be_for_the_round_goes_to_the_daily(world):
    await begin(world, "Charmander")
    assert "Wordle #1" in await world.alice.guess("crane")
    assert "Cup · Round 1 of 1" in await world.bob.guess("charmeleon")


async def test_one_who_has_finished_the_daily_and_a_round_goes_straight_on_to_the_next(world):
    await world.alice.daily(2)
    card = await begin(world, FIVES, every="3")
    assert "It has not been played yet" in await world.alice.guess("crane")
    await solve(world, world.alice, card, 2)
    await next_round(world)
    assert "Cup · Round 2 of 3" in await world.alice.guess("crane")


async def test_a_round_left_yesterday_does_not_keep_a_word_from_the_daily(world):
    card = await begin(world, "Mew\nCharmander")
    await world.alice.click(card, "Play")
    await solve(world, world.bob, card, 1)
    world.wait(24 * HOUR)
    await world.tick()
    assert "Wordle #2" in await world.alice.guess("crane")


async def test_a_round_that_opens_interrupts_a_daily_once_and_only_near_it(world):
    far = world.bob.at(world.guild.create_text_channel("elsewhere"))
    for person in (world.alice, far):
        await person.guess("crane")
    await begin(world, FIVES)
    assert "Guess 3 of 6" in await far.guess("build")
    asked = await world.alice.guess("build")
    assert "Guess 3 of 6" in await world.alice.click(asked, "Wordle #1")
    assert "Guess 4 of 6" in await world.alice.guess("fight")


async def test_a_word_typed_as_the_round_turns_is_not_spent_on_the_next(world):
    await world.alice.daily(2)
    card = await begin(world, FIVES, every="3")
    await world.alice.click(card, "Play")
    await world.alice.guess("crane")
    await next_round(world)
    asked = await world.alice.guess("build")
    assert "It has not been played yet" in asked
    stale = await world.bob.guess("build")
    assert "Round 2 of 3" in await world.alice.click(asked, "Cup")
    await next_round(world)
    assert "That round has closed. Your guess was not played." in await world.bob.click(
        stale, "Cup"
    )


async def test_a_word_after_a_finished_round_does_not_begin_the_daily(world):
    await solve(world, world.alice, await begin(world, FIVES), 1)
    over = await world.alice.guess("crane")
    assert "This game is over" in over
    assert "Play the daily" in over.buttons


async def test_a_round_left_open_is_offered_later(world):
    card = await begin(world, FIVES)
    await world.alice.click(card, "Play")
    await world.alice.daily(2)
    asked = await world.alice.guess(await answer(world))
    assert "That earns **6 points**" in await world.alice.click(asked, "Event")
