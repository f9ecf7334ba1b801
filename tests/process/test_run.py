"""`wordle run`, as a process against a loopback Discord."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.loopback import TOKEN
from tests.support.payloads import APP
from tests.support.postgres import free_port
from tests.support.process import descendants, until, wordle
from tests.support.tables import query
from tests.support.world import MISSES

TWENTY = """about brick chalk dwarf ember flock grape haunt ivory joker knife lemon mirth noble
    ocean plumb quilt raven swift tulip""".split()  # noqa: SIM905


async def test_a_win_a_loss_simultaneous_guesses_and_a_restart(discord, new_bot, location):
    async with new_bot(WORDLE_DATABASE=location, WORDLE_LOG_LEVEL="debug") as bot:
        for word in MISSES:
            lost = await discord.slash(1, "guess", word=word)
        assert "The word was STONE" in lost

        boards = await asyncio.gather(*(discord.slash(2, "guess", word=word) for word in TWENTY))
        played = [b for b, word in zip(boards, TWENTY, strict=True) if word.upper() in b]
        assert sorted(board.text.count("⬜⬜⬜⬜⬜") for board in played) == [0, 1, 2, 3, 4, 5]
        assert sum("This game is over" in board for board in boards) == 14

        board = await discord.slash(3, "wordle", guess="crane")
        modal = await discord.click(3, board, "Guess")
        assert await bot.stop() == 0
        await bot.start()
        await discord.submit(3, board, modal, "stone")
        assert "You won in 2 guesses" in board

    assert f"oauth2/authorize?client_id={APP}" in bot.log
    assert discord.requests["PUT", "applications"] == 1
    for secret in (TOKEN, "stone", "STONE", "hunter2", "ERROR"):
        assert secret not in bot.log


async def test_sigterm_finishes_the_replies_in_flight(discord, bot, database):
    await discord.slash(1, "wordle")
    with closing(sqlite3.connect(database)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        sent = await discord.start_slash(1, "guess", word="crane")
        await discord.slash(2, "privacy")
        stopping = asyncio.create_task(bot.stop())
        await until(lambda: not discord.gateway.sockets)
        assert not sent.answer.done()
    assert await stopping == 0
    assert "CRANE" in sent.answer.result()


async def test_tiles_are_uploaded_in_the_background(discord, new_bot):
    discord.refusing_emojis = False
    async with new_bot() as bot:
        await until(lambda: "tiles are ready" in bot.log)
        assert discord.was_paced(), discord.busiest_second()
        assert "<:g_s:" in await discord.slash(1, "guess", word="sleet")


async def test_a_bot_that_never_analyses_never_loads_numpy(discord, bot):
    await discord.slash(1, "guess", word="stone")
    await discord.slash(1, "stats")

    def has_numpy(pid):
        return "numpy" in Path(f"/proc/{pid}/maps").read_text()

    assert descendants(bot.pid) == []
    assert "The solver" in await discord.slash(1, "analysis")
    assert not has_numpy(bot.pid)
    assert any(map(has_numpy, descendants(bot.pid)))
    await bot.kill()  # This returns only once the workers, which share its output, have gone too.


async def test_twenty_simultaneous_coop_guesses(discord, new_bot, location):
    async with new_bot(WORDLE_DATABASE=location) as bot:
        card = await discord.slash(1, "coop")
        modal = await discord.click(1, card, "Guess")

        def guess(player, word):
            if player % 2:
                return discord.slash(player, "coop", guess=word)
            return discord.submit(player, card, modal, word)

        await asyncio.gather(*(guess(player, word) for player, word in enumerate(TWENTY, 1)))
        await until(lambda: "Out of guesses" in card)
        assert await bot.stop() == 0
    rows = [line.split()[1:] for line in card.text.splitlines() if " · p" in line]
    assert len(rows) == 6
    assert all(name == f"p{TWENTY.index(word.lower()) + 1}" for word, _, name in rows)
    assert "Out of guesses" in card
    told = [m for sent in discord.interactions.values() for m in (sent.message, *sent.followups)]
    assert sum("This game is over" in message and message.private for message in told) == 14
    assert "ERROR" not in bot.log


async def test_edits_to_a_race_card_are_coalesced(discord, bot):
    card, racers = await discord.slash(1, "race"), range(1, 11)
    await asyncio.gather(*(discord.click(racer, card, "Join") for racer in racers[1:]))
    await discord.click(1, card, "Start")

    async def open_board(racer):
        # An edit of the lobby can land after the start, and stands until the next one.
        await until(lambda: "Open my board" in str(card.data["components"]))
        await discord.click(racer, card, "Open my board")

    await asyncio.gather(*map(open_board, racers))
    before = discord.requests["PATCH", "webhooks"]
    for word in [*MISSES[:5], "stone"]:
        await asyncio.gather(*(discord.slash(racer, "guess", word=word) for racer in racers))
    await until(lambda: "The word was" in card)
    assert card.text.count("6/6 in") == 10
    assert discord.requests["PATCH", "webhooks"] - before < 10


async def test_as_a_user_installed_app(discord, bot, database):
    away = {"server": 77 << 23, "installed": False}
    board = await discord.slash(1, "guess", word="stone", **away)
    assert not (await discord.click(1, board, "Share", **away)).private

    card = await discord.slash(1, "coop", **away)
    await discord.slash(2, "coop", guess="crane", **away)
    await until(lambda: "CRANE" in card)
    await discord.click(2, card, "My view", **away)  # Not the one who installed it.
    await until(
        lambda: query(database, "SELECT token FROM cards") == [(max(discord.interactions),)]
    )
    await until(
        lambda: query(database, "SELECT due_at FROM outbox WHERE kind = 'card'") in ([], [(None,)])
    )
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("UPDATE cards SET token_at = token_at - 900")
    again = await discord.slash(2, "coop", guess="sleet", **away)
    assert not again.private
    assert "CRANE" in again
    assert discord.requests["PATCH", "channels"] == 0


async def test_when_discord_forces_replies_to_be_private(discord, bot, database):
    board = await discord.slash(1, "guess", word="stone")
    discord.force_private = True
    await discord.click(1, board, "Share")
    await discord.slash(1, "race")
    *_, shared, raced = discord.interactions.values()
    await until(lambda: shared.followups and raced.followups)
    assert "copy the text" in shared.followups[0]
    assert "ask an admin to add the bot" in raced.followups[0]
    assert query(database, "SELECT stage FROM matches") == [("cancelled",)]
    assert query(database, "SELECT * FROM shares") == []


async def test_a_rejected_token_says_how_to_get_one(new_bot):
    bot = new_bot(DISCORD_TOKEN="wrong")
    await bot.launch()
    assert await bot.wait() == 2
    assert "rejected the token" in bot.log
    assert "developers/applications" in bot.log
    assert "Traceback" not in bot.log


@pytest.mark.parametrize(
    ("settings", "status", "told"),
    [
        ({"DISCORD_TOKEN": ""}, 2, "Reset Token"),
        ({"DISCORD_TOKEN": "x"}, 1, "Cannot reach Discord"),
    ],
)
def test_no_token_or_no_discord(tmp_path, settings, status, told):
    done = wordle("run", cwd=tmp_path, WORDLE_API_URL=f"http://127.0.0.1:{free_port()}", **settings)
    assert done.returncode == status
    assert told in done.stderr
    assert "Traceback" not in done.stderr


async def test_simultaneous_coop_commands_leave_one_card(discord, bot):
    posted = await asyncio.gather(*(discord.slash(player, "coop") for player in range(1, 6)))
    await until(lambda: sum("has moved" in card for card in posted) == 4)
    await discord.slash(1, "coop", guess="stone")
    await until(lambda: "Solved by" in max(posted, key=lambda card: card.id))
