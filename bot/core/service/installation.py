"""What every service works with: the database, the word lists, and the daily answers."""

import asyncio
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import filterfalse, islice
from typing import Self
from zoneinfo import ZoneInfo

from engine.calendar import draw_place
from model.servers import Problem, Server
from storage.database import Conflict, Database
from storage.queries import meta, servers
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
        return server.game or self.language_of(server)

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

    async def daily_answer(self, language: str, puzzle: int) -> str:
        """A puzzle's answer, which is drawn and pinned when it is first asked for."""
        while (language, puzzle) not in self._answers:
            if pinned := await meta.answer(self.db, language, puzzle):
                self._answers[language, puzzle] = pinned
            else:
                await self._pin(language, puzzle)
        return self._answers[language, puzzle]

    async def _pin(self, language: str, puzzle: int) -> None:
        cycle, used = await meta.current_cycle(self.db, language)
        answers = self.shelf[language].for_new_game().answers
        if not (left := sum(word not in used for word in answers)):
            cycle, used, left = cycle + 1, set(), len(answers)
        # One language's answer must say nothing of another's.
        secret = self.secret if language == ENGLISH else self.secret + language.encode()
        unused = filterfalse(used.__contains__, answers)
        word = next(islice(unused, draw_place(secret, puzzle, left), None))
        with suppress(Conflict):
            await self.db.write(meta.pin(language, puzzle, word, cycle))
