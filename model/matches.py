"""A co-op game, race or challenge."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from model.modes import Mode


class Stage(StrEnum):
    """How far a match has got. In the lobby, a race awaits players and a challenge its author."""

    LOBBY = "lobby"
    RUNNING = "running"
    OVER = "over"
    CANCELLED = "cancelled"


@dataclass(frozen=True)
class Match:
    """A game with others, in one channel."""

    id: int
    mode: Mode
    stage: Stage
    channel_id: int
    host_id: int | None
    server_id: int
    language: str
    answer: str = field(repr=False)
    started_at: float
    deadline: float | None
    clue: str | None = None
    rematch: int | None = None
    version: int = 0

    @property
    def is_live(self) -> bool:
        return self.stage in (Stage.LOBBY, Stage.RUNNING)


class Racer(NamedTuple):
    """A player in a race, and their place once it is over, unless no one solved it."""

    player_id: int
    place: int | None
