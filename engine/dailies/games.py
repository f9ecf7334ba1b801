"""The games whose shares are read. To add one, put its row last, and its examples in the tests.

Patterns are matched in lower case. Every repeat in them is bounded, which keeps a search linear.
"""

import re
from datetime import date
from typing import NamedTuple

from engine.calendar import puzzle_on
from engine.dailies import bodies
from engine.measures import GUESSES, HINTS, MISTAKES, STARS, Measure, summed, timed


class Game(NamedTuple):
    """A daily game. `day_0` is the date of its puzzle 0, unless it goes by dates.

    A heading has a `puzzle` or a `date`, and what its body needs: a `score` or a `time`. If it has
    a `proof`, it was not typed by hand. `other_modes` finds the headings that do not count.
    """

    key: str
    name: str
    site: str
    day_0: date | None
    headings: tuple[re.Pattern[str], ...]
    body: bodies.Reader
    measure: Measure
    other_modes: re.Pattern[str] | None

    @property
    def offset(self) -> int:
        """Add it to the bot's number for a day, for the game's own."""
        return -puzzle_on(self.day_0) if self.day_0 else 0


_PARTS = {
    " ": r"[\s*_>]{0,6}",
    "#": r"(?:\\?#|№|n[^\d\s]{0,4})?\s?",
    "NUMBER": r"(?P<puzzle>\d{1,2}[\s,.'’٬،]?\d{3}|\d{1,3})(?!\u20e3|\d(?!\u20e3))",
    "SIXTHS": r"\\?\*?(?P<score>[1-6x💀-])/6(?![\d/])(?:\\?\*){0,4}",
    "TIME": r"(?P<time>\d{1,3}(?:[:.][0-5]\d){1,2})(?![\d\u20e3])",
}
_PART = re.compile("|".join(_PARTS))


def _pattern(written: str) -> re.Pattern[str]:
    """A space is any gap, # any sign for a number or none, and a word in capitals its part."""
    return re.compile(_PART.sub(lambda part: _PARTS[part[0]], written))


def _game(
    key: str,
    name: str,
    site: str,
    day_0: str | None,
    *headings: str,
    body: bodies.Reader = bodies.grid(5),  # noqa: B008
    measure: Measure = GUESSES,
    but: str | None = None,
) -> Game:
    first = date.fromisoformat(day_0) if day_0 else None
    patterns, others = tuple(map(_pattern, headings)), _pattern(but) if but else None
    return Game(key, name, f"https://{site}", first, patterns, body, measure, others)


_MODES = "(?:sequence|chill|extreme|rescue|weekly|practice|free)"
_RACE = r" #NUMBER(?P<bar>\s{0,3}[|\n])? TIME"

