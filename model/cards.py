"""Where a public message is, and what it shows."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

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

    def lost(self) -> Self:
        """The same once its message has been deleted."""
        return replace(self, message_id=None, token=None)

    def replaces(self, message_id: int) -> bool:
        """Whether this message is newer than another. Discord's ids grow with time."""
        return message_id < (self.message_id or 0)


class Shown(NamedTuple):
    """A card as it was last drawn. Its digest is empty while what it shows is unknown.

    It has been `moved` if an admin put it outside the channel where such cards go.
    """

    posting: Posting
    digest: str
    drawn: int
    moved: bool = False
