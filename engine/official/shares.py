"""A share: `Wordle 1,234 4/6*`, and its squares."""

import re
from itertools import zip_longest

from engine.calendar import live_puzzles
from engine.official.values import ACTIVITY_ID, LOSS, OFFSET, Fault, Post, Reading, Result, score_of

# Every repeat is bounded, which keeps a search linear.
_HEADING = re.compile(
    r"""
    \*{0,3} (?<![^\W_]) wordle \*{0,3} \s{0,4}
    (?P<sign> \# | no\.\s? )?
    (?P<puzzle> \d{1,2} [\s,.'’٬،]? \d{3} | \d{1,3} )
    [^\w\n/]{1,8} (?: :\w{1,20}: \s )?
    (?P<score> [\dx] ) /6 (?!\d|/) (?: \\?\* ){0,4}
    """,
    re.IGNORECASE | re.VERBOSE,
)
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


def read(post: Post, player: int) -> Reading:
    """The shares in a message, the first for each puzzle."""
    text = _INVISIBLE.sub("", post.text)
    # Our own shares and other games number their puzzles with a sign.
    headings = [
        h for h in _HEADING.finditer(text) if not h["sign"] or post.author_id == ACTIVITY_ID
    ]
    fault = Fault.OUR_SHARE if _OURS.search(text) else Fault.NO_RESULT
    current = live_puzzles(post.at)
    results: dict[int, Result] = {}
    for heading, following in zip_longest(headings, headings[1:]):
        puzzle = int(re.sub(r"\D", "", heading["puzzle"]))
        score = score_of(heading["score"])
        if heading["score"].isdigit() and not 1 <= score <= _ROWS:
            continue
        rows = _grid(text[heading.end() : following.start() if following else None])
        if puzzle - OFFSET not in current:
            fault = Fault.NOT_CURRENT
        elif rows and not _agrees(rows, score):
            fault = Fault.WRONG_SQUARES
        else:
            hard = heading[0].endswith("*") and heading[0].count("*") % 2 == 1  # Pairs are markup.
            results.setdefault(puzzle, Result(player, puzzle, score, hard))
    return Reading(tuple(results.values())) if results else Reading(fault=fault)


def _grid(text: str) -> list[str]:
    """The rows that follow a heading, up to the talk or the other game that comes next."""
    rows: list[str] = []
    lines = _SHORTCODE.sub(lambda code: _SQUARES[code[1]], text).splitlines()
    for index, line in enumerate(lines):
        runs = _RUN.findall("".join(line.split()))
        rows += [run[at : at + _WIDTH] for run in runs for at in range(0, len(run), _WIDTH)]
        finished = rows and (rows[-1] in _SOLVED or len(rows) >= _ROWS)
        if index and not runs and (finished or any(map(str.isalnum, line))):
            break
    return rows


def _agrees(rows: list[str], score: int) -> bool:
    solved_in = next((n for n, row in enumerate(rows, 1) if row in _SOLVED), LOSS)
    whole = all(len(row) == _WIDTH for row in rows)
    return whole and solved_in == score and len(rows) == min(score, _ROWS)
