"""A share: `Wordle 1,234 4/6*`, and its squares."""

import re
from itertools import zip_longest

from engine.calendar import live_puzzles
from engine.official.values import (
    ACTIVITY_ID,
    LOSS,
    OFFSET,
    Fault,
    Findings,
    Post,
    Reading,
    Result,
    Share,
    score_of,
)

# Every repeat is bounded, which keeps a search linear.
_HEADING = re.compile(
    r"""
    \*{0,3} (?<![^\W_]) wordle \*{0,3} \s{0,4}
    (?P<sign> \# | no\.\s? )?
    (?P<puzzle> \d{1,2} [\s,.'’٬،]? \d{3} | \d{1,3} )
    (?P<aside> [^\d/]{1,32}? ) (?<![^\W_])
    (?P<score> [\dx] ) /6 (?!\d|/) (?: \\?\* ){0,4}
    """,
    re.IGNORECASE | re.VERBOSE,
)
_ANOTHER_GAME = re.compile(r"#[^\W\d]{0,12}\d\d|\d\W{1,3}[\dx]/\d|le \d{2,5}\W{0,3}$", re.I)
_PREFIX = re.compile(r"[^\W_][-‐‑]")
_TALK = re.compile(r"[^\W_]|[?\"'‘’“”„«»~]")
_QUOTE = re.compile(r"^[ #*|-]{0,6}(?:>>> (?s:.*)|>.*)", re.MULTILINE)
_EMOJI = re.compile(r"<a?:\w{1,32}:\d{1,20}>|:\w{1,32}:")
_OURS = re.compile(r"\bWordle (?:[A-Z]{2} )?#\d{1,5} (?:\w{1,12} )?[1-6X]/6")
_INVISIBLE = re.compile("[\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")
_SQUARES = {
    "black_large": "⬛", "white_large": "⬜", "yellow": "🟨", "green": "🟩", "blue": "🟦",
    "orange": "🟧", "red": "🟥", "purple": "🟪", "brown": "🟫",
}  # fmt: skip
_SHORTCODE = re.compile(f":({'|'.join(_SQUARES)})_square:")
_RUN = re.compile(f"[{''.join(_SQUARES.values())}]{{4,}}")
_WIDTH = 5
_ROWS = 6
_SOLVED = ("🟩" * _WIDTH, "🟧" * _WIDTH)


def examine(post: Post, player: int) -> Findings:
    """Every heading in a message, and whether it counts."""
    text = _SHORTCODE.sub(lambda code: _SQUARES[code[1]], _INVISIBLE.sub("", post.text))
    text = _EMOJI.sub("·", text)
    # Our own shares and other games number their puzzles with a sign.
    headings = [
        h for h in _HEADING.finditer(text) if not h["sign"] or post.author_id == ACTIVITY_ID
    ]
    quoted = {at for quote in _QUOTE.finditer(text) for at in range(*quote.span())}
    shares = tuple(
        _share(post, heading, following.start() if following else len(text), quoted)
        for heading, following in zip_longest(headings, headings[1:])
        if 1 <= score_of(heading["score"]) <= _ROWS or not heading["score"].isdigit()
    )
    if not shares:
        return Findings(fault=Fault.OUR_SHARE if _OURS.search(text) else Fault.NO_RESULT)
    return Findings(
        player, shares, fault=shares[-1].fault if all(s.fault for s in shares) else None
    )


def read(post: Post, player: int) -> Reading:
    """The shares in a message, one for each puzzle."""
    return as_reading(examine(post, player))


def counting(found: Findings) -> list[Share]:
    """The share that counts for each puzzle: the first with squares, or else the first."""
    best: dict[int, Share] = {}
    for share in found.shares:
        if not share.fault and share.has_squares > best.setdefault(share.puzzle, share).has_squares:
            best[share.puzzle] = share
    return list(best.values())


def as_reading(found: Findings) -> Reading:
    """The same, as results."""
    player = found.player_id or 0
    results = (Result(player, each.puzzle, each.score, each.hard) for each in counting(found))
    return Reading(tuple(results), found.fault)


def _share(post: Post, heading: re.Match[str], end: int, quoted: set[int]) -> Share:
    text, start = heading.string, heading.start()
    puzzle, score = int(re.sub(r"\D", "", heading["puzzle"])), score_of(heading["score"])
    hard = heading[0].endswith("*") and heading[0].count("*") % 2 == 1  # Pairs are markup.
    rows, fault = _grid(_QUOTE.sub("", text[heading.end() : end])), None
    if start in quoted:
        fault = Fault.QUOTED
    elif _PREFIX.fullmatch(text[max(start - 2, 0) : start]):
        fault = Fault.NO_RESULT
    elif post.author_id != ACTIVITY_ID and _is_in_passing(heading, rows):
        fault = Fault.IN_PASSING
    elif puzzle - OFFSET not in live_puzzles(post.written_at):
        fault = Fault.NOT_CURRENT
    elif rows and not _agrees(rows, score):
        fault = Fault.WRONG_SQUARES
    return Share(puzzle, score, hard, bool(rows), fault)


def _is_in_passing(heading: re.Match[str], rows: list[str]) -> bool:
    """Whether a heading has talk on its line and no squares, or is inside a sentence with a row."""
    before = heading.string[: heading.start()].rpartition("\n")[2]
    after, *squares = _RUN.split(heading.string[heading.end() :].partition("\n")[0], maxsplit=1)
    if not rows:
        return bool(_TALK.search(before + heading["aside"] + after))
    return bool(squares and len(rows) == 1 and _TALK.search(before) and _TALK.search(after))


def _grid(text: str) -> list[str]:
    """The rows that follow a heading, past any talk, up to their end or another game."""
    rows: list[str] = []
    talked = False
    for index, line in enumerate(text.splitlines()):
        runs = _RUN.findall("".join(line.split()))
        if index and not runs:
            finished = rows and (rows[-1] in _SOLVED or len(rows) >= _ROWS)
            if finished or _ANOTHER_GAME.search(line):
                break
            talked = talked or any(map(str.isalnum, line))
        elif talked and not rows and len(runs[0]) % _WIDTH:
            break  # The rows of a game of another width.
        rows += [run[at : at + _WIDTH] for run in runs for at in range(0, len(run), _WIDTH)]
    return rows


def _agrees(rows: list[str], score: int) -> bool:
    solved_in = next((n for n, row in enumerate(rows, 1) if row in _SOLVED), LOSS)
    whole = all(len(row) == _WIDTH for row in rows)
    return whole and solved_in == score and len(rows) == min(score, _ROWS)
