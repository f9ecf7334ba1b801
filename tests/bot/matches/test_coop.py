import pytest

from engine.calendar import HOUR
from tests.support.world import MISSES


async def test_a_game_from_start_to_finish_across_a_restart(world):
    card = await world.alice.slash("coop")
    assert not card.private
    assert (await world.bob.type(card, "crane")).aside is None
    await world.restart()
    assert (await world.cara.slash("coop", guess="sleet")).private
    assert "CRANE · Bob\n🟩⬛🟨⬛🟨 SLEET · Cara\n" in card
    await world.alice.type(card, "stone")
    assert "Solved by Alice in 3 guesses!" in card
    assert len(world.posts()) == 1
    assert "stats\nNo finished games yet." in await world.alice.slash("stats")
    assert "Guess 2: SLEET" in await world.bob.slash("analysis")
    assert "Guess 1 of 6" in await world.bob.click(card, "Play again")
    assert "Solved by Alice" in card


async def test_a_loss_and_a_modal_that_comes_too_late(world):
    card = await world.alice.slash("coop")
    late = await world.bob.click(card, "Guess")
    await world.alice.type(card, *MISSES)
    assert "This game is over" in (await world.bob.submit(late, "stone")).aside
    assert "Out of guesses. The word was STONE." in card
    assert "Your guess was not played" in await world.cara.slash("coop", guess="sleet")
    assert len(world.posts()) == 1
    world.wait(30)
    assert "SLEET · Cara" in await world.cara.slash("coop", guess="sleet")
    assert len(world.posts()) == 2


async def test_warnings_go_to_the_guesser_alone(world):
    first = await world.alice.slash("coop", guess="zzzzz")
    assert "ZZZZZ is not in the word list" in first.aside
    assert "Too short" in (await world.bob.type(first, "QUIT ")).aside
    refused = await world.bob.slash("coop", guess="toolong")
    assert refused.private
    assert "Too long" in refused
    assert [post.text.splitlines()[-1] for post in world.posts()] == ["Guess 1 of 6"]


async def test_guess_never_plays_here_unasked(world):
    card = await world.alice.slash("coop")
    await world.alice.type(card, "crane")
    assert "Which game" in await world.alice.guess("sleet")
    assert "SLEET" not in card


async def test_each_channel_has_one_board(world):
    old = await world.alice.slash("coop", length=6, guess="silver")
    world.wait(60)
    new = await world.bob.slash("coop")
    assert "SILVER · Alice" in new
    assert "has moved" in old
    assert old.buttons == {}
    assert "has 6 letters" in await world.bob.slash("coop", length=4, guess="planet")
    there = world.bob.at(world.guild.create_text_channel("there"))
    assert "SILVER" not in await there.slash("coop")


@pytest.mark.parametrize("who", ["starter", "moderator", "anyone when idle"])
async def test_who_can_end_it(world, who):
    card = await world.alice.slash("coop", guess="crane")
    world.wait(HOUR - 60)
    assert "Only its starter or a moderator" in (await world.bob.click(card, "End")).aside
    person = {"starter": world.alice, "moderator": world.person("Mod", manage_messages=True)}.get(
        who
    )
    if not person:
        person = world.bob
        world.wait(60)
    asked = (await person.click(card, "End")).aside
    assert "End it for everyone?" in asked
    assert "Guess 2 of 6" in card
    await person.click(asked, "End")
    assert "Ended early. The word was STONE." in card


async def test_a_private_view_is_in_the_players_theme_and_playable(world):
    await world.bob.slash("settings", theme="text")
    card = await world.alice.slash("coop", guess="sleet")
    view = (await world.bob.click(card, "My view")).aside
    assert "**SLEET**, by Alice" in view
    assert "**CRANE**, by Bob" in await world.bob.type(view, "crane")
    assert "CRANE · Bob" in card


async def test_a_long_name_is_cut_beside_its_row_and_given_below(world):
    card = await world.person("Bartholomew Featherstonehaugh").slash("coop", guess="crane")
    await world.person("Bartholomew Featherstonehauge").type(card, "sleet")
    assert "CRANE · Bartholo…¹\n🟩⬛🟨⬛🟨 SLEET · Bartholo…²\n" in card
    assert "¹ Bartholomew Featherstonehaugh\n² Bartholomew Featherstonehauge" in card


async def test_an_old_card_is_edited_through_its_channel(world):
    card = await world.alice.slash("coop")
    await world.tick("2026-01-01 00:20")
    assert await world.scalar("SELECT token FROM cards") is None
    await world.bob.slash("coop", guess="crane")
    assert "CRANE" in card


async def test_a_deleted_card_comes_back(world):
    card = await world.alice.slash("coop")
    await world.person("Mod", manage_messages=True).member.delete(card.message)
    assert "CRANE" in await world.bob.slash("coop", guess="crane")
    await world.bob.slash("coop", guess="sleet")
    (again,) = world.posts()
    assert "CRANE · Bob\n🟩⬛🟨⬛🟨 SLEET" in again


async def test_a_card_that_cannot_be_edited_catches_up_on_a_click(world):
    card = await world.alice.slash("coop")
    world.wait(20 * 60)
    world.env.inject_error("PATCH", "/channels/*", status=403, code=50001, times=None)
    assert "CRANE" in await world.bob.slash("coop", guess="crane")
    await world.tick()
    assert len(world.requests("PATCH")) == 1
    assert "CRANE" not in card
    await world.cara.click(card, "My view")
    assert "CRANE" in card


async def test_a_failed_edit_is_retried_at_the_next_tick(world):
    card = await world.alice.slash("coop")
    world.env.inject_error("PATCH", "/webhooks/*", status=500)
    await world.bob.slash("coop", guess="crane")
    assert "CRANE" not in card
    await world.tick()
    assert "CRANE" in card


async def test_a_card_in_an_archived_thread_is_not_retried(world):
    await world.alice.slash("coop")
    world.env.inject_error("PATCH", "/*", status=400, code=50083, times=None)
    await world.bob.slash("coop", guess="crane")
    tries = len(world.requests("PATCH"))
    await world.tick()
    assert len(world.requests("PATCH")) == tries


async def test_a_modal_from_a_card_that_has_moved_plays_on_the_new_one(world):
    old = await world.alice.slash("coop")
    modal = await world.alice.click(old, "Guess")
    world.wait(60)
    new = await world.bob.slash("coop")
    await world.alice.submit(modal, "crane")
    assert "has moved" in old
    assert "CRANE · Alice" in new


async def test_a_modal_from_a_deleted_card_posts_a_new_one(world):
    modal = await world.alice.click(await world.alice.slash("coop"), "Guess")
    world.env.inject_error("POST", "/interactions/*", status=404, code=10008)
    await world.alice.submit(modal, "crane")
    assert "CRANE · Alice" in world.posts()[-1]


async def test_a_win_is_posted_even_if_the_card_was_deleted(world):
    card = await world.alice.slash("coop")
    await world.person("Mod", manage_messages=True).member.delete(card.message)
    await world.bob.slash("coop", guess="stone")
    (result,) = world.posts()
    assert "Solved by Bob" in result
