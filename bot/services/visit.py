"""One interaction's unit of work: read once, collect the changes, and commit them together."""

import secrets
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar
from zoneinfo import ZoneInfo

from bot.services.installation import Installation
from engine.board import Board
from engine.calendar import HOUR, puzzle_at
from storage.database import Conflict, Statement, StorageError, Unavailable
from storage.queries import games, matches, players
from storage.queries.games import Game, Mode
from storage.queries.players import Arrival, Member, Player
from wordlists.library import LANGUAGE

P = ParamSpec("P")
T = TypeVar("T")

MAX_ATTEMPTS = 40
"""A conflict means that someone else made progress, so only a crowd needs more than one or two."""


@dataclass(slots=True)
class Caller:
    """Who is asking, where, and when. `saved` is set once anything of theirs is committed."""

    installation: Installation
    id: int
    name: str
    server_id: int
    channel_id: int
    interaction_id: int
    at: float
    installed: bool = True
    moderator: bool = False
    saved: bool = False

    async def write(self, *statements: Statement) -> None:
        """Commit a change that the caller asked for."""
        await self.installation.db.write(*statements)
        self.saved = True


class AlreadyHandled(Exception):
    """Discord delivered an interaction twice, and the first delivery took effect."""


class Visit:
    """A player as they were read, and the changes that are waiting to be committed."""

    def __init__(self, caller: Caller, arrival: Arrival) -> None:
        self.caller = caller
        self.now = caller.at
        self.db = caller.installation.db
        self.library = caller.installation.library
        self.player = arrival.player or Player(caller.id)
        self.current = arrival.current
        self.writes: list[Statement] = []
        self._default_zone = arrival.server_timezone or caller.installation.timezone
        self._stored = arrival.player
        self._member = arrival.member
        self._playing = False
        self._guard = False

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.player.timezone or self._default_zone)

    @property
    def today(self) -> int:
        return puzzle_at(self.now, self.zone)

    def enrol(self) -> None:
        """Note that the player plays here. Their first game fixes their time zone."""
        self._playing = True
        if not self.player.timezone:
            self.player = self.player._replace(timezone=self._default_zone)

    def guard(self) -> None:
        """Make this visit conflict with any other that changes the same player."""
        self._guard = True

    def random_answer(self, length: int | None) -> str:
        """A word for a new game, or a refusal if the lists lack the length."""
        return secrets.choice(self.library.for_new_game(length).answers)

    def new_game(
        self,
        mode: Mode,
        answer: str,
        *,
        puzzle: int | None = None,
        match_id: int | None = None,
        deadline: float | None = None,
    ) -> Game:
        """Begin a game. The player's hard-mode default is left out where others share the word."""
        shared = mode in (Mode.COOP, Mode.RACE)
        game = Game(
            id=self.caller.interaction_id,
            player_id=None if mode is Mode.COOP else self.player.id,
            mode=mode,
            word_list=LANGUAGE,
            board=Board(answer, self.player.hard and not shared),
            started_at=self.now,
            played_at=self.now,
            puzzle=puzzle,
            match_id=match_id,
            deadline=deadline,
        )
        self.writes += games.save(None, game)
        return game

    def save(self, old: Game, new: Game) -> Game:
        """Store a change to a game, and return it as it will then be read."""
        self.writes += games.save(old, new)
        if new.match_id and (new.mode is not Mode.CHALLENGE or not new.board.is_open):
            ended = new.mode is Mode.COOP and not new.board.is_open
            self.writes.append(matches.touch(new.match_id, ended=ended))
        return new._replace(version=old.version + 1)

    async def commit(self) -> None:
        """Make the changes durable. Someone who has never played or set anything leaves no row."""
        changes = []
        if self._guard or self.player != (self._stored or Player(self.player.id)):
            changes.append(players.save(self._stored, self.player))
            version = self._stored.version + 1 if self._stored else 0
            self._stored = self.player = self.player._replace(version=version)
        changes += self.writes
        self.writes, self._guard = [], False
        seen = []
        if self._stored and (member := self._sighting()):
            seen.append(players.save_member(self.caller.server_id, self.player.id, member))
            self._member = member
        if changes:
            await self.caller.write(*changes, *seen)
        elif seen:
            with suppress(StorageError):  # Looking still works while nothing can be written.
                await self.db.write(*seen)

    def _sighting(self) -> Member | None:
        old = self._member
        played = self._playing or bool(old and old.played)
        same = old and (old.name, old.played) == (self.caller.name, played)
        if old and same and self.now - old.seen_at < HOUR:
            return None
        return Member(self.caller.name, self.now, played)


def visiting(
    action: Callable[Concatenate[Visit, P], Awaitable[T]],
) -> Callable[Concatenate[Caller, P], Coroutine[Any, Any, T]]:
    """Run an action on a fresh Visit and commit it. The loser of a race is run again."""

    @wraps(action)
    async def run(caller: Caller, /, *args: P.args, **kwargs: P.kwargs) -> T:
        db = caller.installation.db
        for _ in range(MAX_ATTEMPTS):
            visit = Visit(caller, await players.arrive(db, caller.id, caller.server_id))
            try:
                result = await action(visit, *args, **kwargs)
                await visit.commit()
            except Conflict:
                if await games.handled(db, caller.interaction_id):
                    raise AlreadyHandled from None
            else:
                return result
        raise Unavailable(f"{action.__name__} lost {MAX_ATTEMPTS} races in a row")

    return run
