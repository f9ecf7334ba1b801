"""The small pieces that every kind of message uses."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import groupby
from zoneinfo import ZoneInfo

from engine.board import LOSS, MAX_GUESSES
from engine.text import _, plural
from model.rankings import Standing
from wordlists.languages import ENGLISH

_MARKUP = re.compile(r"[\\*_~`|<>\[\]#@:]")
_DIRECTION_CONTROLS = re.compile("[\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069]")


def escape(text: str) -> str:
    """A user's text, to be shown as typed: no formatting, link, mention or emoji code.

    Text that runs from right to left is isolated, or it would reorder the numbers around it.
    """
    text = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    if text.isascii():
        return text
    text = _DIRECTION_CONTROLS.sub("", text)
    backwards = any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in text)
    return f"\u2068{text}\u2069" if backwards else text


def name_of(player_id: int | None, names: Mapping[int, str]) -> str:
    """A player's name, escaped. One who has deleted their data has none."""
    return escape(names.get(player_id or 0) or _("someone"))


def clip(name: str, most: int) -> str:
    """A name cut to a length, escaped."""
    return escape(name if len(name) <= most else f"{name[: most - 1]}…")


def countdown(at: float) -> str:
    """A moment that each reader's Discord shows as, say, "in 3 hours"."""
    return f"<t:{at:.0f}:R>"


def time_of_day(minute: int) -> str:
    """A minute of the day as 20:00."""
    return f"{minute // 60:02}:{minute % 60:02}"


def local_time(zone: str, now: float) -> str:
    """What the clocks of a zone show."""
    return f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"


def result(score: int) -> str:
    """A score as 4/6, or X/6 for a loss."""
    return f"{'X' if score == LOSS else score}/{MAX_GUESSES}"


def puzzle_name(language: str, puzzle: int) -> str:
    """#359 in English, and ES #359 in Spanish."""
    return f"#{puzzle}" if language == ENGLISH else f"{language.upper()} #{puzzle}"


def daily_title(language: str, puzzle: int) -> str:
    """Wordle #359."""
    return _("Wordle {puzzle}", puzzle=puzzle_name(language, puzzle))


def letters(length: int) -> str:
    """A word's length, for a title."""
    return plural("{n} letter", "{n} letters", length)


def players(count: int) -> str:
    """A number of players, for a title."""
    return plural("{n} player", "{n} players", count)


def points(count: float) -> str:
    """A ranking's value."""
    return plural("{n} point", "{n} points", int(count))


def and_more(count: int) -> list[str]:
    """The end of a list that was cut, if it was."""
    return [plural("and {n} more", "and {n} more", count)] if count > 0 else []


def rest_of(standings: Sequence[Standing]) -> list[str]:
    """The same, for the first lines of a ranking."""
    return and_more(standings[0].out_of - len(standings)) if standings else []


def by_score(standings: Sequence[Standing], *, crown: bool = True, most: int = 32) -> list[str]:
    """A line for each score on a puzzle, with those who got it."""
    lines: list[str] = []
    for score, level in groupby(standings, key=lambda standing: int(standing.value)):
        best = "👑 " if crown and not lines and score < LOSS else ""
        lines.append(f"**{result(score)}** {best}{', '.join(clip(s.name, most) for s in level)}")
    return lines + rest_of(standings)


def official_line(standings: Sequence[Standing]) -> list[str]:
    """The day's results in the official game, if there are any."""
    scores = " · ".join(by_score(standings, crown=False, most=24))
    return [_("Official game: {scores}", scores=scores)] if standings else []


def group_streak(days: int) -> str:
    """The group's streak."""
    return "🔥 " + plural("Group streak: **{n} day**", "Group streak: **{n} days**", days)
