"""What every service works with: the database, the word lists, and the daily answers."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from engine.calendar import draw_answer
from storage.database import Conflict, Database
from storage.queries import meta
from wordlists.library import Library


@dataclass
class Installation:
    """One bot's data. `timezone` is for players and servers that set none."""

    db: Database
    library: Library
    timezone: str
    secret: bytes = field(repr=False)
    _answers: dict[int, str] = field(default_factory=dict, repr=False)

    @classmethod
    async def load(cls, db: Database, library: Library, timezone: str) -> Self:
        """Read the installation's secret, which is made at its first start."""
        secret = await meta.settle(db, "secret", secrets.token_hex(32))
        return cls(db, library, timezone, bytes.fromhex(secret))

    async def daily_answer(self, puzzle: int) -> str:
        """A puzzle's answer, which is drawn and pinned when it is first asked for."""
        while puzzle not in self._answers:
            if pinned := await meta.answer(self.db, puzzle):
                self._answers[puzzle] = pinned
            else:
                await self._pin(puzzle)
        return self._answers[puzzle]

    async def _pin(self, puzzle: int) -> None:
        cycle, used = await meta.current_cycle(self.db)
        answers = set(self.library.for_new_game().answers)
        if answers <= used:
            cycle, used = cycle + 1, set()
        word = draw_answer(self.secret, puzzle, answers - used)
        with suppress(Conflict):
            await self.db.write(meta.pin(puzzle, word, cycle))
