import asyncio
import os
import random

from tests.support.crowd import STORED, Crowd, crowd_playing
from tests.support.tables import query

KILLS = int(os.environ.get("WORDLE_KILLS", "4"))


async def test_no_answered_guess_is_lost_to_sigkill(discord, new_bot, database):
    crowd, moments = Crowd(), random.Random(7)
    for _ in range(KILLS):
        async with new_bot() as bot, crowd_playing(discord, crowd, size=50):
            await crowd.gets_answers(1)
            await asyncio.sleep(moments.uniform(0, 0.5))
            await bot.kill()
    async with new_bot():
        crowd.check(query(database, STORED))
        assert query(database, "PRAGMA integrity_check") == [("ok",)]
        assert query(database, "PRAGMA foreign_key_check") == []
    assert not crowd.other_replies
    print(f"{KILLS} kills, {len(crowd.answered):,} answered guesses")
