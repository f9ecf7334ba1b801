"""The ways in which a share tells its score, after its heading.

Each takes the heading, the text up to the next one, and the game's measure. It gives None for talk
that has no result.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from engine.board import MAX_GUESSES
from engine.measures import Measure

Heading = re.Match[str]

SQUARES = "⬛⬜🟨🟩🟦🟧🟥🟪🟫"
GREY, YELLOW, GREEN, BLUE, PURPLE, RED = "012345"
"""The digits that squares are stored as. The first three are those of the bot's own marks."""

RUN = re.compile(f"[{SQUARES}]{{4,}}")

_COLOURS = {
    "🟨": YELLOW, "🟡": YELLOW, "⭐": YELLOW, "🟩": GREEN, "🟦": BLUE, "🔵": BLUE,
    "🟪": PURPLE, "🟥": RED,
}  # fmt: skip
_WITH_CONTRAST = _COLOURS | {"🟧": GREEN, "🟦": YELLOW}
_ANOTHER_GAME = re.compile(r"#[^\W\d]{0,12}\d\d|\d\W{1,3}[\dx]/\d|le \d{2,5}\W{0,3}$")


class Body(NamedTuple):
    """A score, the rows that show it, and whether they agree. It is `whole` even without any."""

    score: int
    rows: Sequence[str] = ()
    agrees: bool = True
    whole: bool = False


Reader = Callable[[Heading, str, Measure], Body | None]


def _painted(rows: Iterable[Iterable[str]], colours: Mapping[str, str] = _COLOURS) -> list[str]:
    return ["".join(colours.get(square, GREY) for square in row) for row in rows]


def _chopped(squares: str, width: int) -> list[str]:
    return [squares[at : at + width] for at in range(0, len(squares), width)]


def _stated(heading: Heading, measure: Measure) -> int:
    """The score that a heading has before its slash."""
    mark = heading["score"]
    return int(measure.natural(int(mark))) if mark.isdecimal() else measure.loss or 0


def _borne_out(rows: Sequence[str], solved: Sequence[str], score: int) -> bool:
    solved_in = next((n for n, row in enumerate(rows, 1) if row in solved), MAX_GUESSES + 1)
    even = all(len(row) == len(solved[0]) for row in rows)
    return not rows or (even and solved_in == score and len(rows) == min(score, MAX_GUESSES))


def grid(width: int) -> Reader:
    """A row for each guess, the last one green, or orange in high contrast."""
    solved = "🟩" * width, "🟧" * width

    def read(heading: Heading, text: str, measure: Measure) -> Body:
        score, rows = _stated(heading, measure), _rows(text, solved)
        proven = bool(heading.groupdict().get("proof"))
        return Body(score, _painted(rows, _WITH_CONTRAST), _borne_out(rows, solved, score), proven)

    return read


def _rows(text: str, solved: Sequence[str]) -> list[str]:
    """The rows that follow a heading, past any talk, up to their end or another game."""
    rows, talked, width = list[str](), False, len(solved[0])
    for index, line in enumerate(text.splitlines() if _has_any(text) else ()):
        runs = RUN.findall("".join(line.split()))
        if index and not runs:
            if _is_finished(rows, solved) or _ANOTHER_GAME.search(line):
                break
            talked = talked or any(map(str.isalnum, line))
        elif talked and not rows and len(runs[0]) % width:
            break  # The rows of a game of another width.
        rows += [row for run in runs for row in _chopped(run, width)]
        if len(rows) > MAX_GUESSES:
            break
    return rows[: MAX_GUESSES + 1]


def _has_any(text: str) -> bool:
    return any(square in text for square in SQUARES)


def _is_finished(rows: Sequence[str], solved: Sequence[str]) -> bool:
    return bool(rows) and (rows[-1] in solved or len(rows) >= MAX_GUESSES)


_RED_ROW = re.compile("[🟥🟡🟦]{5,15}")


def red_grid(heading: Heading, text: str, measure: Measure) -> Body:
    """Likewise, but red is right, and the width is the day's word's."""
    score, rows = _stated(heading, measure), _RED_ROW.findall(text)[: MAX_GUESSES + 1]
    solved = ["🟥" * len(rows[0])] if rows else [""]
    rows = rows[: rows.index(solved[0]) + 1] if solved[0] in rows else rows
    return Body(score, _painted(rows), _borne_out(rows, solved, score))


_STRIP = re.compile(rf"(?:[{SQUARES}][ \xa0]{{0,2}}){{6}}")


def strip(heading: Heading, text: str, measure: Measure) -> Body | None:
    """One square for each turn, and the green one is the score."""
    stated = _stated(heading, measure) if "score" in heading.re.groupindex else None
    if not (found := _STRIP.search(text)):
        return Body(stated) if stated else None
    row = "".join(found[0].split())
    score = row.find("🟩") + 1 or MAX_GUESSES + 1
    finished = "🟩" in row or row == "🟥" * MAX_GUESSES
    return Body(stated or score, _painted([row]), stated == score if stated else finished)


_WAFFLE = re.compile(r"(?:[🟩🟨🟧🟦⬛⬜⭐]{5}[\s|]{0,6}){5}")


