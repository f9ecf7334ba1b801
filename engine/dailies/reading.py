"""Finding the shares in a message, as people really paste them."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from datetime import UTC, date
from itertools import islice, zip_longest
from typing import NamedTuple

from engine.calendar import closed_everywhere, day_of, live_puzzles, puzzle_at, puzzle_on
from engine.dailies.bodies import RUN, Body, Heading
from engine.dailies.games import GAMES, OFFICIAL, Game
from engine.dailies.values import Fault, Share

MAX_HEADINGS = 25
"""How many are judged in one message."""

_CODES = {
    "black_large_square": "⬛", "white_large_square": "⬜", "yellow_square": "🟨",
    "green_square": "🟩", "blue_square": "🟦", "orange_square": "🟧", "red_square": "🟥",
    "purple_square": "🟪", "brown_square": "🟫", "blue_circle": "🔵", "yellow_circle": "🟡",
    "bulb": "💡", "star": "⭐", "skull": "💀", "flag_it": "🇮🇹", "fire": "🔥", "movie_camera": "🎥",
    "keycap_ten": "🔟", "clock11": "🕚", "clock12": "🕛", "clock1": "🕐",
    "one": "1\u20e3", "two": "2\u20e3", "three": "3\u20e3", "four": "4\u20e3", "five": "5\u20e3",
    "six": "6\u20e3", "seven": "7\u20e3", "eight": "8\u20e3", "nine": "9\u20e3",
}  # fmt: skip
_EMOJI = re.compile(r"<a?:\w{1,32}:\d{1,20}>|:(?!\d\d:\d)(\w{1,32}):")
_INVISIBLE = re.compile("[\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")
_JOINED = re.compile(r"Wordle(?<=[^\W_]Wordle)")
_TALK = re.compile(r"[^\W_]|[?\"'‘’“”„«»~]")
_LINK = re.compile(r"https?://\S{1,300}|\b[a-z.-]{3,24}\.[a-z]{2,4}\b(?:/\S{0,200})?")
_QUOTE = re.compile(r"^[ #*|-]{0,6}(?:>>> (?s:.*)|>.*)", re.MULTILINE)
_OTHER_MODE = re.compile(
    r"(?:^\W{0,4}(?:archive|practice|unlimited)|archive\W[^\n]{0,28}?\d{4})\W{0,8}\Z", re.MULTILINE
)
_NEAR = 120
"""How much of a heading's line, on either side, is looked at for talk."""


class _Found(NamedTuple):
    start: int
    game: Game
    heading: Heading


def plain(text: str) -> str:
    """A message with emoji for their codes, and without what cannot be seen."""
    text = _EMOJI.sub(lambda code: _CODES.get(code[1], "·"), _INVISIBLE.sub("", text))
    return _JOINED.sub(" Wordle", text)


def shares(text: str, at: float, *, trusted: bool = False) -> list[Share]:
    """Each share in some plain text that was written at a moment, whether or not it counts.

    The official Activity is `trusted` to mean what it says.
    """
    text = text.lower()
    found = [*islice(_headings(text, trusted), MAX_HEADINGS + 1)]
    edges = [edge for quote in _QUOTE.finditer(text) for edge in quote.span()] if found else []
    read, previous = [], None
    for each, following in islice(zip_longest(found, found[1:]), MAX_HEADINGS):
        start, game, heading = each
        quoted = bisect_right(edges, start) % 2 == 1
        rest = text[heading.end() : following.start if following else None]
        if heading.re is game.other_modes:
            fault = Fault.QUOTED if quoted else Fault.OTHER_MODE
            read.append(Share(game.key, 0, 0, False, False, None, fault))
        elif body := game.body(heading, rest if quoted else _QUOTE.sub("", rest), game.measure):
            current = _current(game, at)
            puzzle = min(_puzzles(game, heading), key=lambda n: n not in current, default=0)
            faults = {
                Fault.QUOTED: quoted,
                Fault.OTHER_MODE: _OTHER_MODE.search(text, max(start - 48, 0), start),
                Fault.IN_PASSING: not trusted and _is_in_passing(each, body, previous, following),
                Fault.NOT_CURRENT: puzzle not in current,
                Fault.WRONG_SQUARES: not body.agrees,
            }
            if not (faults[Fault.IN_PASSING] and faults[Fault.NOT_CURRENT]):  # That is only talk.
                read.append(_share(each, body, puzzle, next(filter(faults.get, faults), None)))
        previous = each
    return read


