"""The reading of a channel for the results that were pasted in it."""

from typing import NamedTuple


class Import(NamedTuple):
    """How far a channel or a forum has been read. `news_at` is the latest message's time.

    It is `outdated` if version 0.2 read it, which left no claim for its `unplaced` results.
    """

    server_id: int
    channel_id: int
    forum: bool = False
    following: bool = True
    caught_up: bool = False
    noticed: bool = False
    outdated: bool = False
    problem: str | None = None
    news_at: float = 0.0
    messages: int = 0
    refused: int = 0
    unplaced: int = 0
    token: str | None = None
    token_at: float | None = None
    locale: str = ""
    version: int = 0


class Bookmark(NamedTuple):
    """The last message that was read in a channel or a post."""

    channel_id: int
    message_id: int
