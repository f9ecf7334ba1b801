"""The small pieces that every kind of message uses."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.core.service.series import Series
from engine.calendar import day_of
from engine.language import Language
from engine.measures import Measure
from engine.text import ENGLISH, _, later, number, plural, voice
from model.events import Round
from model.rankings import Ranking

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
SUPPLIER = later("You supplied the words, so you play unranked.")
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
    """A player's name, escaped. One who is not to be shown has none."""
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


def zone_name(zone: str) -> str:
    """A zone as people know it. IANA's Etc/GMT+5 is five hours behind UTC."""
    fixed = re.fullmatch(r"Etc/GMT([+-]\d+)", zone)
    return f"UTC{-int(fixed[1]):+d}" if fixed else zone


def local_time(zone: str, now: float) -> str:
    """What the clocks of a zone show."""
    return f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"


def heading(title: str, series: Series) -> str:
    """A title, and which series it is about."""
    return f"{title} · {series.caption}" if series.caption else title


def letters(length: int) -> str:
    """A word's length, for a title."""
    return plural("{n} letter", "{n} letters", length)


def round_of(round_: Round) -> str:
    """How far an event has got."""
    return _("Round {number} of {rounds}", number=round_.number, rounds=round_.event.rounds)


def players(count: int) -> str:
    """A number of players, for a title."""
    return plural("{n} player", "{n} players", count)


def points(count: float) -> str:
    """A ranking's value."""
    return plural("{n} point", "{n} points", int(count))


def own_place(place: int, total: int) -> str:
    """Where the reader stands."""
    return _("Your place: **{place}** of {total}", place=number(place), total=number(total))


def solved(count: int, total: int) -> str:
    """How those did who have finished a word."""
    return plural(
        "**{n} of {total} solved it**", "**{n} of {total} solved it**", count, total=number(total)
    )


def still_playing(count: int) -> str:
    """How many have not."""
    return plural("{n} still playing", "{n} still playing", count)


def loss_in_averages(measure: Measure) -> list[str]:
    """What a loss counts as, in a game that has any."""
    if not measure.loss:
        return []
    return [_("In averages, a loss counts as {score}.", score=measure.figure(measure.loss))]


def and_more(count: int) -> list[str]:
    """The end of a list that was cut, if it was."""
    return [plural("and {n} more", "and {n} more", count)] if count > 0 else []


def rest_of(ranking: Ranking) -> list[str]:
    """The same, for the first lines of a ranking."""
    return and_more(ranking.total - len(ranking.lines))


def month_name(season: int) -> str:
    """A season's month and year."""
    return voice().month(day_of(season), year=True)


def language_named(language: Language) -> list[str]:
    """A part of a heading. Only English goes without saying, and only in English."""
    return [] if language.code == voice().code == ENGLISH.code else [language.name]
