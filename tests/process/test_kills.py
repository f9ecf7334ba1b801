"""SIGKILL during every kind of write. What was answered is stored, and nothing is half done."""

import asyncio
import itertools
import os
import random
import time
from collections import Counter, defaultdict
from contextlib import suppress
from datetime import UTC
from functools import partial

import pytest

from engine.calendar import puzzle_at
from storage.connect import connect
from storage.database import Statement, is_postgres
from tests.released.loading import load
from tests.support import seeds
from tests.support.crowd import STORED, Crowd, crowd_playing
from tests.support.dailies import connections
from tests.support.payloads import ADMIN, CHANNEL, OTHER_SERVER
from tests.support.process import until
from tests.support.tables import UNTRUE, assert_whole, contents, query_either

pytestmark = pytest.mark.slow

KILLS = int(os.environ.get("WORDLE_KILLS", "6"))
IN_MIGRATIONS = max(KILLS // 10, 2)
PASTES = CHANNEL + 1
PACK = {3: "mew", 4: "abra", 6: "eevees"}

NEVER = {
    **UNTRUE,
    "a daily without its result": """
        SELECT player_id, score FROM games JOIN members USING (player_id)
        WHERE mode = 'daily' AND score > 0 AND server_id <> 0
        EXCEPT SELECT player_id, score FROM results""",
    "an import's place that differs from its results": f"""
        SELECT 1 FROM imports WHERE channel_id = {CHANNEL}
        AND (SELECT COUNT(*) FROM results WHERE series = 'official') < (messages - 1) / 2""",
    "a paste that was read and not counted": f"""
        SELECT 1 FROM imports WHERE channel_id = {PASTES}
        AND (SELECT COUNT(*) FROM results WHERE series = 'connections') <> messages""",
    "an event's points that differ from its games": """
        SELECT event_id, player_id, SUM(7 - score) FROM games g JOIN rounds r ON r.id = round_id
        WHERE state = 'won' GROUP BY 1, 2
        EXCEPT SELECT event_id, player_id, points FROM contestants""",
    "an event without its one open round": """
        SELECT 1 FROM events e WHERE CASE phase WHEN 'running' THEN 1 ELSE 0 END
        <> (SELECT COUNT(*) FROM rounds WHERE event_id = e.id AND is_open = 1)""",
    "an open game of a closed round": """
        SELECT 1 FROM games JOIN rounds r ON r.id = round_id
        WHERE state = 'open' AND is_open = 0""",
    "an event that is over without its places": """
        SELECT 1 FROM events e JOIN contestants ON event_id = e.id
        WHERE phase = 'over' AND place IS NULL""",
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
}
UNDER_WAY = {
    "an import": "SELECT 1 FROM imports WHERE messages > 0 AND caught_up = 0",
    "a season's end": "SELECT 1 FROM outbox WHERE kind = 'season' AND claimed_by IS NOT NULL",
    "a paste's mark": "SELECT 1 FROM outbox WHERE kind = 'mark' AND due_at IS NOT NULL",
    "a round": "SELECT 1 FROM games WHERE mode = 'event' AND state = 'open'",
}
STILL_TRUE = {
    "co-op": "SELECT player_id FROM guesses WHERE word = 'stone'",
    "race": "SELECT player_id FROM games WHERE mode = 'race' AND state = 'won'",
    "settings": "SELECT id FROM players WHERE theme = 'text' AND reminder_minute = 1",
    "typed": f"SELECT player_id FROM ({STORED}) AS played WHERE word = 'spots'",
    "event": "SELECT player_id FROM contestants WHERE points > 0",
    "paste": "SELECT player_id FROM results WHERE series = 'connections'",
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


async def typed(discord, player):
    await discord.slash(player, "guess", word="crane", server=None)
    await asyncio.sleep(0.1)  # Its answers go first, and would leave the jobs few turns.
    return "SPOTS" in await discord.type(player, "spots")


async def event(discord, player):
    """Win the open round or, if there is none, begin an event."""
    page = await discord.slash(player, "event")
    if "event-play" not in str(page.data):
        draft = await discord.slash(player, "wordle-event", may=ADMIN)
        form = await discord.click(player, draft, "Paste words", may=ADMIN)
        await discord.submit(player, draft, form, " ".join(PACK.values()), "words", may=ADMIN)
        await discord.click(player, draft, "Start", may=ADMIN)
        return False
    board = await discord.click(player, page, "Play")
    if "Guess 1" not in board:
        return False
    length = int(board.button("Guess").split(":")[2])
    return "That earns" in await discord.slash(player, "guess", word=PACK[length])


async def paste(discord, player):
    """Its answer is its mark, which often comes only after the next start."""
    share = connections(puzzle_at(time.time(), UTC), player % 4)
    await discord.say(player, share, PASTES, OTHER_SERVER)
    await asyncio.sleep(0.5)


def marked(discord):
    pastes = discord.other_histories[PASTES]
    return {data["author"] for message, data in pastes if discord.reactions.get(message) == "✅"}


async def keep_doing(discord, action, answered):
    """Group games are spaced out, or their cards would be all that so short a life can send."""
    while True:
        await asyncio.sleep(random.uniform(0, 0.8) if action in (coop, race) else 0)
        with suppress(ConnectionResetError):  # The gateway of a bot that has just been killed.
            if await action(discord, player := next(new_players)):
                answered.add(player)


async def import_again(discord, ask):
    """Whenever the import has finished, forget it and begin again."""
    if await ask("SELECT 1 FROM imports WHERE caught_up = 0"):
        return
    state = await discord.slash(1, "wordle-import", may=ADMIN)
    if "Forget" in str(state.data["components"]):
        await discord.click(
            1, await discord.click(1, state, "Forget", may=ADMIN), "Forget", may=ADMIN
        )
    await discord.slash(1, "wordle-import", channel=CHANNEL, may=ADMIN)


async def faults(ask, never=NEVER):
    return [fault for fault, sql in never.items() if await ask(sql)]


async def test_no_answered_write_is_lost_or_half_done(discord, new_bot, location):
    crowd, moments, answered = Crowd(), random.Random(7), defaultdict(set)
    actions = {"co-op": coop, "race": race, "settings": settings, "delete": delete}
    actions |= {"typed": typed, "event": event, "paste": paste}
    discord.history, discord.other_histories[PASTES] = seeds.history(1000, results=500), []
    ask, caught, kills = partial(query_either, location), Counter(), KILLS - IN_MIGRATIONS
    await seeds.write(location, seeds.followed(OTHER_SERVER, PASTES))
    for kill in range(kills):
        run_out = Statement("UPDATE rounds SET closes_at = ? WHERE is_open = 1", (time.time(),))
        await seeds.write(location, seeds.last_season(kill), [run_out] * (kill % 2))
        async with new_bot(WORDLE_DATABASE=location) as bot, crowd_playing(discord, crowd, size=4):
            await import_again(discord, ask)
            doing = [
                asyncio.create_task(keep_doing(discord, action, answered[name]))
                for name, action in actions.items()
            ]
            if not kill:  # However short the run, each kind has something to lose.
                await until(
                    lambda: (
                        all(answered[name] for name in actions.keys() - {"paste"})
                        and marked(discord)
                    )
                )
            await asyncio.sleep(moments.uniform(0, 0.7))
            await bot.kill()
            for task in doing:
                assert not task.done(), task.exception()
                task.cancel()
        assert "ERROR" not in bot.log, bot.log
        discord.interactions.clear()
        caught.update([name for name, sql in UNDER_WAY.items() if await ask(sql)])
        answered["paste"] = marked(discord)
        if kill % 20 == 0 or kill == kills - 1:
            assert await faults(ask) == []
            for name, sql in STILL_TRUE.items():
                assert answered[name] <= {player for (player,) in await ask(sql)}, name
    async with new_bot(WORDLE_DATABASE=location), asyncio.timeout(600):
        await paste(discord, last := next(new_players))
        await until(lambda: last in marked(discord), seconds=600)
        unsettled = f"""SELECT 1 FROM outbox WHERE kind IN ('season', 'podium', 'finale', 'mark')
            AND (due_at < {time.time() + 100} OR claimed_by IS NOT NULL)"""
        while await ask(unsettled):  # noqa: ASYNC110
            await asyncio.sleep(0.2)

    crowd.check(await ask(STORED))
    assert not crowd.other_replies
    assert await faults(ask) == []
    if not is_postgres(location):
        assert await ask("PRAGMA integrity_check") == [("ok",)]
        assert await ask("PRAGMA foreign_key_check") == []
    assert not answered["delete"] & {player for (player,) in await ask("SELECT id FROM players")}
    assert len(marked(discord)) == len(discord.other_histories[PASTES])
    titles = Counter(post.text[:6] for post in discord.posts.values())
    ((over,),) = await ask("SELECT COUNT(*) FROM events WHERE phase = 'over'")
    assert (titles["Season"], titles["Result"]) == (kills, over)
    print(
        f"{kills} kills; {over} events; answered: {len(crowd.answered):,} guesses,",
        {k: len(v) for k, v in answered.items()},
    )
    print("Kills that found something under way:", dict(caught))


async def test_a_killed_migration_is_finished_at_the_next_start(new_bot, location, request):
    moments, reached, on_sqlite = random.Random(7), Counter(), not is_postgres(location)
    for kill, version in zip(range(IN_MIGRATIONS), itertools.cycle((3, 7))):
        old = (
            f"{location}.{kill}"
            if on_sqlite
            else request.getfixturevalue("postgres").new_database()
        )
        before, ask = await load(old, version, {}), partial(query_either, old)
        bot = new_bot(WORDLE_DATABASE=old)
        await bot.launch()
        await bot.says("Upgrading the database" if on_sqlite else "Applying migration")
        await asyncio.sleep(moments.uniform(0, 0.04 if on_sqlite else 0.2))
        await bot.kill()
        reached.update((await ask("SELECT MAX(version) FROM wordle_migrations"))[0])
        db = await connect(old)
        after = await contents(db.read, sqlite=on_sqlite)
        await db.close()
        assert_whole(before, after)
        assert after["results"]
        assert await faults(ask, UNTRUE) == []
    print(f"{IN_MIGRATIONS} kills, at these versions: {dict(reached)}")
