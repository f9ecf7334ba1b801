import asyncio
import json

import pytest

from bot.matches.service import races
from tests.support.company import caller, play
from tests.support.world import MISSES


async def start(world, *others, **options):
    card = await world.alice.slash("race", **options)
    for person in others:
        await person.click(card, "Join")
    await world.alice.click(card, "Start")
    return card


async def board_of(person, card):
    return (await person.click(card, "Open my board")).aside


async def test_a_race_from_lobby_to_rematch_across_a_restart(world):
    card = await start(world, world.bob, world.cara)
    assert "**Cara** · not started" in card
    alice, bob, cara = [await board_of(p, card) for p in (world.alice, world.bob, world.cara)]
    await world.cara.type(cara, "crane", "build", "stone")
    await world.alice.type(alice, "sleet")
    assert "**Alice** · on guess 2 of 6\n🟩⬛🟨⬛🟨" in card
    assert not any(word in card for word in ("SLEET", "CRANE", "STONE"))
    await world.restart()
    await world.bob.guess("crane", "stone")
    await world.alice.type(alice, "stone")

    assert "Wiktionary" in alice.buttons
    assert "Wiktionary" in (await board_of(world.bob, card)).buttons
    assert "The word was **STONE**." in card
    assert "**1\\. Bob** 🏆 · 2/6 in 0:" in card
    assert "**2\\. Alice** · 2/6" in card
    assert "**3\\. Cara** · 3/6 in 0:09\nCRANE BUILD STONE" in card
    assert "You won **0** · lost **1**" in await world.alice.slash("stats", player=world.bob.user)
    assert "You won **1** · lost **0**" in await world.alice.slash("stats", player=world.cara.user)
    assert "No one is ranked" in await world.alice.slash("leaderboard")

    lobby = await world.bob.click(card, "Rematch")
    assert "You are in the rematch" in await world.cara.click(card, "Rematch")
    assert "for those who raced" in await world.admin.click(card, "Rematch")
    assert "• Bob\n• Cara\n" in lobby
    assert bob.private


async def test_no_one_is_shown_the_word_until_the_race_is_over(world):
    card = await start(world, world.bob)
    board = await board_of(world.alice, card)
    assert (
        "Out of guesses.**\nYour place is not settled yet.\nOthers are still racing"
        in await world.alice.type(board, *MISSES)
    )
    assert list(board.buttons) == ["Show result", "End race"]
    assert "still racing" in await world.alice.slash("analysis")
    export = await world.alice.click(await world.alice.slash("privacy"), "Export")
    sent = json.dumps([request.json for request in world.env.http_requests])
    assert b"stone" not in await export.message.attachments[0].read()
    assert "stone" not in sent.lower()
    await world.bob.guess("crane", "QUIT")
    assert "The word was STONE" in await world.alice.click(board, "Show result")
    assert "Wordle race X/6" in await world.alice.click(board, "Share")
    assert "No one solved it" in card
    assert "1\\." not in card
    stats = await world.alice.slash("stats", player=world.bob.user)
    assert stats.text.endswith("Races\nPlayed **1** · won **0**")


@pytest.mark.parametrize("restart", [False, True])
async def test_a_race_ends_after_ten_minutes(world, restart):
    card = await start(world, world.bob, world.cara, length=6)
    await world.alice.type(await board_of(world.alice, card), "planet")
    late = await world.bob.type(await board_of(world.bob, card), "silver")
    if restart:
        await world.restart(down_until="2026-01-01 00:11")
    else:
        await world.env.advance_time(580)
        assert "PLANET" not in card
        await world.env.advance_time(25)
    assert "**2\\. Bob** · X/6\nSILVER" in card
    assert "**2\\. Cara** · did not play" in card
    assert "Time ran out" in await world.bob.type(late, "planet")
    assert "Your place: **2** of 3" in await board_of(world.cara, card)


