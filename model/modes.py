"""The kinds of game, and what each allows."""

from enum import StrEnum
from typing import NamedTuple

from engine.text import later


class Mode(StrEnum):
    """The kind of a game. An archive game is a past daily."""

    DAILY = "daily"
    ARCHIVE = "archive"
    PRACTICE = "practice"
    COOP = "coop"
    RACE = "race"
    CHALLENGE = "challenge"
    EVENT = "event"

    @property
    def rules(self) -> "Rules":
        return _RULES[self]


class Rules(NamedTuple):
    """What sets a mode apart."""

    title: str
    ranked: bool = False
    hints: bool = False
    hard: bool = True
    """Whether a player's hard-mode setting applies."""
    shared_board: bool = False
    shared_word: bool = False
    """Whether others play the word at the same time, so that it is secret until all are done."""
    watched: bool = False
    """Whether its card shows every guess, not only the results."""


_RULES = {
    Mode.DAILY: Rules(later("Wordle {puzzle}"), ranked=True),
    Mode.ARCHIVE: Rules(later("Wordle {puzzle} · unranked")),
    Mode.PRACTICE: Rules(later("Practice"), hints=True),
    Mode.COOP: Rules(later("Co-op"), hints=True, hard=False, shared_board=True, watched=True),
    Mode.RACE: Rules(later("Race"), hard=False, shared_word=True, watched=True),
    Mode.CHALLENGE: Rules(later("Challenge")),
    Mode.EVENT: Rules(later("Event"), hard=False, shared_word=True),
}
