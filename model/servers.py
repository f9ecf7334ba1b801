"""A server's settings, and why something that it asked for has stopped."""

from enum import StrEnum
from typing import NamedTuple

NO_SERVER = 0


class Problem(StrEnum):
    """What keeps the bot from doing as a server asked, until an admin puts it right."""

    CHANNEL_DELETED = "channel deleted"
    CANNOT_POST = "cannot post"
    HAS_NO_THREADS = "has no threads"
    NOT_IN_SERVER = "not in server"
    REFUSED = "refused"
    ROLE_DELETED = "role deleted"
    ROLE_TOO_HIGH = "role too high"
    ROLE_HAS_POWERS = "role has powers"
    CANNOT_MANAGE_ROLES = "cannot manage roles"
    NEEDS_TWO_FACTOR = "needs two factor"
    CANNOT_READ = "cannot read"
    NO_MESSAGE_CONTENT = "no message content"

    @property
    def is_final(self) -> bool:
        """Whether only a new setting can help, so that there is no use in trying again."""
        return self in (Problem.CHANNEL_DELETED, Problem.ROLE_DELETED)


UNUSABLE_ROLE = (Problem.ROLE_DELETED, Problem.ROLE_HAS_POWERS)


class Server(NamedTuple):
    """A server's settings. A `_problem` holds a final Problem, and stops its feature.

    `made_role` is the role that the bot has made for champions, whether or not it is in use.
    `game` is the main game, unless that is the bot's own daily.
    """

    id: int
    timezone: str | None = None
    language: str | None = None
    recap_channel: int | None = None
    recap_minute: int = 9 * 60
    recap_problem: str | None = None
    live_channel: int | None = None
    live_problem: str | None = None
    champion_role: int | None = None
    champion_problem: str | None = None
    made_role: int | None = None
    game: str | None = None
    play_channel: int | None = None
    play_problem: str | None = None
    discussion: bool = False

    @property
    def recaps_to(self) -> int | None:
        """The channel for recaps and seasons, while it works."""
        return None if self.recap_problem else self.recap_channel

    @property
    def cards_to(self) -> int | None:
        """The channel for today's card, while it works."""
        return None if self.live_problem else self.live_channel

    @property
    def plays_in(self) -> int | None:
        """The only channel where the bot posts for members, while there is one."""
        return None if self.play_problem else self.play_channel

    @property
    def threads_in(self) -> int | None:
        """The channel for spoiler threads, unless that is to be wherever Discuss is pressed."""
        return self.plays_in or self.cards_to or self.recaps_to


class Day(NamedTuple):
    """A server's share of a puzzle."""

    server_id: int
    series: str
    puzzle: int