def waffle(heading: Heading, text: str, measure: Measure) -> Body:
    """A grid that only shows the end."""
    found = _WAFFLE.search(text)
    rows = _chopped(re.sub(r"[\s|]", "", found[0]), 5) if found else []
    return Body(_stated(heading, measure), _painted(rows, _COLOURS | {"🟧": GREEN}))


_TRY = re.compile("(?:[🟨🟩🟦🟪] ?){4}")
_GROUPS = 4


def groups(_heading: Heading, text: str, _measure: Measure) -> Body | None:
    """A row for each try at a group of four. A mixed one is a mistake, and the fourth loses."""
    rows, found, mistakes = list[str](), list[str](), 0
    for tried in _TRY.finditer(text):
        rows.append(row := tried[0].replace(" ", ""))
        if len(set(row)) > 1:
            mistakes += 1
        else:
            found.append(row)
        if _GROUPS in (len(found), mistakes):
            return Body(mistakes, _painted(rows), len(set(found)) == len(found))
    return Body(mistakes, _painted(rows), agrees=False) if rows else None


_EMOJI = "[\U0001f1e6-\U0001f1ff]{2}|[\u2300-\u2bff\U0001f000-\U0001faff][\U0001f3fb-\U0001f3ff]?"
_ICON = re.compile(_EMOJI)
_ICONS = re.compile(r"(?:[\u2300-\u2bff\U0001f000-\U0001faff][\s|>]{0,6}){5,60}")
_THEME = re.compile(r"""[\s>]{0,6}["“„«][^\n]{1,80}?["”“»][\s>]{0,6}""")
_WORD, _SPANGRAM, _HINT = "🔵🟡💡"
_LEAST_WORDS = 3


def finds(_heading: Heading, text: str, _measure: Measure) -> Body | None:
    """An emoji for each word, for the one spangram, and for each hint.

    Special days swap them, so they go by their parts: words are commonest, and a hint comes just
    before one.
    """
    if not (chunks := _chunks(text)):
        return None
    counts = Counter(icon for chunk in chunks for icon in chunk)
    word = max(counts, key=lambda icon: (icon == _WORD, icon != _HINT, counts[icon]))
    first = next(at for at, chunk in enumerate(chunks) if {word, _SPANGRAM, _HINT} & {*chunk})
    icons = [icon for chunk in chunks[first:] for icon in chunk]
    last = max(at for at, icon in enumerate(icons) if icon == word)
    once = [icon for icon in icons[: last + 3] if counts[icon] == 1 and icon != _HINT]
    if counts[word] < _LEAST_WORDS or not (counts[_SPANGRAM] or once):
        return Body(0, [GREY], agrees=False) if word == _WORD else None
    spangram = _SPANGRAM if _SPANGRAM in icons else once[-1]
    icons = icons[: max(last, icons.index(spangram)) + 1]
    colours = {word: BLUE, spangram: YELLOW}
    (squares,) = _painted([icons], colours)
    hints = icons.count(_HINT) or len(re.findall(f"{GREY}+", squares))
    return Body(hints, _chopped(squares, 4)[:7])


def _chunks(text: str) -> list[list[str]]:
    """The emoji of each row. Swapped ones must follow the theme, and end with a short row."""
    theme = _THEME.match(text)
    swapped = _ICONS.match(text, theme.end()) if theme else None
    run = next((run for run in _ICONS.findall(text) if _WORD in run), swapped[0] if swapped else "")
    chunks = [icons for chunk in run.split() if (icons := _ICON.findall(chunk))]
    short = next((at for at, chunk in enumerate(chunks) if at and len(chunk) < 4), len(chunks))
    return chunks if _SPANGRAM in run else chunks[: short + 1]


_TURN = re.compile("[1-9]\u20e3|[🔟🕚🕛🕐🟥]")
_LATE = {"🔟": 10, "🕚": 11, "🕛": 12, "🕐": 13}


def keycaps(words: int) -> Reader:
    """The turn on which each word was found, or a red square."""
    turns = re.compile(rf"(?:(?:{_TURN.pattern})[\s|]{{0,6}}){{2,{words}}}")

    def read(_heading: Heading, text: str, measure: Measure) -> Body | None:
        if not (found := turns.search(text)):
            return None
        caps, loss = _TURN.findall(found[0]), measure.loss or 0
        rows = _chopped("".join(RED if cap == "🟥" else GREEN for cap in caps), 2)
        if "🟥" in caps:
            return Body(loss, rows, len(caps) == words)
        score = sum(_LATE.get(cap) or int(cap[0]) for cap in caps)
        return Body(score, rows, len(caps) == words and score < loss)

    return read


def time(heading: Heading, _text: str, _measure: Measure) -> Body | None:
    """The heading has it all: a time as 1:07 or in seconds."""
    seconds = 0
    for part in re.split("[:.]", heading["time"]):
        seconds = 60 * seconds + int(part)
    return Body(seconds, whole=True) if seconds else None


_RACED = re.compile(r"\A\s?[👑🌗🏁]|lnkd\.in")


def race(heading: Heading, text: str, measure: Measure) -> Body | None:
    """The same, but short enough to be typed. A share has an emoji or a link, or begins a line."""
    before = heading.string[max(heading.start() - 8, 0) : heading.start()].rpartition("\n")[2]
    as_shared = heading["bar"] and not any(map(str.isalnum, before))
    body = time(heading, text, measure)
    return body and body._replace(whole=bool(as_shared or _RACED.search(text, 0, 400)))
