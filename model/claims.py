"""What messages say that players scored. A server's pasted results follow from these."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from enum import StrEnum
from typing import NamedTuple, Self

from engine.official import Findings, Post
from engine.official.dating import Clues

UNPLACED = 0
"""The player of a claim whose plain name has not been placed."""

Slot = tuple[str, int, int]
"""A series, a player and a puzzle, which have one result."""


class Basis(StrEnum):
    """What a claim rests on."""

    NAME = "name"
    HEADING = "heading"
    MENTION = "mention"
    SHARE = "share"
    STORED = "stored"
    """A result with no message on record: a struck daily, or a paste that version 0.2 counted."""
    CORRECTION = "correction"

    @property
    def trust(self) -> int:
        return {Basis.NAME: 0, Basis.HEADING: 1, Basis.CORRECTION: 3}.get(self, 2)

    @property
    def is_numbered(self) -> bool:
        """Whether its message gave the puzzle, as a recap does not."""
        return self in (Basis.HEADING, Basis.SHARE, Basis.CORRECTION)


class Claim(NamedTuple):
    """One score in one message. `name` is a recap's plain name, and otherwise empty.

    It was made `at` a moment or, if it is only stored, by that moment. A forum's posts are all of
    its `channel_id`.
    """

    series: str
    player_id: int
    puzzle: int
    message_id: int
    name: str
    score: int
    channel_id: int
    at: float
    basis: Basis
    hard: bool = False
    struck: bool = False
    squares: str | None = None

    @property
    def slot(self) -> Slot:
        return self.series, self.player_id, self.puzzle

    @property
    def made(self) -> float:
        """One that is only stored counts as older than any message."""
        return 0 if self.basis is Basis.STORED else self.at

    @property
    def is_from_recap(self) -> bool:
        return self.basis in (Basis.NAME, Basis.MENTION)


class Extent(NamedTuple):
    """Some players' slots in some series, on a range of puzzles."""

    series: Collection[str]
    players: Collection[int]
    puzzles: range

    @classmethod
    def of(cls, some: Collection[Claim], reach: int = 0) -> Self:
        """The least that holds some claims, and so many days on either side."""
        puzzles = [claim.puzzle for claim in some] or [0]
        return cls(
            {claim.series for claim in some},
            {claim.player_id for claim in some} - {UNPLACED},
            range(min(puzzles) - reach, max(puzzles) + 1 + reach),
        )

    @classmethod
    def only(cls, series: str, player_id: int, puzzle: int) -> Self:
        """One slot."""
        return cls([series], [player_id], range(puzzle, puzzle + 1))

    def holds(self, claim: Claim) -> bool:
        return all(part in among for part, among in zip(claim.slot, self, strict=True))


class Message(NamedTuple):
    """A message, and what it tells."""

    id: int
    post: Post
    found: Findings


class DatedRecap(NamedTuple):
    """A recap of the Activity's, the zone in which it was read, and the day that it has."""

    message_id: int
    channel_id: int
    clues: Clues
    zone: str
    puzzle: int
    assumed: bool


def standing(claims: Iterable[Claim]) -> dict[Slot, Claim]:
    """The claim that decides each slot: the first of the most trusted, or else a struck one.

    A struck claim bars any that repeats its score or was made later. So it can move to another day
    with its recap, and not take a share from there.
    """
    slots = defaultdict[Slot, list[Claim]](list)
    for claim in claims:
        slots[claim.slot].append(claim)
    return {slot: _decide(rivals) for slot, rivals in slots.items()}


def _decide(rivals: list[Claim]) -> Claim:
    struck = [claim for claim in rivals if claim.struck]
    allowed = [
        claim
        for claim in rivals
        if all(claim.score != bar.score and claim.made < bar.made for bar in struck)
    ]
    return min(allowed or struck, key=_precedence)


def _precedence(claim: Claim) -> tuple[float, ...]:
    made = 0 if claim.basis is Basis.CORRECTION else claim.made
    return -claim.basis.trust, made, -claim.score, claim.message_id
