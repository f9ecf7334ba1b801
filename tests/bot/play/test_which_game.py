"""A guess goes where the player meant it, and the form that it is typed in."""

import pytest

from bot.interactions import exchange
from engine.calendar import DAY, HOUR
from tests.support.company import challenge, race


async def test_a_started_race_takes_the_guess_from_an_open_daily(world):
    await world.bob.guess("build")
    card = await race(world.alice, world.bob)
    assert (await world.bob.guess("crane")).text.startswith("Race\n⬛⬛⬛🟩🟩 CRANE")
    assert "**Bob** · on guess 2 of 6" in card
    assert "CRANE" not in await world.bob.slash("wordle", mode="daily")


@pytest.mark.parametrize("old", ["Practice", "Challenge"])
async def test_an_old_game_and_the_daily_are_both_offered(world, old):
    if old == "Practice":
        await world.bob.slash("wordle", mode="practice")
    else:
        await world.bob.click(await challenge(world.alice, "spots"), "Play")
    await world.bob.guess("build")
    world.wait(18 * DAY if old == "Practice" else 2 * HOUR)
    daily = "Daily #19" if old == "Practice" else "Daily #1"
    first, second = await world.bob.guess("crane"), await world.bob.guess("İdeal")
    assert first.private
    assert list(first.buttons) == [old, daily]
    assert await world.scalar("SELECT COUNT(*) FROM guesses") == 1
    await world.restart()
    assert "BUILD\n⬛⬛⬛" in await world.bob.click(first, old)
    assert "CRANE" in first
    assert "\n⬛⬛🟨⬛⬛ IDEAL\n⬜" in await world.bob.click(second, daily)
    assert "Guess 3 of 6" in await world.bob.guess("sleet")


async def test_a_challenge_that_lapsed_weeks_ago_is_not_played(world):
    await world.bob.click(await challenge(world.alice, "spots"), "Play")
    await world.bob.guess("build")
    await world.tick("2026-01-19 12:00")
    assert (await world.bob.guess("crane")).text.startswith("Wordle #19\n")


async def test_a_lively_coop_board_is_offered_beside_the_daily(world):
    await world.cara.guess("build")
    card = await world.alice.slash("coop", guess="fight")
    asked = await world.bob.guess("crane")
    assert list(asked.buttons) == ["Co-op", "Daily #1"]
    assert "CRANE" not in card
    await world.bob.click(asked, "Co-op")
    assert "CRANE · Bob" in card
    assert "Guess 3 of 6" in await world.cara.guess("sleet")
    elsewhere = world.admin.at(world.guild.create_text_channel("there"))
    assert (await elsewhere.guess("sleet")).text.startswith("Wordle #1\n")
    world.wait(600)
    assert (await world.person("Dana").guess("sleet")).text.startswith("Wordle #1\n")
    assert list((await world.bob.guess("sleet")).buttons) == ["Co-op", "Daily #1"]
    world.wait(HOUR)
    assert (await world.bob.guess("sleet")).text.startswith("Wordle #1\n")


async def turns_spent(world):
    sql = "SELECT COUNT(*) FROM guesses w JOIN games g ON g.id = game_id WHERE mode <> 'coop'"
    return await world.scalar(sql)


@pytest.mark.parametrize("ending", ["solved", "solved by them", "ended"])
async def test_a_word_just_after_ones_coop_game_is_told_that_it_is_over(world, ending):
    card = await world.alice.slash("coop", guess="crane")
    await world.bob.type(card, "stone" if ending == "solved by them" else "build")
    if ending == "solved":
        await world.alice.type(card, "stone")
    elif ending == "ended":
        await world.alice.click((await world.alice.click(card, "End")).aside, "End")
    over = await world.bob.guess("fight", "fight")
    assert (over.private, "is over" in over) == (True, True)
    assert await world.scalar("SELECT COUNT(*) FROM games WHERE mode = 'daily'") == 0
    assert (await world.cara.guess("fight")).text.startswith("Wordle #1\n")
    await world.bob.click(over, "Play the daily")
    assert "Guess 2 of 6" in await world.bob.guess("fight")


