"""Playing by typing words in a DM."""

import asyncio
import re

import pytest
from simcord.backend import serializers

from bot.interactions.flood import BURST
from bot.play.service import dms
from storage.database import Unavailable
from tests.support.company import challenge, delete_data
from tests.support.variants import FOUR, answers


def event_of(world, message):
    backend = world.env.backend
    return serializers.message_payload(backend, backend.get_message(message.channel.id, message.id))


async def begin(person, word="crane"):
    """Confirm a first word, after which none is asked about."""
    return await person.in_dm.click(await person.write(word), "Play it")


async def turns(world):
    return await world.scalar("SELECT COUNT(*) FROM guesses")


async def test_a_game_moves_between_a_server_and_the_dm_and_counts_in_both(world):
    alice = world.alice
    await alice.guess("crane")
    assert "⬛⬛⬛⬛⬛ BUILD" in (board := await alice.write("Build"))
    assert "Guess 3 of 6" in board
    assert "Guess 4 of 6" in await alice.guess("fight")
    assert "You won in 4 guesses" in await alice.write("||stone||.")
    assert "Alice · **4/6**" in await world.bob.slash("leaderboard")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("cran", "Too short"), ("zzzzz", "not in the word"), ("cr4ne", "Letters only"),
     ("crane", "already played"), ("слово", "another alphabet")],
)  # fmt: skip
async def test_a_refusal_names_its_cause_and_costs_no_turn(world, text, cause):
    await begin(world.alice)
    assert cause in await world.alice.write(text)
    assert await turns(world) == 1


@pytest.mark.parametrize("has_looked", [False, True])
async def test_hello_in_answer_to_a_reminder_spends_no_turn(world, has_looked):
    alice = world.alice
    await alice.slash("settings", reminder="00:20")
    if has_looked:
        await alice.slash("wordle")
    await world.tick("2026-01-01 00:20")
    assert "is waiting for you" in alice.received()[-1]
    before = await world.contents()
    asked = await alice.write("hello")
    assert "Play **HELLO** in Wordle #1?" in asked
    assert "Too long: the word has 5 letters, not 6. To play," in await alice.write("thanks")
    await alice.write("QUIT")
    assert (await world.contents())["games"] == before["games"]
    assert (await alice.in_dm.click(asked, "Cancel")).text == "Nothing was played."
    assert "Play **HELLO**" in await alice.write("hello")
    assert await turns(world) == 0


@pytest.mark.parametrize("mode", ["daily", "practice"])
async def test_nor_does_it_spend_one_in_a_game_that_was_left_before_the_reminder(world, mode):
    alice = world.alice
    await world.admin.slash("wordle-admin", game="connections")
    await alice.slash("settings", reminder="00:20")
    await alice.slash("wordle", mode=mode, guess="crane")
    await world.tick("2026-01-01 00:20")
    assert "Play **HELLO** in" in await alice.write("hello")
    assert "You gave up" not in await alice.write("QUIT")
    await alice.guess("build")
    assert "Guess 4 of 6" in await alice.write("fight")


async def test_chatter_of_single_words_is_told_its_cause_but_helped_only_once(world):
    said = [await world.alice.write(word) for word in ("hi", "ok", "thanks")]
    assert [("Too " in each, "To play" in each) for each in said] == [(1, 1), (1, 0), (1, 0)]


@pytest.mark.parametrize("since", ["another was answered", "an hour has passed"])
async def test_a_question_lapses(world, since):
    asked = await world.alice.write("hello")
    await (begin(world.alice) if "another" in since else world.tick("2026-01-01 01:01"))
    before = await turns(world)
    assert "Send the word again" in await world.alice.in_dm.click(asked, "Play it")
    assert await turns(world) == before


async def test_a_word_in_a_dm_goes_to_the_dailies_of_the_players_servers(world):
    alice = world.alice
    await world.admin.slash("wordle-admin", language="es")
    await alice.guess("perro")
    await alice.write("QUIT")
    await world.tick("2026-01-01 12:00")
    assert "This game is over" in await alice.in_dm.guess("perro")
    await world.tick("2026-01-02 12:00")
    await world.admin.slash("wordle-admin", game="quad")
    assert list((await alice.write("perro")).buttons) == ["Daily ES #2", "Daily Quad ES #2"]
    await world.admin.slash("wordle-admin", game="bot")
    assert "Play **PERRO** in Wordle ES #2?" in await alice.write("perro")


async def test_a_finished_board_that_is_brought_over_has_nothing_of_a_server(world):
    board = await world.alice.slash("wordle")
    await world.alice.guess("stone")
    await world.alice.click(board, "Play by typing")
    (sent,) = world.alice.received()
    assert "Send me a word" not in sent
    assert list(sent.buttons) == ["Share", "Analysis", "Practice", "Wiktionary"]


