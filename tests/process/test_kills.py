"""SIGKILL during every kind of write. What was answered is stored, and nothing is half done."""

import asyncio
import itertools
import os
import random
import shutil
import time
from collections import Counter, defaultdict

import pytest

from storage.connect import connect
from tests.released.loading import file_of, load
from tests.support import seeds
from tests.support.crowd import STORED, Crowd, crowd_playing
from tests.support.payloads import ADMIN, CHANNEL
from tests.support.process import until
from tests.support.tables import UNTRUE, assert_whole, contents, query

pytestmark = pytest.mark.slow

KILLS = int(os.environ.get("WORDLE_KILLS", "6"))
IN_MIGRATIONS = max(KILLS // 10, 2)
SEASONS_A_KILL = 1

NEVER = {
    **UNTRUE,
    "a daily without its result": """
        SELECT player_id, score FROM games JOIN members USING (player_id)
        WHERE mode = 'daily' AND score > 0 AND server_id <> 0
        EXCEPT SELECT player_id, score FROM results""",
    "an import's place that differs from its results": """
        SELECT 1 FROM imports
        WHERE (SELECT COUNT(*) FROM results WHERE series = 'official') < (messages - 1) / 2""",
    "a co-op game and match that disagree": """
        SELECT 1 FROM games g JOIN matches m ON m.id = g.match_id
        WHERE m.mode = 'coop' AND (g.state = 'open') <> (m.stage = 'running')""",
    "a started race without its boards": """
        SELECT 1 FROM racers r JOIN matches m ON m.id = r.match_id
        WHERE m.stage IN ('running', 'over')
        AND NOT EXISTS (SELECT 1 FROM games WHERE match_id = m.id AND player_id = r.player_id)""",
    "a season without its podium": """
        SELECT server_id FROM seasons WHERE series = 'en' EXCEPT SELECT server_id FROM medals""",
    "a reminder without its job": """
        SELECT id FROM players WHERE reminder_minute IS NOT NULL
        EXCEPT SELECT subject FROM outbox WHERE kind = 'reminder'""",
    "a broken reference": "PRAGMA foreign_key_check",
}
UNDER_WAY = {
    "an import": "SELECT 1 FROM imports WHERE messages > 0 AND caught_up = 0",
    "a season's end": "SELECT 1 FROM outbox WHERE kind = 'season' AND claimed_by IS NOT NULL",
}
STILL_TRUE = {
    "co-op": "SELECT player_id FROM guesses WHERE word = 'stone'",
    "race": "SELECT player_id FROM games WHERE mode = 'race' AND state = 'won'",
    "settings": "SELECT id FROM players WHERE theme = 'text' AND reminder_minute = 1",
}

new_players = itertools.count(10**12)


async def coop(discord, player):
    for word in ("crane", "stone"):
        board = await discord.slash(player, "coop", guess=word, server=None, channel_id=player)
    return "Solved by" in board


async def race(discord, player):
    where = {"server": None, "channel_id": player}
    card = await discord.slash(player, "race", **where)
    await discord.click(player + 10**11, card, "Join", **where)
    await discord.click(player, card, "Start", **where)
    return "Solved in 1" in await discord.slash(player, "guess", word="stone", **where)


async def settings(discord, player):
    return "saved" in await discord.slash(player, "settings", theme="text", reminder="0:01")


async def delete(discord, player):
    await discord.slash(player, "guess", word="stone")
    page = await discord.slash(player, "privacy")
    await discord.click(player, page, "Delete")
    return "has been deleted" in await discord.click(player, page, "Delete everything")


async def keep_doing(discord, action, answered):
    while True:
        if await action(discord, player := next(new_players)):
            answered.add(player)


async def import_again(discord, database):
    """Whenever the import has finished, forget it and begin again."""
    if query(database, "SELECT 1 FROM imports WHERE caught_up = 0"):
        return
    state = await discord.slash(1, "wordle-import", may=ADMIN)
    if "Forget" in str(state.data["components"]):
        await discord.click(
            1, await discord.click(1, state, "Forget", may=ADMIN), "Forget", may=ADMIN
        )
    await discord.slash(1, "wordle-import", channel=CHANNEL, may=ADMIN)


async def test_no_answered_write_is_lost_or_half_done(discord, new_bot, database):
    crowd, moments, answered = Crowd(), random.Random(7), defaultdict(set)
    actions = {"co-op": coop, "race": race, "settings": settings, "delete": delete}
    discord.history, kills = seeds.history(1000, results=500), KILLS - IN_MIGRATIONS
    caught = Counter()
    for kill in range(kills):
        await seeds.write(
            database, *(seeds.last_season(SEASONS_A_KILL * kill + n) for n in range(SEASONS_A_KILL))
        )
        async with new_bot() as bot, crowd_playing(discord, crowd, size=4):
            await import_again(discord, database)
            doing = [
                asyncio.create_task(keep_doing(discord, action, answered[name]))
                for name, action in actions.items()
            ]
            await asyncio.sleep(moments.uniform(0, 0.5))
            await bot.kill()
            for task in doing:
                assert not task.done(), task.exception()
                task.cancel()
        discord.interactions.clear()
        caught.update(name for name, sql in UNDER_WAY.items() if query(database, sql))
        if kill % 10 == 0:
            assert [fault for fault, sql in NEVER.items() if query(database, sql)] == []
    async with new_bot():
        unsettled = f"""SELECT 1 FROM outbox WHERE kind IN ('season', 'podium')
            AND (due_at < {time.time() + 100} OR claimed_by IS NOT NULL)"""
        await until(lambda: not query(database, unsettled), seconds=300)
    crowd.check(query(database, STORED))
    assert not crowd.other_replies
    assert [fault for fault, sql in NEVER.items() if query(database, sql)] == []
    assert query(database, "PRAGMA integrity_check") == [("ok",)]
    for name, sql in STILL_TRUE.items():
        assert answered[name] <= {player for (player,) in query(database, sql)}, name
    assert not answered["delete"] & {
        player for (player,) in query(database, "SELECT id FROM players")
    }
    assert (
        Counter(post.text[:6] for post in discord.posts.values())["Season"]
        == SEASONS_A_KILL * kills
    )
    print(
        f"{kills} kills; answered: {len(crowd.answered):,} guesses,",
        {k: len(v) for k, v in answered.items()},
    )
    print("Kills that found something under way:", dict(caught))


async def test_a_killed_migration_is_finished_at_the_next_start(new_bot, tmp_path):
    before = {
        version: await load(str(tmp_path / f"v{version}.db"), version, {}) for version in (3, 7)
    }
    moments, reached = random.Random(7), Counter()
    for kill, version in zip(range(IN_MIGRATIONS), itertools.cycle(before)):
        path = shutil.copy(file_of(version), tmp_path / f"{kill}.db")
        bot = new_bot(WORDLE_DATABASE=path)
        await bot.launch()
        await bot.says("Upgrading the database")
        await asyncio.sleep(moments.uniform(0, 0.04))
        await bot.kill()
        reached.update(query(path, "SELECT MAX(version) FROM wordle_migrations")[0])
        db = await connect(str(path))
        after = await contents(db.read, sqlite=True)
        await db.close()
        assert_whole(before[version], after)
        assert after["results"]
        assert [fault for fault, sql in UNTRUE.items() if query(path, sql)] == []
    print(f"{IN_MIGRATIONS} kills, at these versions: {dict(reached)}")
