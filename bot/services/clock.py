"""Time zones and times of day, as people type them."""

import difflib
import re
import unicodedata
from functools import cache
from importlib import resources

from engine.words import Refusal

MAX_CHOICES = 25
_TIME = re.compile(r"(\d{1,2})(?:[:.h]?(\d\d))?(?:([ap])\.?m\.?)?", re.ASCII)
_REGIONS = (
    "Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe", "Indian",
    "Pacific",
)  # fmt: skip


def find_zone(text: str) -> str:
    """The zone with this name or city, in any letter case, or a refusal with suggestions."""
    wanted = _key(text)
    if zone := _index().get(wanted):
        return zone
    near = search_zones(text)[:3] if wanted and not re.search(r"\d", wanted) else []
    advice = f"Did you mean {' or '.join(near)}?" if near else "Try a large city, such as Berlin."
    raise Refusal(f"That time zone is unknown. {advice}")


def search_zones(text: str) -> list[str]:
    """The zones that begin with some text, contain it, or failing that are spelled like it."""
    wanted, index = _key(text)[:50], _index()
    keys = [key for key in index if wanted in key and not key.startswith("etc/")]
    keys.sort(key=lambda key: (not key.startswith(wanted), "/" in key, key))
    keys = keys or difflib.get_close_matches(wanted, index, cutoff=0.7)
    return list(dict.fromkeys(index[key] for key in keys))[:MAX_CHOICES]


def parse_time(text: str) -> int:
    """The minute of the day that 20:00, 8pm or 8:30 am means."""
    if found := _TIME.fullmatch("".join(text.lower().split())):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return 60 * (hour % 12 + 12 * (half == "p") if half else hour) + minute
    raise Refusal("That is not a time of day. Write it like `20:00` or `8pm`, or say `off`.")


def is_off(text: str) -> bool:
    """Whether the text asks for no time at all."""
    return text.strip().lower() == "off"


@cache
def _index() -> dict[str, str]:
    zones = (resources.files("tzdata") / "zones").read_text("ascii").split()
    # Only real places answer to their last part: Etc/GMT+5 is five hours behind GMT, not ahead.
    places = sorted((zone for zone in zones if zone.startswith(_REGIONS)), key=len, reverse=True)
    cities = {_key(zone.rpartition("/")[2]): zone for zone in places}
    return {_key(zone): zone for zone in zones if zone != "Factory"} | cities


def _key(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold()
    return re.sub(r"[^a-z0-9/+]", "", re.sub(r"-(?=\d)", "minus", letters))
