"""What players hear when things go wrong or slow."""

import asyncio

import pytest

from bot.interactions import exchange
from bot.interactions.flood import BURST, FloodLimit
from bot.play.service import solo
from storage.database import Unavailable, Uncertain


def fail_with(error):
    async def failing(*_, **__):
        raise error

    return failing


async def test_a_bug_gets_an_apology_and_a_traceback(world, errors, monkeypatch):
    board = await world.alice.slash("wordle")
    monkeypatch.setattr(solo, "give_up", fail_with(ZeroDivisionError("inner detail")))
    for seen in (await world.alice.slash("giveup"), await world.alice.click(board, "Give up")):
        assert seen.private
        assert seen.text.startswith("Sorry, something went wrong")
        assert "inner detail" not in seen
    assert ["Traceback" in error and "inner detail" in error for error in errors()] == [True, True]
    assert "Guess 1 of 6" in board


@pytest.mark.parametrize(
    ("error", "told"), [(Unavailable, "was not saved"), (Uncertain, "may have been saved")]
)
async def test_not_saved_is_said_only_when_it_is_known(world, errors, monkeypatch, error, told):
    await world.alice.slash("wordle")
    monkeypatch.setattr(world.db, "write", fail_with(error("disk")))
    assert told in await world.alice.guess("crane")
    assert len(errors()) == 1


async def test_a_slow_database_defers_the_reply(world, monkeypatch):
    board = await world.alice.slash("wordle")
    write = world.db.write

    async def slow(*statements):
        await asyncio.sleep(0.05)
        await write(*statements)

    monkeypatch.setattr(exchange, "DEFER_AFTER", 0.01)
    monkeypatch.setattr(world.db, "write", slow)
    by_command = await world.alice.guess("crane")
    assert by_command.private
    assert "CRANE" in by_command
    await world.alice.type(board, "sleet")
    assert "SLEET" in board
    await world.alice.slash("race")
    assert "Players (1 of 50)" in world.posts()[-1]
    message, deferred_message, deferred_update, modal = 4, 5, 6, 9
    assert [request.json["type"] for request in world.requests("POST", "/callback")] == [
        message, deferred_message, modal, deferred_update, deferred_message,
    ]  # fmt: skip


async def test_a_guess_saved_but_not_shown_is_on_the_next_board(world):
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    lost = await world.alice.member.slash(world.channel, "guess", word="crane")
    assert not lost.acknowledged
    assert "CRANE" in await world.alice.slash("wordle")


async def test_a_flood_slows_only_its_sender(world):
    flood = [await world.alice.member.slash(world.channel, "wordle") for _ in range(BURST + 1)]
    assert ["Slow down" in result.response.content for result in flood] == [False] * BURST + [True]
    assert "Guess 1 of 6" in await world.bob.slash("wordle")
    assert "Guess 1 of 6" in await world.alice.slash("wordle")


def test_the_flood_limit_forgets_idle_players():
    limit = FloodLimit()
    for player in range(1000):
        assert limit.allows(player, now=player / 10)
    assert len(limit._full_at) < 20


@pytest.mark.parametrize(
    "custom_id", ["gone:1", "share:x", "share", "ranks:never:1", f"share:{2**63}", "share:1:1:1"]
)
async def test_an_unknown_button_is_answered(world, custom_id):
    board = await world.alice.slash("wordle")
    stored = world.env.backend.get_message(world.channel.id, board.id)
    stored.components[0]["components"][0]["custom_id"] = custom_id
    assert "does not know that button" in await world.alice.click(board, "Guess")


async def test_a_private_button_checks_who_pressed_it(world):
    hers, his = await world.alice.guess("stone"), await world.bob.guess("stone")
    stored = world.env.backend.get_message(world.channel.id, his.id)
    stored.components = hers.message.components
    for label in ("Share", "Analysis"):
        assert "someone else's" in await world.bob.click(his, label)


async def test_nothing_is_kept_in_memory_for_a_board_or_a_modal(world):
    await world.alice.click(await world.alice.slash("wordle"), "Guess")
    await world.alice.slash("coop")
    store = world.bot._connection._view_store
    assert not (store._views or store._modals or store._synced_message_views)


async def test_commands_are_uploaded_once_and_ask_for_little(world):
    await world.restart()
    (upload,) = world.requests("PUT", "/commands")
    installs = {command["name"]: command["integration_types"] for command in upload.json}
    for name in ("wordle-admin", "wordle-import", "wordle-event", "event"):
        assert installs.pop(name) == [0]
    assert set(map(tuple, installs.values())) == {(0, 1)}
    assert [name for name, wanted in world.bot.intents if wanted] == [
        "guild_messages",
        "dm_messages",
    ]
    world.show_message_content(False)
    await world.restart()
    assert [name for name, wanted in world.bot.intents if wanted] == ["dm_messages"]


async def test_looking_works_while_nothing_can_be_written(world, monkeypatch):
    await world.alice.daily(3)
    await world.bot.scheduler.stop()
    world.wait(7200)
    monkeypatch.setattr(world.db, "write", fail_with(Unavailable("disk")))
    assert "Average **3.00**" in await world.alice.slash("stats")


async def test_a_lobby_stays_open_if_its_post_was_a_repeat(world):
    world.env.inject_error("POST", "/interactions/*", status=400, code=40060)
    await world.alice.member.slash(world.channel, "race")
    assert await world.scalar("SELECT stage FROM matches") == "lobby"