# fmt: off
OFFICIAL = _game(
    "official", "Wordle", "www.nytimes.com/games/wordle", "2021-06-19",
    r"wordle(?<![^\W_]wordle)(?<![^\W_][-‐‑]wordle)(?<!anti\swordle)\*{0,3}\s{0,4}"
    r"(?P<sign>\x23|no\.\s?)?NUMBER(?P<aside>[^\d/]{1,32}?)(?<![^\W_])"
    r"(?P<score>[1-6x])/6(?![\d/])(?:\\?\*){0,4}",
)
GAMES = {game.key: game for game in (
    OFFICIAL,
    _game(
        "connections", "Connections", "www.nytimes.com/games/connections", "2023-06-11",
        "connections puzzle #NUMBER",
        body=bodies.groups, measure=MISTAKES,
        but=r"connections:? (?:sports edition|3x3) (?:puzzle )?#\d",
    ),
    _game(
        "strands", "Strands", "www.nytimes.com/games/strands", "2024-03-03",
        "strands #NUMBER",
        body=bodies.finds, measure=HINTS,
    ),
    _game(
        "mini", "The Mini", "www.nytimes.com/crosswords/game/mini", None,
        r"(?:i solved the )?"
        r"(?P<date>\d{1,4}[/.-]\d\d?[/.-]\d{1,4}) new york times mini crossword in TIME",
        r"nytimes\.com/(?:badges/games/mini|shared/v\d/mini-xwd)\.html"
        r"(?=\S{0,160}?[?&;]d=(?P<date>\d{4}-\d\d-\d\d))(?=\S{0,160}?[?&;]t=(?P<time>\d{1,5})\b)",
        body=bodies.time, measure=timed(30, 45, 60, 90, 150),
        but=r"nytimes\.com/(?:badges/games|shared/v\d)/(?:midi|daily|crossword|xwd)[\w-]{0,12}\.html\?"
        r"|new york times (?:midi|daily)? crossword in \d{1,3}:\d\d",
    ),
    _game(
        "quordle", "Quordle", "www.merriam-webster.com/games/quordle", "2022-01-24",
        "daily quordle #NUMBER",
        body=bodies.keycaps(4), measure=summed(18, 20, 22, 24, 26, loss=37),
        but=rf"(?:daily {_MODES}|{_MODES} (?:challenge|[qo][a-z]{{1,2}}ordle)|ordle {_MODES})"
        r" (?:quordle|octordle)? #\d{0,5} (?:\d\u20e3|[🔟🕚🕛🕐🟥])",
    ),
    _game(
        "octordle", "Octordle", "www.britannica.com/games/octordle", "2022-01-24",
        "daily octordle #NUMBER",
        body=bodies.keycaps(8), measure=summed(52, 57, 62, 67, 72, loss=105),
    ),
    _game(
        "worldle", "Worldle", "worldle.teuteuf.fr", "2022-01-21",
        r"worldle #NUMBER (?:\([^)\n]{1,24}\))? SIXTHS(?P<proof> \(\d{1,3} %\))?",
    ),
    _game(
        "waffle", "Waffle", "wafflegame.net", "2022-01-21",
        r"waffle #NUMBER (?P<score>[0-5x])/5(?![\d/])",
        body=bodies.waffle, measure=STARS,
        but=r"(?:deluxe|archive) waffle #\d{1,5} [\dx]/5",
    ),
    _game(
        "nerdle", "Nerdle", "nerdlegame.com", "2022-01-19",
        "nerdlegame #NUMBER SIXTHS",
        body=bodies.grid(8),
        but=r"(?:mini|micro|speed|midi|maxi|instant|bi|quad)[^\S\n]?nerdlegame \d",
    ),
    _game(
        "framed", "Framed", "framed.wtf", "2022-03-11",
        "framed #NUMBER",
        body=bodies.strip,
        but=r"framed [-–:] [a-z\s]{1,32}\x23\d{1,5} 🎥",
    ),
    _game(
        "bandle", "Bandle", "bandle.app", "2022-08-17",
        "bandle #NUMBER SIXTHS",
        body=bodies.strip,
    ),
    _game(
        "queens", "Queens", "www.linkedin.com/games/queens", "2024-04-30",
        f"queens{_RACE}",
        body=bodies.race, measure=timed(30, 60, 90, 150, 240),
    ),
    _game(
        "tango", "Tango", "www.linkedin.com/games/tango", "2024-10-07",
        f"tango{_RACE}",
        body=bodies.race, measure=timed(30, 45, 60, 90, 150),
    ),
    _game(
        "zip", "Zip", "www.linkedin.com/games/zip", "2025-03-17",
        f"zip{_RACE}",
        body=bodies.race, measure=timed(10, 15, 25, 40, 60),
    ),
    _game(
        "termo", "Termo", "term.ooo", "2022-01-02",
        r"(?:joguei (?:https?://)?term|term)\.ooo\s{1,3}#NUMBER SIXTHS(?P<proof> 🔥 \d{1,5})?",
        but=r"term\.ooo/[24] #\d",
    ),
    _game(
        "wordle_es", "La palabra del día", "lapalabradeldia.com", "2022-01-06",
        r"la palabra del d.{1,2}a #NUMBER SIXTHS",
        r"wordle \(es\) #NUMBER SIXTHS",
    ),
    _game(
        "lemot", "Le Mot", "wordle.louan.me", "2022-01-09",
        r"le mot \(@\W?wordlefr\) #NUMBER SIXTHS",
        but=r"le mot \(@\W?wordlefr\)[^\n/]{0,16}archive",
    ),
    _game(
        "sutom", "SUTOM", "sutom.nocle.fr", "2022-01-07",
        r"sutom #NUMBER SIXTHS(?P<proof> \d\d?:\d\d(?::\d\d)?)?",
        body=bodies.red_grid,
    ),
    _game(
        "parle", "Parle", "pietroppeter.github.io/wordle-it", "2022-01-03",
        "par🇮🇹le #NUMBER SIXTHS",
    ),
    _game(
        "woordle", "Woordle", "woordle.nl", "2021-06-19",
        r"woordle\s{1,4}#NUMBER SIXTHS",
        but=r"woordle6 \d{1,5} [\dx]/6",
    ),
)}
# fmt: on