async def test_every_lobby_button_checks_who_pressed_it(world):
    card = await world.alice.slash("race")
    assert "at least 2 players" in (await world.alice.click(card, "Start")).aside
    assert "already in" in (await world.alice.click(card, "Join")).aside
    assert "not in this race" in (await world.bob.click(card, "Leave")).aside
    for person in (world.bob, world.cara):
        await person.click(card, "Join")
    assert "Only the player who opened" in (await world.bob.click(card, "Start")).aside
    await world.cara.click(card, "Leave")
    await world.alice.click(card, "Start")
    assert "not in this race" in await board_of(world.cara, card)


async def test_fifty_join_at_once_and_their_card_fits_a_message(world):
    card = await world.alice.slash("race")
    match_id = await world.scalar("SELECT id FROM matches")
    people = [world.person(f"{'_*' * 15}{number:02}") for number in range(55)]
    joining = (races.join(caller(world, person), match_id) for person in people)
    outcomes = await asyncio.gather(*joining, return_exceptions=True)
    assert [str(each) for each in outcomes if each] == ["This race is full."] * 6
    assert "This race is full" in (await world.bob.click(card, "Join")).aside
    assert "Players (50 of 50)" in card
    await world.alice.click(card, "Start")
    racers = [person for person, refused in zip(people, outcomes, strict=True) if not refused]
    await asyncio.gather(*(play(world, p, 6 + (p in racers[:2])) for p in racers))
    await world.alice.guess("crane")
    assert "and 40 more\n\u200b\n1 still playing" in card
    await world.alice.guess("stone")
    assert "**1\\. Alice** 🏆 · 2/6" in card
    assert card.text.count("6/6 in ") == 47
    assert card.text.splitlines()[-1].count("…") == 2


async def test_a_host_can_run_a_race_without_playing(world):
    card = await world.alice.slash("race")
    await world.bob.click(card, "Join")
    await world.alice.click((await world.alice.click(card, "Leave")).aside, "Host without playing")
    assert "Players (1 of 50)**\n• Bob\n" in card
    assert list((await world.alice.click(card, "Leave")).aside.buttons) == ["Leave", "Cancel"]
    assert "at least 2 players" in (await world.alice.click(card, "Start")).aside
    world.wait(60)
    card = await world.alice.slash("race")
    await world.cara.click(card, "Join")
    assert "Players (2 of 50)" in card
    await world.alice.click(card, "Start")
    assert "not in this race" in await board_of(world.alice, card)
    await world.bob.guess("stone")
    world.wait(120)
    await world.alice.click(await world.alice.click(card, "End race"), "End race")
    assert "**1\\. Bob**" in card
    assert "Alice" not in card
    assert "Players (0 of 50)" in await world.alice.click(card, "Rematch")


async def test_a_lobby_expires_or_closes_with_its_host(world):
    left, forgotten = await world.alice.slash("race"), await world.bob.slash("race", length=6)
    asked = (await world.alice.click(left, "Leave")).aside
    assert "has closed" not in left
    await world.alice.click(asked, "Leave")
    assert "has closed" in left
    world.wait(600)
    assert "has closed" in (await world.cara.click(forgotten, "Join")).aside
    assert "has closed" in forgotten


async def test_open_lobbies_are_limited(world):
    for length in (4, 5, 6):
        await world.alice.slash("race", length=length)
    assert "You can have 3 race lobbies open" in await world.alice.slash("race", length=7)
    await world.tick("2026-01-01 00:11")
    assert ["has closed" in post for post in world.posts()] == [True] * 3
    assert "Players (1 of 50)" in await world.alice.slash("race", length=7)


async def test_race_brings_back_a_deleted_card(world):
    card = await start(world, world.bob)
    board = await board_of(world.alice, card)
    await world.person("Mod", manage_messages=True).member.delete(card.message)
    await world.alice.type(board, "stone")
    again = await world.bob.slash("race")
    await world.bob.type(await board_of(world.bob, again), "stone")
    assert "**1\\. Alice**" in again
