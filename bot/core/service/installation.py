"""What every service works with: the database, the word lists, and the daily answers."""

import asyncio
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import filterfalse, islice
from typing import Self
from zoneinfo import ZoneInfo

from bot.core.service.series import key_in
from engine.calendar import draw_place
from engine.variants import WORDS, require_answers
from model.games import split_key
from model.servers import Problem, Server
from storage.database import Conflict, Database, StorageError
from storage.queries import dms, meta, servers
from wordlists.languages import ENGLISH
from wordlists.shelf import Shelf


@dataclass
class Installation:
    """One bot's data. `timezone` is for players and servers that set none."""

    db: Database
    shelf: Shelf
    timezone: str
    secret: bytes = field(repr=False)
    exporting: asyncio.Lock = field(default_factory=asyncio.Lock)
    _answers: dict[tuple[str, int], str] = field(default_factory=dict, repr=False)

    @classmethod
    async def load(cls, db: Database, shelf: Shelf, timezone: str) -> Self:
        """Read the installation's secret, which is made at its first start."""
        secret = await meta.settle(db, "secret", secrets.token_hex(32))
        return cls(db, shelf, timezone, bytes.fromhex(secret))

    def language_of(self, server: Server) -> str:
        """A server's language, or else the configured one."""
        return server.language or self.shelf.home.language.code

    def main_series(self, server: Server) -> str:
        """The key of what a server's live card, recap and champions follow."""
        return key_in(server.game, self.language_of(server))

    def zone_of(self, server: Server) -> ZoneInfo:
        """A server's time zone, or else the configured one."""
        return ZoneInfo(server.timezone or self.timezone)

    async def server(self, server_id: int) -> Server:
        """A server's settings."""
        return await servers.get(self.db, server_id)

    async def halt(self, server: Server, setting: str, problem: Problem) -> None:
        """Stop what a setting such as `recap_channel` turned on, until an admin sets it again."""
        await self.db.write(servers.halt(server, setting, problem))

    async def language_in(self, server_id: int) -> str:
        """The language of public messages in a server."""
        return self.language_of(await self.server(server_id))

    async def voice_of(self, player_id: int) -> str:
        """The language in which to answer a player's message, which does not say."""
        with suppress(StorageError):  # That has to be told in some language too.
            if voice := await dms.voice(self.db, player_id):
                return voice
        return self.shelf.home.language.code

    async def daily_answer(self, series: str, puzzle: int) -> str:
        """A puzzle's answer, which is drawn and pinned when it is first asked for."""
        while (series, puzzle) not in self._answers:
            if pinned := await meta.answer(self.db, series, puzzle):
                self._answers[series, puzzle] = pinned
            else:
                await self._pin(series, puzzle)
        return self._answers[series, puzzle]

    async def _pin(self, series: str, puzzle: int) -> None:
        language, variant = split_key(series)
        answers, count = (
            self.shelf[language].for_new_game().answers,
            WORDS[variant] if variant else 1,
        )
        require_answers(len(answers), count)
        cycle, used = await meta.current_cycle(self.db, series)
        if (left := sum(word not in used for word in answers)) < count:
            cycle, used, left = cycle + 1, set(), len(answers)
        # One answer must say nothing of another, in this puzzle or in another series.
        secret, words = self.secret if series == ENGLISH else self.secret + series.encode(), []
        for taken in range(count):
            place = draw_place(secret + b"+" * taken, puzzle, left - taken)
            words.append(next(islice(filterfalse(used.__contains__, answers), place, None)))
            used.add(words[-1])
        with suppress(Conflict):
            await self.db.write(meta.pin(series, puzzle, " ".join(words), cycle))
