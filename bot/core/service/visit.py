"""One interaction's unit of work: read once, collect the changes, and commit them together."""

import secrets
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar
from zoneinfo import ZoneInfo

from bot.core.service import saving, tombstones
from bot.core.service.installation import Installation
from bot.core.service.series import Series, key_in, series_of
from engine.calendar import HOUR, puzzle_at
from engine.variants import kind_of
from model.games import Game, split_key
from model.modes import Mode
from model.players import Member, Player
from model.rankings import ACTIVE
from model.servers import NO_SERVER
from storage.database import Conflict, Statement, StorageError, Unavailable
from storage.queries import attendance, games, players, servers
from storage.queries.players import Arrival

P = ParamSpec("P")
T = TypeVar("T")

MAX_ATTEMPTS = 40
"""A conflict means that someone else made progress, so only a crowd needs more than one or two."""


@dataclass(slots=True)
class Caller:
    """Who is asking, where, and when. `saved` is set once anything of theirs is committed.

    `reachable` is whether the bot can use their channel unasked. A typed word has its message's
    id for `interaction_id`, and no `locale`.
    """

    installation: Installation
    id: int
    name: str
    server_id: int
    channel_id: int
    interaction_id: int
    at: float
    reachable: bool = True
    moderator: bool = False
    locale: str | None = None
    saved: bool = False


class AlreadyHandled(Exception):
    """Discord delivered an interaction twice, and the first delivery took effect."""


class Visit:
    """A player as they were read, and the changes that are waiting to be committed."""

    def __init__(self, caller: Caller, arrival: Arrival) -> None:
        self.caller = caller
        self.now = caller.at
        self.installation = caller.installation
        self.db = caller.installation.db
        self.shelf = caller.installation.shelf
        self.player = arrival.player or Player(caller.id)
        self.current = arrival.current
        self.server = arrival.server
        self.is_newcomer = not arrival.player
        self.writes: list[Statement] = []
        self.challenged_at, self.round_at = arrival.challenged_at, arrival.round_at
        self._stored, self._member = arrival.player, arrival.member
        self._server_seen_at = arrival.server_seen_at
        self._claimed = False

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.player.timezone or self.server.timezone or self.installation.timezone)

    @property
    def today(self) -> int:
        return puzzle_at(self.now, self.zone)

    @property
    def in_server(self) -> bool:
        return self.server.id != NO_SERVER

    def language(self, asked: str | None = None) -> str:
        """The language of something new and private."""
        return self.shared_language(asked or self.player.language)

    def shared_language(self, asked: str | None = None) -> str:
        """The language of something new that others will see."""
        return self.shelf[asked or self.installation.language_of(self.server)].language.code

    def series(self, asked: str = "", language: str | None = None) -> Series:
        """A key's series or, in `language` or the server's, a game's: by default the main one."""
        return series_of(key_in(asked or self.server.game, language or self.shared_language()))

    def enrol(self) -> None:
        """Note that the player plays, and their locale. Their first game fixes their time zone."""
        if not self.player.timezone:
            self.player = self.player._replace(timezone=self.zone.key)
        if self.caller.locale not in (None, self.player.locale):
            self.player = self.player._replace(locale=self.caller.locale)

    def claim_player(self) -> None:
        """Make this visit conflict with any other that changes the same player."""
        self._claimed = True

    def random_answer(self, language: str, length: int | None) -> str:
        """A word for a new game, or a refusal if the lists lack the length."""
        return secrets.choice(self.shelf[language].for_new_game(length).answers)

    def new_game(self, mode: Mode, series: str, answer: str, **terms: Any) -> Game:
        """Begin a game. `terms` are any other fields of it."""
        language, variant = split_key(series)
        game = Game(
            id=self.caller.interaction_id,
            player_id=None if mode.rules.shared_board else self.player.id,
            mode=mode,
            language=language,
            board=kind_of(variant)(answer, self.player.hard and mode.rules.hard and not variant),
            started_at=self.now,
            played_at=self.now,
            variant=variant,
        )._replace(**terms)
        self.writes += saving.statements(None, game, self.now)
        return game

    def save(self, old: Game, new: Game) -> Game:
        """Store a change to a game, and return it as it will then be read."""
        self.writes += saving.statements(old, new, self.now)
        return new._replace(version=old.version + 1)

    async def commit(self) -> None:
        """Make the changes durable. Someone who has never played or set anything leaves no row."""
        changed = []
        if self._claimed or self.player != (self._stored or Player(self.player.id)):
            changed.append(players.save(self._stored, self.player))
            version = self._stored.version + 1 if self._stored else 0
            self._stored = self.player = self.player._replace(version=version)
        seen, writes = await self._sightings(), self.writes
        self.writes, self._claimed = [], False
        if changed or writes:
            await self.db.write(*changed, *seen, *writes)
            self.caller.saved = True
        elif seen:
            with suppress(StorageError):  # Looking still works while nothing can be written.
                await self.db.write(*seen)

    async def _sightings(self) -> list[Statement]:
        """Note that the player and their server are active, at most once an hour."""
        old, used_at, seen = self._member, self._server_seen_at, []
        server_id, player_id, now = self.server.id, self.player.id, self.now
        if self.in_server and (self._stored if used_at is None else abs(now - used_at) >= HOUR):
            seen.append(servers.see(server_id, now))
            self._server_seen_at = now
        renamed = not old or old.name != self.caller.name
        if not self._stored or (old and not renamed and abs(now - old.seen_at) < HOUR):
            return seen
        self._member = Member(self.caller.name, now)
        seen.append(players.save_member(server_id, player_id, self._member))
        if not self.in_server:
            return [*seen, players.stay_ranked(player_id, now)]
        if not old:
            tombstone = tombstones.hidden(self.installation.secret, player_id, server_id)
            seen.append(servers.hide_again(player_id, tombstone))
        joining = None if old and now - old.seen_at <= ACTIVE else server_id
        if joining and not self.is_newcomer:
            seen.append(attendance.clear(server_id, player_id))
        seen.append(attendance.see(server_id, player_id, now))
        if not self.is_newcomer and (renamed or joining):
            seen += await saving.reappear(self.db, player_id, self.today, now, joining)
        return seen


def visiting(
    action: Callable[Concatenate[Visit, P], Awaitable[T]],
) -> Callable[Concatenate[Caller, P], Coroutine[Any, Any, T]]:
    """Run an action on a fresh Visit and commit it. The loser of a race is run again."""

    @wraps(action)
    async def run(caller: Caller, /, *args: P.args, **kwargs: P.kwargs) -> T:
        db = caller.installation.db
        for _attempt in range(MAX_ATTEMPTS):
            arrival = await players.arrive(db, caller.id, caller.server_id, caller.channel_id)
            visit = Visit(caller, arrival)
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
