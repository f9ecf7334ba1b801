"""Discuss, and a puzzle's private thread."""

import asyncio

import pytest

from bot.channel.service import discussion
from model.servers import Day
from tests.support.dailies import connections


@pytest.fixture
async def world(world):
    await world.admin.slash("wordle-admin", live_channel=world.channel, discussion=True)
    return world


def threads(world):
    """The names of each thread's members, by its name."""
    backend = world.env.backend
    return {
        thread.name: {backend.users[each].name for each in thread.thread_members} - {"TestBot"}
        for thread in backend.channels.values()
        if thread.thread_metadata
    }


def thread(world):
    (only,) = [each for each in world.env.backend.channels.values() if each.thread_metadata]
    return only


async def test_only_those_who_have_finished_that_puzzle_get_in(world):
    board = await world.alice.daily(2)
    (card,) = world.posts()
    assert (len(board.message.components), "Wiktionary](https://" in board) == (2, True)
    await world.bob.slash("wordle", mode="practice", guess="stone")
    await world.bob.slash("wordle", language="es", guess="QUIT")
    await world.bob.slash("wordle", mode="daily", guess="crane")
    assert "Finish Wordle #1 first" in await world.bob.click(card, "Discuss")
    assert threads(world) == {}
    entered = await world.alice.click(board, "Discuss")
    assert (entered.private, f"<#{thread(world).id}>" in entered) == (True, True)
    await world.restart()
    await world.cara.in_dm.daily(7)
    await world.cara.click(card, "Discuss")
    await world.tick("2026-01-02 00:30")
    await world.admin.daily(1)
    assert "Finish Wordle #1 first" in await world.admin.click(card, "Discuss")
    assert threads(world) == {"Wordle #1 · spoilers": {"Alice", "Cara"}}
    (made,) = world.requests("POST", "/threads")
    assert (made.json["type"], made.json["invitable"]) == (12, False)
    assert "stone" not in str(world.requests("POST", f"/channels/{thread(world).id}")).lower()


async def test_a_paste_opens_its_own_games_thread(world):
    await world.admin.slash("wordle-admin", game="connections")
    await world.bob.daily(1)
    await world.alice.count(await world.alice.say(connections(1, 4)))
    card = next(post for post in world.posts() if "Connections #935" in post)
    assert "Paste your result of Connections #935" in await world.bob.click(card, "Discuss")
    await world.alice.click(card, "Discuss")
    assert threads(world) == {"Connections #935 · spoilers": {"Alice"}}


async def test_it_is_off_at_first_and_can_be_turned_off_again(world):
    board = await world.alice.daily(2)
    (there,) = world.second_server(world.alice)
    for seen in (
        await there.slash("wordle"),
        await there.slash("today"),
        await there.in_dm.slash("wordle"),
    ):
        assert "Discuss" not in seen.buttons
    await world.admin.turn_off("Discussion")
    assert "Discuss" not in world.posts()[0].buttons
    assert "Discussion is off" in await world.alice.click(board, "Discuss")


@pytest.mark.parametrize("fate", ["archived", "deleted", "locked"])
async def test_what_becomes_of_a_thread_is_survived(world, fate):
    await world.alice.click(await world.alice.daily(2), "Discuss")
    if fate == "deleted":
        world.env.backend.delete_channel(thread(world).id)
    else:
        setattr(thread(world).thread_metadata, fate, True)
    said = await world.bob.click(await world.bob.daily(2), "Discuss")
    assert ("has locked" if fate == "locked" else "You are in") in said
    assert ("Bob" in threads(world)["Wordle #1 · spoilers"]) == (fate != "locked")
    assert not thread(world).thread_metadata.archived


@pytest.mark.parametrize("permission", ["create_private_threads", "send_messages_in_threads"])
async def test_a_missing_permission_is_named_in_the_panel(world, permission):
    board = await world.alice.daily(2)
    world.forbid(world.channel, **{permission: True})
    assert "cannot open a private thread" in await world.alice.click(board, "Discuss")
    label = permission.replace("_", " ").title().replace("In", "in")
    assert f"The bot lacks {label} there" in await world.admin.slash("wordle-admin")
    world.forbid(world.channel)
    assert "You are in" in await world.alice.click(board, "Discuss")
    assert "⚠️" not in await world.admin.slash("wordle-admin")
    assert len(threads(world)) == 1


async def test_of_many_at_once_one_makes_the_thread(world, monkeypatch):
    monkeypatch.setattr(discussion, "_PAUSE", 0.01)
    day, made = Day(world.guild.id, "en", 1), []

    async def enter(number):
        if not (found := await discussion.thread_or_turn(world.db, day, 5.0)):
            made.append(found := number)
            await discussion.note_made(world.db, day, number)
        return found

    assert await asyncio.gather(*map(enter, range(1, 9))) == made * 8


@pytest.mark.parametrize("fate", ["out of sight", "deleted"])
async def test_a_play_channel_that_is_lost_does_not_take_discuss_along(world, fate):
    games = world.guild.create_text_channel("games")
    await world.admin.slash("wordle-admin", play_channel=games)
    board = await world.alice.daily(2)
    if fate == "deleted":
        world.env.backend.delete_channel(games.id)
    else:
        await world.alice.click(board, "Discuss")
        await world.admin.turn_off("Play channel")
        world.forbid(games, view_channel=True)
    assert "You are in" in await world.alice.click(board, "Discuss")
    assert len(world.channel.threads) == 1
