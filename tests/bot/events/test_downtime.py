"""Restarts, downtime and lost permissions."""

from datetime import timedelta

import pytest

from engine.calendar import DAY, HOUR
from tests.support.events import POKEMON, answer, begin, finales, next_round, solve


async def down_for(world, seconds):
    await world.restart(down_until=world.env.now() + timedelta(seconds=seconds))


async def seconds_left(world):
    closes_at = await world.scalar("SELECT closes_at FROM rounds WHERE is_open = 1")
    return closes_at - world.env.now().timestamp()


@pytest.mark.parametrize(("every", "length"), [("1", 60), ("5", 300), ("day", DAY)])
async def test_a_round_that_no_one_could_play_is_put_off(world, every, length):
    card = await begin(world, POKEMON, every=every)
    word = await answer(world)
    board = await world.alice.click(card, "Play")
    await down_for(world, 5 * length)
    assert "Round 1 of 3" in card
    assert word.upper() not in card
    assert await seconds_left(world) == pytest.approx(length, abs=2)
    assert "That earns **6 points**" in await world.alice.type(board, word)


async def test_so_is_one_as_short_as_a_restart(world):
    card = await begin(world, POKEMON, every="1")
    await down_for(world, 62)
    assert "Round 1 of 3" in card


async def test_so_is_one_that_only_its_supplier_tried_or_someone_gave_up(world):
    card = await begin(world, POKEMON)
    await solve(world, world.admin, card, 1)
    await world.alice.click(card, "Play")
    await world.alice.guess("QUIT")
    await down_for(world, 25 * HOUR)
    assert "Round 1 of 3" in card


async def test_an_admins_look_finds_that_the_card_was_deleted(world):
    card = await begin(world)
    await world.person("Mod", manage_messages=True).member.delete(card.message)
    assert "Its card is missing" in await world.admin.slash("wordle-event")
    assert "Round 1 of 7" in world.posts()[0]
    assert "Card" in (await world.admin.slash("wordle-event")).buttons


async def test_so_is_one_that_the_bot_came_back_for_only_the_end_of(world):
    card = await begin(world, POKEMON, every="10")
    await down_for(world, 500)
    await next_round(world)
    assert "Round 1 of 3" in card
    await next_round(world)
    assert "Round 2 of 3" in card


async def test_so_is_one_whose_servers_own_process_was_down(world, monkeypatch):
    card = await begin(world, POKEMON, every="5")
    monkeypatch.setattr(world.bot, "get_shard", lambda _: None)
    await next_round(world)
    assert "Round 1 of 3" in card


@pytest.mark.parametrize("every", ["1", "2", "60"])
async def test_a_round_that_no_one_chose_to_play_closes(world, every):
    card = await begin(world, POKEMON, every=every)
    for _round in range(3):
        await next_round(world)
    assert "This event is over" in card


async def test_downtime_after_a_round_was_played_skips_no_later_one(world):
    card = await begin(world, POKEMON, every="5")
    await solve(world, world.alice, card, 2)
    await down_for(world, 3 * HOUR)
    assert "Round 2 of 3" in card
    assert await seconds_left(world) == pytest.approx(300, abs=2)


async def test_a_short_restart_does_not_move_the_hour_of_a_daily_round(world):
    card = await begin(world, POKEMON)
    await solve(world, world.alice, card, 2)
    world.wait(await seconds_left(world) - 60)
    await down_for(world, 600)
    assert "Round 2 of 3" in card
    assert await seconds_left(world) == pytest.approx(DAY - 540, abs=2)


async def test_a_guess_that_beats_the_job_after_downtime_does_not_cost_the_round(world):
    card = await begin(world, POKEMON, every="5")
    board, word = await world.alice.click(card, "Play"), await answer(world)
    world.wait(HOUR)
    late = await world.alice.type(board, word)
    assert word.upper() not in late or "You won" in late
    await world.alice.click(card, "Play")
    await world.alice.guess(word)
    assert "Alice · **6 points**" in card


async def test_rounds_go_on_through_a_lost_permission_and_the_end_is_announced_after(world):
    card = await begin(world, POKEMON, every="3", rounds=2)
    page = await world.alice.slash("event")
    world.forbid(world.channel, view_channel=True)
    await solve(world, world.alice, page, 2)
    assert "lost a permission" in await world.admin.slash("wordle-event")
    await next_round(world)
    assert "Round 2 of 2" in await world.alice.click(page, "Play")
    await next_round(world)
    assert ("Round 1 of 2" in card, finales(world)) == (True, [])
    world.forbid(world.channel)
    await world.env.advance_time(HOUR)
    assert "🥇 Alice" in card
    assert len(finales(world)) == 1


async def test_a_deleted_card_comes_back_but_a_deleted_finale_does_not(world):
    card, mod = await begin(world, rounds=1, every="3"), world.person("Mod", manage_messages=True)
    await mod.member.delete(card.message)
    await solve(world, world.alice, await world.alice.slash("event"), 2)
    (card,) = world.posts()
    assert "Alice" in card
    await next_round(world)
    await mod.member.delete(finales(world)[0].message)
    await world.alice.slash("settings", public=False)
    assert finales(world) == []