@pytest.mark.parametrize("mode", ["daily", "practice"])
@pytest.mark.parametrize("solved", [False, True])
async def test_a_private_game_does_not_take_a_word_after_a_coop_move(world, mode, solved):
    await world.bob.slash("wordle", mode=mode, guess="crane")
    card = await world.bob.slash("coop", guess="fight")
    if solved:
        await world.alice.type(card, "stone")
    await world.restart()
    asked = await world.bob.guess("build")
    assert ("Which game" in asked, "is over" in asked) == (True, solved)
    assert ("Co-op" in asked.buttons, await turns_spent(world)) == (not solved, 1)
    assert "BUILD" in await world.bob.in_dm.guess("build")
    assert "Guess 4 of 6" in await world.bob.guess("jumpy")


async def test_a_challenge_left_open_is_offered_once_the_daily_is_done(world):
    await world.bob.click(await challenge(world.alice, "spots"), "Play")
    await world.bob.daily(2)
    asked = await world.bob.guess("plant")
    assert list(asked.buttons) == ["Challenge"]
    assert "PLANT" in await world.bob.click(asked, "Challenge")


@pytest.mark.parametrize("begun", [False, True])
async def test_a_challenge_that_was_just_posted_is_offered_beside_the_daily(world, begun):
    if begun:
        await world.bob.guess("crane")
    await challenge(world.alice, "spots")
    asked = await world.bob.guess("plant")
    assert set(asked.buttons) == {"Challenge", "Wordle #1" if begun else "Daily #1"}
    assert await turns_spent(world) == begun
    assert (await world.bob.click(asked, "Challenge")).text.startswith("Challenge\n")
    assert "won in 2" in await world.bob.guess("spots")
    assert (await world.alice.guess("plant")).text.startswith("Wordle #1\n")
    await world.cara.click(await world.cara.guess("plant"), "Daily #1")
    assert "Guess 3 of 6" in await world.cara.guess("build")
    world.wait(600)
    assert (await world.admin.guess("plant")).text.startswith("Wordle #1\n")


async def test_the_daily_stays_one_step_day_after_day(world):
    for day, words in enumerate((["stone"], ["crane"], ["crane", "stone"]), start=1):
        assert (await world.alice.guess(*words)).text.startswith(f"Wordle #{day}\n")
        await world.tick(f"2026-01-0{day + 1} 08:00")


async def test_hard_practice_stays_hard(world):
    board = await world.alice.slash("wordle", mode="practice", hard=True, guess="stone")
    assert "hard mode" not in await world.alice.slash("wordle", mode="daily")
    assert "Practice · hard mode" in await world.alice.click(board, "Practice")
    assert "6 letters · hard mode" in await world.alice.slash("wordle", length=6, guess="planet")
    assert "4 letters · hard mode" in await world.alice.slash("wordle", length=4)


async def test_a_first_coop_guess_sets_the_length_or_begins_nothing(world):
    assert "was not played" in await world.alice.slash("coop", guess="cat")
    assert "was not played" in await world.alice.slash("coop", guess="silver", length=5)
    assert world.posts() == []
    card = await world.alice.slash("coop", guess="silver")
    assert "6 letters" in card
    assert "SILVER · Alice" in card


async def test_yesterdays_board_says_when_it_closes_and_then_points_to_today(world):
    world.set_clock("2026-01-01 23:50")
    board = await world.alice.guess("crane")
    world.set_clock("2026-01-02 00:30")
    assert "yesterday's Wordle. It closes <t:1767315600:R>" in await world.alice.guess("build")
    await world.alice.guess("stone")
    over = await world.alice.type(board, "fight")
    assert "Today's daily is waiting" in over
    assert "Wordle #2" in await world.alice.click(over, "Play the daily")
    assert "Play the daily" not in (await world.alice.guess("stone", "fight")).buttons


