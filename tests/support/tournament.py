"""A crowd that plays a live event against real processes, one of which is killed partway."""

import asyncio
import random
import re
import time
from collections import defaultdict
from contextlib import suppress
from itertools import pairwise

from storage.database import Statement
from tests.support.payloads import ADMIN
from tests.support.process import until

ROUNDS = 5
PACK = ["mew", "abra", "eevees", "pikachu", "bulbasaur", "charmander", "squirtle"]
"""None has five letters, so a word for the daily is never asked about."""

_MISSES = {
    4: "tree book fish lamp gold rain",
    6: "planet silver orange bridge castle garden",
    7: "kitchen morning picture blanket holiday captain",
    8: "elephant mountain notebook sandwich umbrella hospital",
}
_LINE = re.compile(r"(?:\*\*(\d+)\\\.\*\*|([🥇🥈🥉])) p(\d+) · \*\*(\d+) point")


class Tournament:
    """`answered` has each (round, player, word) that came back on a board."""

    def __init__(self, discord, db, players, seconds):
        self.discord, self.db, self.seconds = discord, db, seconds
        self.players = range(10**9, 10**9 + players)
        self.answered, self.is_down, self.round = set(), False, 0

    async def begin(self):
        discord = self.discord
        options = {"name": "Cup", "rounds": ROUNDS, "every": "1", "may": ADMIN}
        draft = await discord.slash(1, "wordle-event", **options)
        form = await discord.click(1, draft, "Paste words", may=ADMIN)
        await discord.submit(1, draft, form, "\n".join(PACK), field="words", may=ADMIN)
        await self.db.write(Statement("UPDATE events SET every = ?", (self.seconds,)))
        await discord.click(1, draft, "Start", may=ADMIN)
        await until(lambda: discord.posts)
        (self.card,) = discord.posts.values()
        self._play = {"custom_id": self.card.button("Play"), "component_type": 2}

    async def play(self, doomed, down_for):
        """Play every round. The process of the event's server dies early in the third."""
        for number in range(1, ROUNDS + 1):
            word, self.round = await self._opening(number), number
            playing = [self._round(number, word, player) for player in self.players]
            await asyncio.gather(*playing, *([self._kill(doomed, down_for)] if number == 3 else []))
        await until(lambda: len(self.discord.posts) > 1 and "is over" in self.card, seconds=180)

    async def check(self):
        """Compare what the bot shows with what its guesses add up to. Return the card's gaps."""
        read, discord = self.db.read, self.discord
        rounds = await read("SELECT number, word, opened_at, closes_at FROM rounds ORDER BY number")
        assert [number for number, *_ in rounds] == list(range(1, ROUNDS + 1))
        assert len({word for _, word, *_ in rounds}) == ROUNDS
        assert all(one[3] <= following[2] for one, following in pairwise(rounds))
        stored = await read(
            """SELECT r.number, g.player_id, w.word, w.turn, w.played_at FROM guesses w
            JOIN games g ON g.id = w.game_id JOIN rounds r ON r.id = g.round_id"""
        )
        assert len(self.answered) > ROUNDS * len(self.players)
        assert self.answered <= {tuple(row[:3]) for row in stored}
        totals = defaultdict(lambda: [0, 0.0])
        for number, player, word, turn, at in stored:
            _, answer, opened_at, closes_at = rounds[number - 1]
            assert at < closes_at
            if word == answer:
                totals[player][0] -= 7 - turn
                totals[player][1] += at - opened_at
        ranked = sorted(totals, key=totals.get)
        expected = [(place, each, -totals[each][0]) for place, each in enumerate(ranked, start=1)]
        assert len(expected) > 0.95 * len(self.players)
        assert [line for line in await self._standings() if line[2]] == expected
        _card, finale = discord.posts.values()
        assert _lines(finale.text) == expected[:3]
        assert _lines(self.card.text) == expected[:10]
        edits = [at for at, _, path in discord.unasked if path.endswith(f"/{self.card.id}")]
        assert len(edits) == self.card.edits, "only its job edits the card"
        return [later - earlier for earlier, later in pairwise(edits)]

    async def _standings(self):
        page, lines = await self.discord.slash(2, "event"), []
        for reader in self.players:  # Any one of them would meet the flood limit.
            lines += _lines(page.text)
            if page.data["components"][-1]["components"][-1]["disabled"]:
                break
            await self.discord.click(reader, page, "Next")
        return lines

    async def _opening(self, number):
        async with asyncio.timeout(self.seconds + 120):
            sql = "SELECT word FROM rounds WHERE number = ?"
            while not (rows := await self.db.read(sql, number)):  # noqa: ASYNC110
                await asyncio.sleep(0.2)
        return rows[0][0]

    async def _kill(self, doomed, down_for):
        await asyncio.sleep(self.seconds / 6)
        self.is_down = True
        await doomed.kill()
        await asyncio.sleep(down_for)
        await doomed.start()
        await doomed.says("Ready, in")
        self.is_down = False

    async def _round(self, number, answer, player):
        """Some join late or sit a round out. All arrive in its first sixth."""
        rng = random.Random(f"{number} {player}")
        if rng.random() < 0.1:
            return
        misses = _MISSES.get(len(answer), " ".join(c * len(answer) for c in "qwrtyp")).split()
        words = [*misses[: rng.choice([0, 1, 2, 2, 3, 3, 3, 4, 5, 6])], answer][:6]
        await asyncio.sleep(rng.uniform(0, self.seconds / 6))
        board = await self._ask(lambda: self.discord.send(3, player, self._play, self.card))
        for word in words:
            if f"Round {number} of" not in board or "Guess " not in board:
                return
            await asyncio.sleep(rng.uniform(0.05, 0.15) * self.seconds)
            board = await self._ask(
                lambda w=word: self.discord.start_slash(player, "guess", word=w)
            )
            if f"Round {number} of" in board and "⚠️" not in board:
                self.answered.add((number, player, word))

    async def _ask(self, send):
        """One who gets no answer tries again."""
        while True:
            while self.is_down:  # noqa: ASYNC110
                await asyncio.sleep(random.uniform(0.5, 2))
            began = time.monotonic()
            with suppress(ConnectionError, KeyError):
                sent = await send()
                while not (sent.answer.done() or self.is_down):
                    assert time.monotonic() - began < 30, "every interaction gets an answer"
                    await asyncio.wait([sent.answer], timeout=1)
                if sent.answer.done():
                    return sent.answer.result()


def _lines(text):
    return [
        (int(place) if place else "🥇🥈🥉".index(medal) + 1, int(player), int(points))
        for place, medal, player, points in _LINE.findall(text)
    ]
