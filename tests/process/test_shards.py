"""Two processes, with a shard each, on one PostgreSQL database."""

import asyncio
import re
import time
from contextlib import asynccontextmanager
from datetime import UTC

import pytest

from engine.calendar import puzzle_at
from model.jobs import Job, Kind
from storage.connect import connect
from storage.database import Statement
from storage.queries import outbox
from tests.support import seeds
from tests.support.crowd import STORED, crowd_playing
from tests.support.loopback import ENGLISH_TILES
from tests.support.payloads import ADMIN, CHANNEL, OTHER_SERVER, SERVER
from tests.support.postgres import PASSWORD
from tests.support.process import until
from tests.support.tournament import PACK, Tournament
from tests.support.world import MISSES


@pytest.fixture
def pair(discord, new_bot, postgres_url):
    @asynccontextmanager
    async def running(**settings):
        settings |= {"WORDLE_DATABASE": postgres_url, "WORDLE_SHARD_COUNT": 2}
        bots = [new_bot(WORDLE_SHARD_IDS=shard, **settings) for shard in (0, 1)]
        await until(lambda: not discord.gateway.sockets)
        try:
            await asyncio.gather(*(bot.launch() for bot in bots))
            await until(lambda: len(discord.gateway.sockets) == 2)
            yield bots
        finally:
            await asyncio.gather(*(bot.kill() for bot in bots))

    return running


@pytest.fixture
async def shared_db(postgres_url):
    db = await connect(postgres_url)
    yield db
    await db.close()


def recaps_at_midnight():
    sql = "UPDATE servers SET recap_channel = ?, recap_minute = 0, timezone = ?"
    return Statement(sql, (CHANNEL, seeds.prompt_zone()))


def backdate(puzzle):
    return [
        Statement(f"UPDATE {table} SET puzzle = {puzzle} WHERE puzzle IS NOT NULL")
        for table in ("games", "results", "tallies")
    ]


async def read(url, sql):
    db = await connect(url)
    try:
        return await db.read(sql)
    finally:
        await db.close()


async def test_starting_together_does_everything_once(discord, pair, postgres_url):
    discord.refusing_emojis = False
    async with pair(WORDLE_ANSWERS="") as bots:
        await asyncio.gather(
            discord.slash(1, "wordle", server=SERVER),
            discord.slash(2, "wordle", server=OTHER_SERVER),
        )
        await until(lambda: any("tiles are ready" in bot.log for bot in bots))
    log = bots[0].log + bots[1].log
    assert len(re.findall(r"Applying migration 1\b", log)) == 1
    assert "ERROR" not in log
    assert discord.requests["PUT", "applications"] == 1
    assert [emoji["name"] for emoji in discord.emojis] == ENGLISH_TILES
    assert len(await read(postgres_url, "SELECT DISTINCT answer FROM games")) == 1


async def test_one_player_guesses_through_both_and_one_is_killed(discord, pair, postgres_url):
    words = [*MISSES, "about", "lemon", "tulip", "swift"]
    async with pair() as (_, doomed):
        boards = await asyncio.gather(
            *(
                discord.slash(1, "guess", word=word, server=OTHER_SERVER if turn % 2 else None)
                for turn, word in enumerate(words)
            )
        )
        assert sum("This game is over" in board for board in boards) == len(words) - 6

        board = await discord.slash(2, "guess", word="crane", server=OTHER_SERVER)
        async with (
            crowd_playing(discord, server=OTHER_SERVER, size=10) as crowd,
            crowd_playing(discord, crowd, server=None, size=10),
        ):
            await crowd.gets_answers(200)
            racing = [
                await discord.start_slash(2, "guess", word=word, server=server)
                for word, server in (("build", OTHER_SERVER), ("fight", None))
            ]
            await doomed.kill()
            await crowd.gets_answers(100)
        assert "FIGHT" in await discord.answer(racing[1])
        board = await discord.slash(2, "guess", word="stone", server=None)
        assert "CRANE" in board
        assert "You won" in board
    crowd.check(await read(postgres_url, STORED))
    assert not crowd.other_replies


