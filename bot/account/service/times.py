"""Times of day, as people type them."""

import re
import unicodedata

from engine.text import _
from engine.words import Refusal

_TIME = re.compile(r"(\d{1,2})(?:(?:[:.hu]|uhr)?(\d\d))?(?:([ap])\.?m\.?|h|uhr|uur|u)?", re.ASCII)
_NAMED = {"noon": 720, "12noon": 720, "midday": 720, "midnight": 0, "12midnight": 0}


def parse_time(text: str) -> int:
    """The minute of the day that 20:00, 8:30 pm, 20h30 or noon means."""
    typed = "".join(unicodedata.normalize("NFKC", text).lower().split())
    if typed in _NAMED:
        return _NAMED[typed]
    if found := _TIME.fullmatch(typed):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return 60 * (hour % 12 + 12 * (half == "p") if half else hour) + minute
    raise Refusal(_("That is not a time of day. Write it like `20:00` or `8pm`, or say `off`."))


def is_off(text: str) -> bool:
    """Whether the text asks for no time at all."""
    return text.strip().lower() == "off"


def shortest(text: str) -> str:
    """A few characters that mean the same, for a button to carry. What is no time stays none."""
    try:
        return "off" if is_off(text) else "{:02}{:02}".format(*divmod(parse_time(text), 60))
    except Refusal:
        return "?"