async def test_play_under_a_shared_challenge_opens_it_while_it_is_open(world):
    await world.bob.click(await challenge(world.alice, "spots"), "Play")
    shared = await world.bob.click(await world.bob.guess("spots"), "Share")
    board = await world.cara.click(shared, "Play")
    assert board.private
    assert board.text.startswith("Challenge\n")
    world.wait(DAY)
    late = await world.admin.click(shared, "Play")
    assert late.text.startswith("Wordle #2\n")
    assert "has closed, so here is today's daily" in late


async def test_play_under_a_shared_race_says_that_it_opens_the_daily(world):
    await race(world.alice, world.bob)
    await world.alice.guess("stone")
    shared = await world.bob.click(await world.bob.guess("stone"), "Share")
    assert "Wordle #1" in await world.cara.click(shared, "Play the daily")


async def test_the_form_shows_the_clues_and_offers_a_refused_word_again(world):
    board = await world.alice.guess("crane")
    first = await world.alice.click(board, "Guess")
    assert first.form["text"] == (
        "⬛⬛⬛🟩🟩 CRANE\nLetters left: B D E F G H I J K L M N O P Q S T U V W X Y Z"
    )
    assert (first.form["min_length"], first.form.get("value") or "") == (5, "")
    await world.alice.submit(first, "stome")
    again = await world.alice.click(board, "Guess")
    assert again.form["value"] == "stome"
    assert again.result.modal["custom_id"] != first.result.modal["custom_id"]
    await world.alice.submit(again, "stove")
    assert not (await world.alice.click(board, "Guess")).form.get("value")


async def test_the_form_cannot_give_up_and_is_never_filled_with_too_little(world):
    board = await world.alice.guess("crane")
    assert "Too short" in await world.alice.type(board, "QUIT ")
    assert not (await world.alice.click(board, "Guess")).form.get("value")


async def test_a_coop_form_offers_a_refused_word_only_to_its_author(world):
    card = await world.alice.slash("coop", guess="crane")
    refused = (await world.bob.type(card, "stome")).aside
    assert (await world.bob.click(refused, "Guess")).form["value"] == "stome"
    form = (await world.cara.click(card, "Guess")).form
    assert "CRANE" in form["text"]
    assert not form.get("value")


async def test_the_form_opens_without_clues_when_the_database_is_slow(world, monkeypatch):
    board = await world.alice.guess("crane")
    monkeypatch.setattr(exchange, "FORM_WAIT", 0)
    opened = await world.alice.click(board, "Guess")
    assert opened.form["text"] == ""
    assert "won in 2" in await world.alice.submit(opened, "stone")


@pytest.mark.parametrize(
    "case", ["reposted co-op", "two co-ops", "late form", "new co-op", "reposted challenge"]
)
async def test_no_turn_is_spent_on_a_word_that_may_be_for_a_game_in_the_channel(world, case):
    alice, bob = world.alice, world.bob
    if case in ("two co-ops", "new co-op"):
        await bob.slash("wordle")
        world.wait(50 * 60 * (case == "new co-op"))
    card = await (
        challenge(alice, "spots") if "challenge" in case else alice.slash("coop", guess="crane")
    )
    if case == "reposted co-op":
        world.wait(2 * HOUR)
        await bob.slash("coop")
    elif case == "two co-ops":
        await bob.type(card, "build")
        await bob.at(world.thread(world.channel)).slash("coop", guess="build")
    elif case == "late form":
        form = await bob.click(card, "Guess")
        await alice.type(card, "stone")
        await bob.submit(form, "build")
    elif case == "reposted challenge":
        world.wait(HOUR)
        await challenge(alice, "")
    await bob.guess("fight")
    assert await turns_spent(world) == 0
