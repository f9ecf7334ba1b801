"""A failing disk, a failing Discord, and a database that must be refused."""

import asyncio
import resource
import sqlite3
import subprocess
from contextlib import closing, contextmanager

import pytest

from bot.interactions.flood import BURST
from storage.backends import sqlite_file
from tests.support.process import until
from tests.support.tables import query

pytestmark = pytest.mark.slow


@contextmanager
def locked(_, database):
    with closing(sqlite3.connect(database)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def unable_to_grow(bot, _):
    limits = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
    yield
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(_, database):
    """chmod does nothing to a file that is already open, but the immutable flag does."""
    files = [database, f"{database}-wal"]
    if subprocess.run(["chattr", "+i", *files], capture_output=True).returncode:
        pytest.skip("this user or file system cannot make a file immutable")
    try:
        yield
    finally:
        subprocess.run(["chattr", "-i", *files], check=True)


async def check_recovery(discord, bot, fault):
    await discord.slash(1, "guess", word="crane")
    with fault:
        assert "was not saved" in await discord.slash(1, "guess", word="sleet")
        assert '"database": "down"' in (await bot.get("/healthz"))[1]
    board = await discord.slash(1, "guess", word="build")
    assert "Guess 3 of 6" in board
    assert "SLEET" not in board


@pytest.mark.parametrize("fault", [locked, unable_to_grow, read_only])
async def test_a_guess_that_cannot_be_saved_says_so_and_play_resumes(discord, bot, database, fault):
    await check_recovery(discord, bot, fault(bot, database))


@pytest.fixture
def small_disk(tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", disk]
    if subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("this user cannot mount a small disk")
    yield disk
    subprocess.run(["umount", disk], check=True)


async def test_a_full_disk(discord, new_bot, small_disk):
    @contextmanager
    def full():
        with pytest.raises(OSError, match="No space"):
            (small_disk / "filler").write_bytes(bytes(5 << 20))
        yield
        (small_disk / "filler").unlink()

    async with new_bot(WORDLE_DATABASE=small_disk / "wordle.db") as bot:
        await check_recovery(discord, bot, full())


async def test_guesses_queued_behind_a_lock_are_all_acknowledged_in_time(discord, bot, database):
    await discord.slash(1, "wordle")
    with locked(bot, database):
        first = await discord.start_slash(2, "guess", word="crane")
        await discord.slash(3, "privacy")
        await asyncio.sleep(0.1)
        assert "was not saved" in await discord.slash(4, "guess", word="crane")
    assert "was not saved" in await discord.answer(first)
    assert discord.requests["PATCH", "webhooks"] >= 1, "a deferral is answered by an edit"
    assert discord.requests["POST", "webhooks"] == 0


async def test_the_gateway_drops_and_resumes(discord, bot):
    await discord.slash(1, "guess", word="crane")
    await discord.gateway.drop()
    assert "Guess 3 of 6" in await discord.slash(1, "guess", word="sleet")
    assert discord.gateway.events == {"identify": 1, "resume": 1}


@pytest.mark.parametrize("status", [429, 500])
async def test_a_reply_is_retried(discord, bot, status):
    discord.faults.append((status, 0))
    assert "Guess 2 of 6" in await discord.slash(1, "guess", word="crane")


async def test_a_guess_whose_reply_came_too_late_is_on_the_next_board(discord, bot):
    discord.faults.append((404, 10062))
    await discord.start_slash(1, "guess", word="crane")
    await until(lambda: "did not take the reply" in bot.log)
    assert "CRANE" in await discord.slash(1, "wordle")
    assert "Traceback" not in bot.log


async def test_an_interaction_delivered_twice_counts_once(discord, bot, database):
    sent = await discord.start_slash(1, "wordle", mode="practice", guess="stone")
    await discord.deliver(sent)
    await discord.answer(sent)
    await discord.slash(1, "wordle", mode="practice")
    await bot.kill()
    await bot.start()
    await discord.deliver(sent)
    await until(lambda: "did not take the reply" in bot.log)
    assert query(database, "SELECT word FROM guesses") == [("stone",)]
    assert query(database, "SELECT state FROM games ORDER BY id") == [("won",), ("open",)]


async def test_a_flood_is_slowed_and_others_play_on(discord, bot):
    flood = [await discord.start_slash(1, "wordle") for _ in range(200)]
    assert "Guess 2 of 6" in await discord.slash(2, "guess", word="crane")
    slowed = ["Slow down" in await discord.answer(sent) for sent in flood]
    assert not any(slowed[:BURST])
    assert sum(slowed) > 150


def corrupt(path):
    data = bytearray(path.read_bytes())
    data[8192:16384] = b"\xff" * 8192
    path.write_bytes(data)


def newer(path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("INSERT INTO wordle_migrations VALUES (999)")


@pytest.mark.parametrize(("spoil", "told"), [(corrupt, "is corrupt"), (newer, "is newer")])
async def test_a_bad_database_is_refused_untouched_before_login(
    discord, new_bot, tmp_path, spoil, told
):
    path = tmp_path / "wordle.db"
    sqlite_file.migrate(path)
    spoil(path)
    before, bot = path.read_bytes(), new_bot(WORDLE_DATABASE=path)
    await bot.launch()
    assert await bot.wait() == 2
    assert told in bot.log
    assert "Traceback" not in bot.log
    assert path.read_bytes() == before
    assert not discord.requests


def make_large(path):
    sqlite_file.migrate(path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("INSERT INTO news VALUES (5, 'en', 1, zeroblob(?), '')", (sqlite_file.SMALL,))


async def test_damage_that_start_up_meets_first_is_named_as_damage(new_bot, tmp_path):
    path = tmp_path / "wordle.db"
    make_large(path)
    with closing(sqlite3.connect(path)) as db:
        ((page,),) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'meta'")
    with path.open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(bytes(4096))
    bot = new_bot(WORDLE_DATABASE=path)
    await bot.launch()
    assert await bot.wait() == 2
    assert ("wordle restore" in bot.log, "Traceback" in bot.log) == (True, False)
    assert sqlite_file.damage_flag(path).exists()


async def test_damage_in_a_large_database_stops_the_bot_and_is_then_refused_before_login(
    discord, new_bot, tmp_path
):
    path = tmp_path / "wordle.db"
    make_large(path)
    async with new_bot(WORDLE_DATABASE=path) as bot:
        await bot.says("has been checked, and is sound")
        assert "Guess 1 of 6" in await discord.slash(1, "wordle")
        assert await bot.stop() == 0
    sound = path.read_bytes()
    path.write_bytes(sound[: 4096 * 4000] + bytes(4096) + sound[4096 * 4001 :])
    for was_opened in (True, False):
        bot = new_bot(WORDLE_DATABASE=path)
        await bot.launch()
        assert await bot.wait() == 2
        assert ("is corrupt" in bot.log, "Traceback" in bot.log) == (True, False)
        assert ("Opening the database" in bot.log) == was_opened
    path.write_bytes(sound)
    async with new_bot(WORDLE_DATABASE=path):
        assert not list(tmp_path.glob("*.damaged"))


async def test_a_second_bot_on_the_same_file_is_refused(discord, bot, new_bot):
    second = new_bot()
    await second.launch()
    assert await second.wait() == 2
    assert "in use by a running bot" in second.log
    assert discord.requests["GET", "oauth2"] == 1
    assert "Guess 2 of 6" in await discord.slash(1, "guess", word="crane")
