"""The promises of a visit: once, whole, and honestly reported."""

import asyncio
from dataclasses import replace

import pytest

from bot.account.service import privacy
from bot.core.service.visit import AlreadyHandled, Caller
from bot.matches.service import challenges, races
from bot.play.service import solo
from bot.play.service.choosing import Request
from engine.words import Refusal
from model.modes import Mode
from storage.database import Conflict, Unavailable
from storage.queries import records


def caller(world, interaction_id):
    now, installation = world.env.now().timestamp(), world.bot.kit.installation
    return Caller(
        installation, world.alice.id, "Alice", world.guild.id, world.channel.id, interaction_id, now
    )


async def test_an_interaction_delivered_again_is_recognised(world):
    request = Request("stone", Mode.PRACTICE)
    await solo.open_game(caller(world, 1), request)
    with pytest.raises(AlreadyHandled):
        await solo.open_game(caller(world, 1), request)
    assert await world.scalar("SELECT COUNT(*) FROM games") == 1


async def test_a_guess_delivered_again_shows_its_board_and_counts_once(world):
    for _ in range(2):
        view = await solo.guess(caller(world, 1), "crane")
        assert (view.game.board.guesses, view.warning) == (("crane",), None)


async def test_simultaneous_challenges_cannot_pass_the_limit(world):
    await world.alice.slash("wordle")
    setting = (challenges.create(caller(world, n), "crane", "", None) for n in range(1, 9))
    outcomes = await asyncio.gather(*setting, return_exceptions=True)
    assert sum(isinstance(outcome, Refusal) for outcome in outcomes) == 3


async def test_a_first_guess_that_lands_during_delete_leaves_its_tombstone(world, monkeypatch):
    await world.alice.slash("wordle")
    hiding, guessed = privacy.servers.hiding, []

    async def meanwhile(*arguments):
        if not guessed:
            guessed.append(await solo.guess(caller(world, 1), "crane"))
        return await hiding(*arguments)

    monkeypatch.setattr(privacy.servers, "hiding", meanwhile)
    await privacy.delete(caller(world, 2))
    assert "unranked" in await world.alice.slash("wordle")


async def test_a_failure_after_the_commit_never_says_not_saved(world, errors, monkeypatch):
    async def fail(*_):
        raise Unavailable("disk")

    monkeypatch.setattr(records, "dailies", fail)
    assert "may have been saved" in await world.alice.guess("stone")
    assert len(errors()) == 1
    assert await world.scalar("SELECT state FROM games") == "won"


async def test_a_visit_that_always_loses_gives_up_and_says_so(world, errors, monkeypatch):
    async def lose(*_):
        raise Conflict

    await world.alice.slash("wordle")
    await world.bot.outbox.stop(0)
    monkeypatch.setattr(world.db, "write", lose)
    assert "was not saved" in await world.alice.guess("crane")
    assert len(errors()) == 1


async def test_a_matchs_buttons_work_only_in_its_channel_and_mode(world):
    lobby = await races.open_lobby(caller(world, 1), None, None)
    bob = replace(caller(world, 2), id=world.bob.id)
    for wrong in (races.join(replace(bob, channel_id=7), lobby), challenges.play(bob, lobby)):
        with pytest.raises(Refusal, match="another channel"):
            await wrong
    await races.join(bob, lobby)
    assert await world.scalar("SELECT COUNT(*) FROM racers") == 2


async def test_a_daily_begun_during_delete_leaves_its_tombstone(world, monkeypatch):
    await world.alice.slash("wordle", mode="practice")
    hiding, begun = privacy.servers.hiding, []

    async def meanwhile(*arguments):
        if not begun:
            begun.append(await solo.open_game(caller(world, 1), Request("crane", Mode.DAILY)))
        return await hiding(*arguments)

    monkeypatch.setattr(privacy.servers, "hiding", meanwhile)
    await privacy.delete(caller(world, 2))
    assert "unranked" in await world.alice.slash("wordle")


async def test_a_private_board_obeys_only_its_owner(world):
    await solo.open_game(caller(world, 1), Request("crane", Mode.PRACTICE))
    bob = replace(caller(world, 2), id=world.bob.id)
    with pytest.raises(Refusal, match="someone else's"):
        await solo.guess_on(bob, 1, "stone")
    with pytest.raises(Refusal, match="someone else's"):
        await solo.show(bob, 1)
