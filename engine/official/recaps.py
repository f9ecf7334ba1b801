"""The Activity's daily recap: the group's streak, then lines such as `👑 3/6: <@1> @Plain Name`."""

import re
from collections.abc import Container, Iterator
from datetime import UTC

from engine.calendar import HOUR, puzzle_at
from engine.official.values import (
    LOSS,
    OFFSET,
    Anchor,
    Line,
    Post,
    Reading,
    Recap,
    Result,
    score_of,
)

NEAR_MIDNIGHT = 2 * HOUR

_LINE = re.compile(
    r"^(?::crown:)?[^\w\n]{0,6}(?P<score>[1-6X])/6(?P<hard>\\?\*)?: (?P<players><?@.*)", re.M
)
_STREAK = re.compile(r"(\d[\d,]{0,5})[ -]day")
_SUN = "🌞"
_NOBODY = re.compile(r"\b(?:nobody|no[ -]one)\b", re.IGNORECASE)
_FIRST_PLAYER = re.compile(r"<@|(?<=\s)@")
_PLAYING = re.compile(r"(?:\*\*(.{1,64})\*\*|(.{1,64})) (?:is|was) playing\b")
_MENTION = re.compile(r"(?<![^\s,>])<@!?([0-9]{1,19})>(?![^\s,.!<])")
_NEXT_NAME = re.compile(r" @(?=\S)")
_ESCAPE = re.compile(r"\\([\W_])")
_MOST_PIECES = 11  # Of a name with " @" in it, at Discord's 32 characters.


def resembles(text: str) -> bool:
    """Whether some text has a recap's score lines."""
    return ("/6:" in text or "*:" in text) and bool(_LINE.search(text))


def parse(text: str, names: Container[str]) -> Recap | None:
    """The recap in some text of the Activity's, if it is one."""
    scored = list(_LINE.finditer(text))
    if not scored:
        return _day_of_losses(text, names)
    lead = text[: scored[0].start()]
    count = None if _NOBODY.search(lead) else _STREAK.search(lead)
    lines = tuple(
        Line(player, score_of(line["score"]), bool(line["hard"]))
        for line in scored
        for player in _players(line["players"], names)
    )
    return Recap(int(count[1].replace(",", "")) if count else 0, lines) if lines else None


def playing(text: str) -> str | None:
    """The name in a post that says that one player is or was playing."""
    found = _PLAYING.match(text)
    return _ESCAPE.sub(r"\1", found[1] or found[2]).strip() if found else None


def read(post: Post, neighbour: Anchor | None, names: Container[str]) -> Reading | None:
    """The results of a recap dated by UTC, or None if the message is not one."""
    if not (recap := parse(post.text, names)):
        return None
    puzzle = by_utc(post.at, recap.streak, neighbour)
    unsure = _settle(post.at, recap.streak, neighbour) is None
    results = tuple(Result(player, puzzle, score, hard) for player, score, hard in recap.lines)
    # Even an assumed day is an anchor, so that the recaps after it neither collide nor skip a day.
    return Reading(results, None, Anchor(recap.streak, puzzle), unsure)


def by_utc(at: float, streak: int, neighbour: Anchor | None) -> int:
    """The puzzle that `read` gives a recap."""
    settled = _settle(at, streak, neighbour)
    return _day_before(at) if settled is None else settled


def _day_of_losses(text: str, names: Container[str]) -> Recap | None:
    """When nobody won there is a sentence, the players and a sun, with no scores."""
    text = text.replace(":sun_with_face:", _SUN)
    first = None if _PLAYING.fullmatch(text) else _FIRST_PLAYER.search(text)
    if not first or not (_NOBODY.search(text, 0, first.start()) or text.rstrip().endswith(_SUN)):
        return None
    listed = text[first.start() :].rsplit(_SUN, 1)[0].splitlines()
    lines = tuple(Line(each, LOSS, False) for part in listed for each in _players(part, names))
    return Recap(0, lines) if lines else None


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
        name = " @".join(pieces[start:end]).strip()
        yield name if name in names else name.removesuffix(",") or name
        start = end