def counting(found: Iterable[Share]) -> list[Share]:
    """The share that counts for each puzzle: the first that is whole, or else the first."""
    best: dict[tuple[str, int], Share] = {}
    for share in found:
        if not share.fault and share.whole > best.setdefault(share[:2], share).whole:
            best[share[:2]] = share
    return list(best.values())


def _headings(text: str, trusted: bool) -> Iterator[_Found]:
    """In order. Of two that overlap, the first is meant."""
    found = [
        _Found(heading.start(), game, heading)
        for game in GAMES.values()
        for pattern in filter(None, (game.other_modes, *game.headings))
        for heading in islice(pattern.finditer(text), MAX_HEADINGS + 1)
        # Our own shares, and other Wordles', number their puzzles with a sign.
        if trusted or not heading.groupdict().get("sign")
    ]
    end = 0
    for each in sorted(found, key=lambda each: each.start):
        if each.start >= end:
            end = each.heading.end()
            yield each


def _share(found: _Found, body: Body, puzzle: int, fault: Fault | None) -> Share:
    squares = "".join(f"{row} " for row in body.rows) or None
    hard, whole = found.game is OFFICIAL and _is_starred(found.heading), bool(squares or body.whole)
    return Share(found.game.key, puzzle, body.score, hard, whole, squares, fault)


def _is_starred(heading: Heading) -> bool:
    """Whether it ends with hard mode's star. Those that come in pairs are markup."""
    before = heading.string[max(heading.start() - 3, 0) : heading.start()]
    stars = len(before) - len(before.rstrip("*")) + heading[0].count("*")
    return heading[0].endswith("*") and stars % 2 == 1


def _current(game: Game, at: float) -> Collection[int]:
    """The official game turns at its player's midnight, and others at all sorts of hours.

    Yesterday's is too late once its month has closed.
    """
    if game is OFFICIAL:
        return live_puzzles(at)
    today = puzzle_at(at, UTC)
    closed = day_of(today).day == 1 and at >= closed_everywhere(today - 1)
    return range(today if closed else today - 1, today + 2)


def _puzzles(game: Game, heading: Heading) -> Iterator[int]:
    """The days that a heading can mean. A date is written in its player's own order."""
    if game.day_0:
        yield int(re.sub(r"\D", "", heading["puzzle"])) - game.offset
        return
    first, second, third = map(int, re.findall(r"\d+", heading["date"]))
    year = third if third > 99 else third + 2000
    for order in ((year, first, second), (year, second, first), (first, second, third)):
        with suppress(ValueError):
            yield puzzle_on(date(*order))


def _is_in_passing(
    found: _Found, body: Body, previous: _Found | None, following: _Found | None
) -> bool:
    """Whether a heading has talk on its line and no squares, or is inside a sentence with a row."""
    if body.whole or len(body.rows) > 1:
        return False
    start, game, heading = found
    text, low, high = heading.string, max(start - _NEAR, 0), heading.end() + _NEAR
    if previous and previous.game is not game:
        low = max(low, previous.heading.end())
    if following and following.game is not game:
        high = min(high, following.start)
    before = text[low:start].rpartition("\n")[2]
    after, *squares = RUN.split(text[heading.end() : high].partition("\n")[0], maxsplit=1)
    if not body.rows:
        return _has_talk(f"{before} {heading.groupdict().get('aside', '')} {after}")
    return bool(squares) and _has_talk(before) and _has_talk(after)


def _has_talk(text: str) -> bool:
    return bool(_TALK.search(_LINK.sub("", text) if "." in text else text))