async def test_a_stranger_who_only_writes_leaves_no_trace(world):
    for text in ("what is this?", "hello", "hi"):
        assert await world.alice.write(text)
    assert str(world.alice.id) not in repr(await world.contents())


@pytest.mark.parametrize("how", ["confirmed", "mid-game"])
async def test_once_they_have_typed_a_word_begins_the_daily_unasked(world, how):
    alice = world.alice
    if how == "confirmed":
        asked = await alice.write("stone")
        assert (await alice.in_dm.click(asked, "Play it")).id == asked.id
        assert "You won in 1 guess" in asked
    else:
        await alice.guess("crane")
        await alice.write("stone")
    await world.restart(down_until="2026-01-02 12:00")
    assert "Wordle #2" in (board := await alice.write("crane"))
    assert "Guess 2 of 6" in board


async def test_a_first_word_is_confirmed_into_the_game_that_it_named(world):
    await world.alice.slash("wordle", mode="practice")
    asked = await world.alice.write("crane")
    assert "in Practice?" in asked
    await world.alice.slash("wordle", mode="daily")
    assert (await world.alice.in_dm.click(asked, "Play it")).text.startswith("Practice\n⬛⬛⬛🟩🟩")


async def test_anything_else_gets_one_line_of_help_and_later_another(world):
    await begin(world.alice)
    texts = [
        "good morning",
        "👍",
        "https://example.com/stone",
        "/wordle",
        "12345",
        "s t o n e",
        "x" * 99,
    ]
    assert "To play, send me one word" in await world.alice.write(texts[0])
    assert [await world.alice.write(text) for text in texts] == [None] * len(texts)
    assert await world.bob.write(texts[0])
    await world.tick("2026-01-01 01:01")
    assert await world.alice.write(texts[0])
    assert await turns(world) == 1


async def test_only_the_newest_board_has_buttons_and_they_edit_it_in_place(world):
    alice = world.alice
    first, second = await begin(alice), await alice.write("build")
    await world.restart()
    third = await alice.write("fight")
    assert [bool(board.buttons) for board in (first, second, third)] == [False, False, True]
    assert "BUILD" in second
    assert (await alice.in_dm.type(third, "jumpy")).id == third.id
    assert ("JUMPY" in third, bool(third.buttons)) == (True, True)


async def test_old_buttons_go_later_if_discord_fails_and_a_deleted_board_is_no_matter(world):
    first = await begin(world.alice)
    world.env.inject_error("PATCH", "/channels/*", status=503)
    second = await world.alice.write("build")
    assert first.buttons
    await world.tick()
    assert not first.buttons
    world.env.backend.delete_message(second.channel_id, second.id)
    assert "Guess 4 of 6" in await world.alice.write("fight")


async def test_a_word_that_may_be_for_two_games_is_asked_about(world):
    alice = world.alice
    await begin(alice)
    await alice.click(await challenge(world.bob, "jumpy"), "Play")
    await world.tick("2026-01-01 00:30")
    await alice.guess("build")
    await world.tick("2026-01-01 01:40")
    asked, old = await alice.write("fight"), alice.received()[0]
    assert "Which game is **FIGHT** for?" in asked
    assert "Guess 3 of 6" in await alice.in_dm.click(asked, "Daily #1")
    assert ("Guess" in asked.buttons, old.buttons) == (True, {})


async def test_a_server_board_offers_it_once_with_a_way_there(world):
    alice = world.alice
    assert "Play by typing" not in (await alice.in_dm.slash("wordle")).buttons
    board = await alice.slash("wordle")
    assert "you can just type each word" in board
    assert "Play by typing" not in (await alice.slash("wordle")).buttons
    way = await alice.click(board, "Play by typing")
    (sent,) = alice.received()
    assert way.private
    assert way.buttons["Open the DM"]["url"].endswith(f"/@me/{sent.channel_id}/{sent.id}")
    assert sent.text.startswith("Send me a word, and it is your guess.\nWordle #1")
    assert "Guess 2 of 6" in await alice.write("crane")
    assert not sent.buttons
    await begin(world.bob)
    assert "Play by typing" not in (await world.bob.slash("wordle")).buttons


async def test_an_offer_that_was_taken_long_ago_does_not_make_hello_a_guess(world):
    await world.alice.click(await world.alice.slash("wordle"), "Play by typing")
    await world.tick("2026-01-01 00:30")
    assert "Play **HELLO**" in await world.alice.write("hello")


