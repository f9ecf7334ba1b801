"""The official game's results, and the reading of a channel for them."""

from typing import NamedTuple


class Official(NamedTuple):
    """One result, under the official puzzle's number."""

    player_id: int
    name: str
    puzzle: int
    score: int
    hard: bool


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
