"""A co-op game, race or challenge, and where its card is."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from model.modes import Mode

TOKEN_LIFE = 14 * 60.0
"""How long an interaction's token is trusted to edit its message: a minute less than it lasts."""


@dataclass(frozen=True)
class Posting:
    """Where a public message is. `reachable` is whether the bot can use that channel unasked."""

    channel_id: int
    reachable: bool
    message_id: int | None = None
    token: str | None = field(default=None, repr=False)
    token_at: float | None = None

    def live_token(self, now: float) -> str | None:
        """The token that can still edit the message, if there is one."""
        return self.token if self.token_at and abs(now - self.token_at) < TOKEN_LIFE else None

    def is_editable(self, now: float) -> bool:
        """Whether there is a message, and a way to edit it."""
        return bool(self.message_id and (self.reachable or self.live_token(now)))

    def replaces(self, message_id: int) -> bool:
        """Whether this message is newer than another. Discord's ids grow with time."""
        return message_id < (self.message_id or 0)


class Stage(StrEnum):
    """How far a match has got. In the lobby, a race awaits players and a challenge its author."""

    LOBBY = "lobby"
    RUNNING = "running"
    OVER = "over"
    CANCELLED = "cancelled"


@dataclass(frozen=True)
class Match:
    """A game with others. Its card is out of date while `shown` is not `version`."""

    id: int
    mode: Mode
    stage: Stage
    card: Posting
    host_id: int | None
    server_id: int
    language: str
    answer: str = field(repr=False)
    started_at: float
    deadline: float | None
    clue: str | None = None
    rematch: int | None = None
    version: int = 0
    shown: int = 0

    @property
    def is_live(self) -> bool:
        return self.stage in (Stage.LOBBY, Stage.RUNNING)


class Racer(NamedTuple):
    """A player in a race, and their place once it is over, unless no one solved it."""

    player_id: int
    place: int | None
