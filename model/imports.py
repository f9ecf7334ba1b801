"""The reading of a channel for the results that were pasted in it."""

from enum import IntEnum
from typing import NamedTuple, Self

from model.jobs import Job, Kind
from model.servers import Problem


class Import(NamedTuple):
    """How far a channel or a forum has been read. `news_at` is the latest message's time.

    The bot knew so many `games` when the reading began, and `noticed` when it posted its notice.
    It is `outdated` if version 0.2 read it, which left no claim for its `unplaced` results.
    """

    server_id: int
    channel_id: int
    forum: bool = False
    following: bool = True
    caught_up: bool = False
    outdated: bool = False
    cannot_mark: bool = False
    noticed: int = 0
    problem: str | None = None
    began_at: float = 0.0
    games: int = 0
    news_at: float = 0.0
    messages: int = 0
    refused: int = 0
    unplaced: int = 0
    token: str | None = None
    token_at: float | None = None
    locale: str = ""
    version: int = 0

    @property
    def job(self) -> Job:
        return Job(Kind.IMPORT, self.server_id, str(self.channel_id))

    @property
    def is_under_way(self) -> bool:
        """Whether it has not been stopped, and its channel is still there."""
        return self.following and self.problem != Problem.CHANNEL_DELETED

    @property
    def lane(self) -> int:
        """Reading holds up no post, and a server's histories take turns."""
        return -(self.channel_id if self.caught_up else self.server_id)


class Bookmark(NamedTuple):
    """The last message that was read in a channel or a post."""

    place_id: int
    message_id: int


class Verdict(IntEnum):
    """What a reaction tells a player of their paste."""

    COUNTED = 1
    REFUSED = 2
    NO_LONGER_REFUSED = 3


class Mark(NamedTuple):
    """A verdict on a message in a followed channel, or in a post of a followed forum."""

    server_id: int
    channel_id: int
    place_id: int
    message_id: int
    verdict: Verdict

    @property
    def job(self) -> Job:
        return Job(Kind.MARK, self.server_id, "/".join(map(str, self[1:4])), int(self.verdict))

    @classmethod
    def of(cls, job: Job) -> Self:
        channel_id, place_id, message_id = map(int, job.series.split("/"))
        return cls(job.subject, channel_id, place_id, message_id, Verdict(job.puzzle))
