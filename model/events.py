"""An event: a short series of rounds that a server makes."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from engine.calendar import DAY
from model.jobs import Job, Kind
from model.rankings import Ranking

LENGTHS = range(3, 11)
"""Of a round's word."""

MAX_ROUNDS = 31


class Phase(StrEnum):
    """How far an event has got. Only its host knows of a draft."""

    DRAFT = "draft"
    RUNNING = "running"
    OVER = "over"


class Event(NamedTuple):
    """`every` is a round's seconds. `host` is a keyed hash, kept until the event is over.

    `words` is how many its pack has. `changed_at` is when it was drafted, when its latest round
    opened, or when it ended.
    """

    id: int
    server_id: int
    channel_id: int
    name: str
    language: str
    rounds: int
    every: int
    host: str | None
    changed_at: float
    phase: Phase = Phase.DRAFT
    words: int | None = None
    version: int = 0

    def job(self, kind: Kind) -> Job:
        """One of its jobs. They are its server's, and so go with that server's data."""
        return Job(kind, self.server_id, str(self.id))

    @property
    def is_timed(self) -> bool:
        """Whether it is played in one sitting, so that ties go to the faster."""
        return self.every < DAY

    @property
    def has_pack(self) -> bool:
        return self.words is not None

    @property
    def playable_rounds(self) -> int:
        """Its rounds, or as many as its pack has words for."""
        return self.rounds if self.words is None else min(self.rounds, self.words)


@dataclass(frozen=True)
class Word:
    """A word as it is played, as it was written, and its clue."""

    letters: str = field(repr=False)
    spelling: str = field(repr=False)
    clue: str | None = None


class Round(NamedTuple):
    """A round that has opened. `attended` is for how long it could be played, as of `seen_at`."""

    id: int
    event: Event
    number: int
    word: Word
    opened_at: float
    closes_at: float
    seen_at: float
    attended: float = 0.0
    is_open: bool = True

    @property
    def is_last(self) -> bool:
        return self.number == self.event.rounds

    @property
    def event_ends_at(self) -> float:
        """When the last round closes, if none is put off."""
        return self.closes_at + (self.event.rounds - self.number) * self.event.every


class Title(NamedTuple):
    """An event that is over, and the first few of those who won it."""

    event: Event
    winners: Ranking
