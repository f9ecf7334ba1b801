"""The Activity's daily recap: the group's streak, then lines such as `👑 3/6: <@1> @Plain Name`."""

import re
from collections.abc import Container, Iterator
from datetime import UTC

from engine.calendar import HOUR, puzzle_at
from engine.official.values import OFFSET, Anchor, Post, Reading, Result, score_of

NEAR_MIDNIGHT = 2 * HOUR

_LINE = re.compile(
    r"^(?::crown:)?[^\w\n]{0,6}(?P<score>[1-6X])/6(?P<hard>\\?\*)?: (?P<players><?@.*)", re.M
)
_STREAK = re.compile(r"(\d[\d,]{0,5})[ -]day")
_MENTION = re.compile(r"(?<!\S)<@!?([0-9]{1,19})>(?!\S)")
_NEXT_NAME = re.compile(r" @(?=\S)")
_ESCAPE = re.compile(r"\\([\W_])")
_MOST_PIECES = 11  # Of a name with " @" in it, at Discord's 32 characters.


def resembles(text: str) -> bool:
    """Whether some text has a recap's score lines."""
    return ("/6:" in text or "*:" in text) and bool(_LINE.search(text))


def read(post: Post, neighbour: Anchor | None, names: Container[str]) -> Reading | None:
    """The results of a recap, or None if the message is not one."""
    lines = list(_LINE.finditer(post.text))
    if not lines:
        return None
    count = _STREAK.search(post.text, 0, lines[0].start())
    streak = int(count[1].replace(",", "")) if count else 0
    settled = _settle(post.at, streak, neighbour)
    puzzle = _day_before(post.at) if settled is None else settled
    results = tuple(
        Result(player, puzzle, score_of(line["score"]), bool(line["hard"]))
        for line in lines
        for player in _players(line["players"], names)
    )
    # Even an assumed day is an anchor, so that the recaps after it neither collide nor skip a day.
    return Reading(results, None, Anchor(streak, puzzle), settled is None) if results else None


def _settle(at: float, streak: int, neighbour: Anchor | None) -> int | None:
    """A recap's puzzle, if its hour or a neighbour tells."""
    possible = {_day_before(at - NEAR_MIDNIGHT), _day_before(at + NEAR_MIDNIGHT)}
    if len(possible) == 1:
        return possible.pop()
    if neighbour is None:
        return None
    if not streak and neighbour.puzzle + 1 in possible:
        return neighbour.puzzle + 1  # Nobody won, which ended the neighbour's streak.
    # Across a broken streak the count is out by two days or more, and so is not possible.
    counted = neighbour.puzzle + streak - neighbour.streak
    return counted if counted in possible else None


def _day_before(at: float) -> int:
    return puzzle_at(at, UTC) - 1 + OFFSET


def _players(text: str, names: Container[str]) -> Iterator[int | str]:
    for index, part in enumerate(_MENTION.split(text)):
        if index % 2 == 0:
            yield from _plain_names(part.strip(), names)
        elif int(part) < 2**63:
            yield int(part)


def _plain_names(text: str, names: Container[str]) -> Iterator[str]:
    """Each " @" begins a name, except within the name of a member."""
    pieces = [_ESCAPE.sub(r"\1", piece) for piece in _NEXT_NAME.split(f" {text}")[1:]]
    start = 0
    while start < len(pieces):
        ends = range(min(start + _MOST_PIECES, len(pieces)), start + 1, -1)
        end = next((end for end in ends if " @".join(pieces[start:end]) in names), start + 1)
        yield " @".join(pieces[start:end]).strip()
        start = end