@pytest.mark.parametrize("code", [50007, 50278])
async def test_closed_dms_are_explained_and_lose_no_guess(world, code):
    board = await world.alice.slash("wordle", guess="crane")
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=code, times=2)
    assert "Allow direct messages" in await world.alice.click(board, "Play by typing")
    assert await world.alice.write("build") is None
    assert "BUILD" in await world.alice.slash("wordle")


async def test_a_message_delivered_twice_counts_once_even_across_a_restart(world):
    alice = world.alice
    await begin(alice)
    event = event_of(world, await alice.user.send_dm("build"))
    await alice.slash("wordle", mode="practice")
    for _ in range(2):
        world.env.backend.emit("MESSAGE_CREATE", event)
        await world.env.settle()
        await world.restart()
    assert (await turns(world), len(alice.received())) == (2, 2)


async def test_edits_bots_and_system_messages_are_ignored(world):
    await begin(world.alice)
    event = event_of(world, await world.alice.user.send_dm("no guess")) | {"content": "build"}
    for kind, change in (
        ("MESSAGE_UPDATE", {}),
        ("MESSAGE_CREATE", {"author": event["author"] | {"bot": True}}),
        ("MESSAGE_CREATE", {"type": 6}),
    ):
        world.env.backend.emit(kind, event | change)
        await world.env.settle()
    await world.alice.say("build")
    assert (await turns(world), len(world.alice.received())) == (1, 2)
    world.env.backend.emit("MESSAGE_CREATE", event | {"type": 19})  # A reply to a board.
    await world.env.settle()
    assert await turns(world) == 2


async def test_words_sent_in_a_rush_keep_their_order(world, monkeypatch):
    async def slow_at_first(caller):
        for _ in range(next(delays, 0)):
            await world.scalar("SELECT 1")
        return False

    await begin(world.alice)
    delays = iter([40, 20])
    monkeypatch.setattr(dms, "is_repeat", slow_at_first)
    for word in ("build", "fight", "jumpy", "stone"):
        world.env.backend.create_message(world.alice.user.dm_channel.id, world.alice.id, word)
    await world.env.settle()
    boards = world.alice.received()
    assert [board.text.count("⬜⬜⬜⬜⬜") for board in boards] == [5, 4, 3, 2, 1]
    assert re.findall(r"[A-Z]{5}", boards[-1].text)[:4] == ["CRANE", "BUILD", "FIGHT", "JUMPY"]
    assert [bool(board.buttons) for board in boards] == [False] * 4 + [True]


async def test_a_flood_is_told_of_once_and_shares_the_limit_of_commands(world):
    alice = world.alice
    for _ in range(BURST + 20):
        world.env.backend.create_message(alice.user.dm_channel.id, alice.id, "zzzzz")
    await world.env.settle()
    assert ["Slow down" in each for each in alice.received()] == [False] * BURST + [True]
    assert "Slow down" in (await alice.member.slash(world.channel, "wordle")).response.content
    assert await world.bob.write("crane")


async def test_replies_are_in_the_language_of_the_players_discord(world):
    world.locale = "de"
    await world.alice.guess("crane")
    world.locale = "en-US"
    await world.bob.slash("settings", language="fr")
    assert "3 von 6" in await world.alice.write("build")
    world.locale = "de"
    await world.cara.slash("settings", reminder="20:00")
    assert "Zum Spielen" in await world.cara.write("guten Tag")
    assert "To play" not in await world.bob.write("bonjour à tous")


async def test_a_database_that_fails_gets_its_sentence(world, errors, monkeypatch):
    async def fail(*_):
        await asyncio.sleep(0)
        raise Unavailable("gone")

    await begin(world.alice)
    with monkeypatch.context() as patch:
        patch.setattr(world.db, "read", fail)
        assert "that was not saved" in await world.alice.write("build")
    assert "The database failed in message" in errors()[0]


async def test_delete_forgets_the_dm_and_the_next_word_asks_again(world):
    await begin(world.alice)
    await world.alice.write("build")
    await delete_data(world.alice)
    assert str(world.alice.id) not in repr(await world.contents())
    assert "in Wordle #1 · unranked?" in await world.alice.write("hello")


async def test_four_words_are_played_by_typing_and_old_pictures_stay(new_world):
    async with new_world().running(FOUR) as world:
        await world.alice.slash("wordle", variant="quad", guess="crane")
        boards = [await world.alice.write(word) for word in await answers(world, world.alice)]
        assert "You won in 5 guesses" in boards[-1]
        assert [len(board.message.attachments) for board in boards] == [1] * 4
        assert [bool(board.buttons) for board in boards] == [False] * 3 + [True]
