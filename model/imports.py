"""The reading of a channel for the results that were pasted in it."""

from typing import NamedTuple


class Import(NamedTuple):
    """How far a channel has been read. `cursor` is the last message seen, and `news_at` its time.

    `streak` and `streak_puzzle` are those of the last recap, which help to date the next.
    """

    server_id: int
    channel_id: int
    following: bool = True
    caught_up: bool = False
    noticed: bool = False
    problem: str | None = None
    cursor: int = 0
    news_at: float = 0.0
    messages: int = 0
    refused: int = 0
    unplaced: int = 0
    streak: int | None = None
    streak_puzzle: int | None = None
    token: str | None = None
    token_at: float | None = None
    locale: str = ""
    version: int = 0