async def test_due_work_happens_once_even_if_its_process_died(discord, pair, postgres_url):
    now = time.time()
    today, minute = puzzle_at(now, UTC), int(now % 86400 // 60)
    async with pair():
        await discord.slash(1, "guess", word="stone", server=OTHER_SERVER)
        card = await discord.slash(1, "race", server=OTHER_SERVER)
        await discord.click(2, card, "Join", server=OTHER_SERVER)
        await discord.click(1, card, "Start", server=OTHER_SERVER)
        await until(lambda: "Go!" in card)
    db = await connect(postgres_url)
    await db.write(
        *backdate(today - 1),
        Statement("UPDATE matches SET deadline = ?", (now - 1,)),
        Statement("UPDATE players SET reminder_minute = ?", (minute,)),
        recaps_at_midnight(),
        Statement("UPDATE outbox SET due_at = 1, held_until = 0"),
        *(outbox.ask(Job(Kind.REMINDER, player), now) for player in (1, 2)),
        outbox.ask(Job(Kind.RECAP, OTHER_SERVER, "en", today - 1), now),
    )
    await db.close()
    edits = discord.requests["PATCH", "webhooks"]
    async with pair() as bots:
        await until(lambda: len(discord.posts) == 3 and "The word was" in card)
        assert await asyncio.gather(*(bot.stop() for bot in bots)) == [0, 0]
    assert discord.requests["POST", "channels"] == 3, "one recap and two reminders"
    assert await read(postgres_url, "SELECT stage FROM matches") == [("over",)]
    assert discord.requests["PATCH", "webhooks"] == edits + 1


async def test_a_survivor_does_the_work_of_the_other_shard(discord, new_bot, postgres_url, pair):
    async with pair():
        await discord.slash(1, "guess", word="stone", server=OTHER_SERVER)
    db, yesterday = await connect(postgres_url), puzzle_at(time.time(), UTC) - 1
    await db.write(
        *backdate(yesterday),
        recaps_at_midnight(),
        outbox.ask(Job(Kind.RECAP, OTHER_SERVER, "en", yesterday), time.time()),
        # A claim that its process never lived to complete.
        Statement("UPDATE outbox SET due_at = 1, held_until = 1, claimed_by = 1"),
    )
    await db.close()
    settings = {"WORDLE_DATABASE": postgres_url, "WORDLE_SHARD_COUNT": 2, "WORDLE_SHARD_IDS": 0}
    async with new_bot(**settings) as survivor:
        await until(lambda: discord.posts and "Ready, in" in survivor.log)
        assert await survivor.stop() == 0
    assert await read(postgres_url, "SELECT id FROM servers") == [(OTHER_SERVER,)]


async def test_postgres_restarts_under_load(discord, new_bot, postgres, postgres_url):
    async with new_bot(WORDLE_DATABASE=postgres_url) as bot, crowd_playing(discord) as crowd:
        await crowd.gets_answers(200)
        await asyncio.to_thread(postgres.stop)
        try:
            await until(lambda: crowd.other_replies.total() > 50)
            assert '"database": "down"' in (await bot.get("/healthz"))[1]
        finally:
            await asyncio.to_thread(postgres.start)
        await crowd.gets_answers(200)
    crowd.check(await read(postgres_url, STORED))
    assert all("database" in reply for reply in crowd.other_replies)
    assert PASSWORD not in bot.log
    assert "Traceback" not in bot.log


async def test_two_processes_share_the_work_and_the_one_limit(discord, pair, postgres_url):
    await seeds.write(postgres_url, seeds.reminders(100), seeds.recaps(10), seeds.last_season())
    discord.history = seeds.history(250, results=50)
    async with pair() as bots:
        await discord.slash(1, "wordle-import", channel=CHANNEL, may=ADMIN)
        await discord.slash(1, "wordle-admin", live_channel=CHANNEL, may=ADMIN)
        await asyncio.gather(
            *(discord.slash(1, "wordle", server=s) for s in (SERVER, OTHER_SERVER))
        )
        await until(lambda: len(discord.posts) >= 113 and discord.requests["GET", "channels"] >= 3)
        assert await asyncio.gather(*(bot.stop() for bot in bots)) == [0, 0]
    titles = [post.text.split(" ")[0] for post in discord.posts.values()]
    assert (titles.count("Season"), titles.count("An")) == (1, 1)
    assert discord.requests["POST", "channels"] == len(discord.posts) == 113
    assert await read(postgres_url, "SELECT COUNT(*) FROM results WHERE series = 'official'") == [
        (50,)
    ]
    assert discord.was_paced(), discord.busiest_second()


async def test_delete_beside_play_in_another_process(discord, pair, postgres_url):
    async def round_of(player):
        page = await discord.slash(player, "privacy", server=OTHER_SERVER)
        await discord.click(player, page, "Delete", server=OTHER_SERVER)
        await discord.slash(player, "coop", guess=MISSES[player % 6])
        await discord.slash(player, "guess", word="crane", server=None)
        return await asyncio.gather(
            discord.slash(player, "race", length=4 + player % 5),
            discord.click(player, page, "Delete everything", server=OTHER_SERVER),
            discord.slash(player, "guess", word="stone", server=None),
        )

    async with pair() as bots:
        for player in range(1, 46):
            assert "has been deleted" in (await round_of(player))[1]
    assert "ERROR" not in bots[0].log + bots[1].log
    hostless = "SELECT id FROM matches WHERE stage = 'lobby' AND host_id IS NULL"
    assert await read(postgres_url, hostless) == []


@pytest.mark.slow
async def test_a_live_event_of_five_hundred_across_a_kill(discord, pair, shared_db):
    async with pair() as bots:
        tournament = Tournament(discord, shared_db, players=500, seconds=24)
        await tournament.begin()
        await tournament.play(doomed=bots[0], down_for=3)
        gaps = await tournament.check()
    assert len(gaps) > 5
    assert min(gaps) >= 3
    assert not any(each in bots[0].log + bots[1].log for each in ("ERROR", *PACK))


@pytest.mark.slow
async def test_a_survivor_puts_off_the_rounds_of_a_dead_process(discord, pair, shared_db):
    async with pair() as bots:
        tournament = Tournament(discord, shared_db, players=1, seconds=600)
        await tournament.begin()
        await bots[0].kill()
        await shared_db.write(
            Statement("UPDATE events SET every = 2"),
            Statement("UPDATE rounds SET closes_at = opened_at + 2, seen_at = 0, attended = 0"),
            Statement("UPDATE outbox SET due_at = 1, held_until = 0, claimed_by = NULL"),
        )
        edits = tournament.card.edits
        await discord.slash(1, "help", server=OTHER_SERVER)
        await until(lambda: tournament.card.edits >= edits + 2)
        assert await shared_db.read("SELECT number, is_open FROM rounds") == [(1, 1)]
