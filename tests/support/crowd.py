"""Players who keep guessing while something is done to the bot."""

import asyncio
import itertools
from collections import Counter
from contextlib import asynccontextmanager

from tests.support.process import until
from tests.support.world import MISSES

_players = itertools.count(10_000)


class Crowd:
    """`answered` holds each (player, word) that came back on a board."""

    def __init__(self):
        self.answered = []
        self.other_replies = Counter()

    async def play(self, discord, **where):
        while True:
            player = next(_players)
            for word in MISSES:
                sent = await discord.start_slash(player, "guess", word=word, **where)
                sent.answer.add_done_callback(
                    lambda _, args=(player, word, sent): self._note(*args)
                )
                await asyncio.shield(sent.answer)

    def _note(self, player, word, sent):
        board = sent.answer.result()
        if word.upper() in board:
            self.answered.append((player, word))
        else:
            self.other_replies[board.text] += 1

    async def gets_answers(self, more):
        wanted = len(self.answered) + more
        await until(lambda: len(self.answered) >= wanted)

    def check(self, stored):
        """Given the stored (player, word) pairs: none answered is missing, and none is doubled."""
        stored = [tuple(row) for row in stored]
        assert self.answered
        assert len(set(stored)) == len(stored)
        assert set(self.answered) <= set(stored)


STORED = """SELECT g.player_id, w.word FROM guesses w JOIN games g ON g.id = w.game_id
    WHERE g.player_id IS NOT NULL"""


@asynccontextmanager
async def crowd_playing(discord, crowd=None, size=20, **where):
    crowd = crowd or Crowd()
    tasks = [asyncio.create_task(crowd.play(discord, **where)) for _ in range(size)]
    try:
        yield crowd
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
