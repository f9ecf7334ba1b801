"""The names of zones that need no table: IANA's, their cities and everyday abbreviations."""

import re
import unicodedata
from functools import cache
from importlib import resources

DASHES = str.maketrans(dict.fromkeys("−–—‐‑", "-"))

_PLAIN = str.maketrans("łøđı", "lodi")
_REGIONS = (
    "Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe", "Indian",
    "Pacific",
)  # fmt: skip
_EVERYDAY = {
    "America/New_York": "et est edt eastern easterntime",
    "America/Chicago": "ct cst cdt central centraltime",
    "America/Denver": "mt mst mdt mountain mountaintime",
    "America/Los_Angeles": "pt pst pdt pacific pacifictime",
    "America/Anchorage": "akst akdt alaskatime",
    "America/Halifax": "adt atlantictime",
    "America/Sao_Paulo": "brt brasiliatime",
    "Pacific/Honolulu": "hawaiitime",
    "UTC": "greenwichmeantime coordinateduniversaltime",
    "Asia/Shanghai": "chinatime",
    "Europe/Lisbon": "westerneuropeantime",
    "Europe/London": "bst britishtime",
    "Europe/Berlin": "cest mez mesz centraleuropeantime",
    "Europe/Athens": "eest easterneuropeantime",
    "Europe/Moscow": "msk мск moscowtime",
    "Africa/Johannesburg": "sast southafricatime",
    "Asia/Kolkata": "ist indiatime indiantime",
    "Asia/Jakarta": "wib",
    "Asia/Singapore": "sgt singaporetime",
    "Asia/Hong_Kong": "hkt",
    "Asia/Manila": "pht",
    "Asia/Seoul": "kst koreatime",
    "Asia/Tokyo": "jst japantime",
    "Australia/Perth": "awst australianwesterntime",
    "Australia/Adelaide": "acst acdt australiancentraltime",
    "Australia/Sydney": "aet aest aedt australianeasterntime",
    "Pacific/Auckland": "nzt nzst nzdt newzealandtime",
}
"""People say EST all year, so an abbreviation is a place, with its summer time."""
_MISLEADING = ("samoa", "sanjuan")
"""The zones named after these are not those of the country, or of the largest such city."""


def key(text: str) -> str:
    """A name without its case, accents, spaces and punctuation."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(DASHES).translate(_PLAIN)
    return re.sub(r"[^\w/+]|_", "", re.sub(r"-(?=\d)", "minus", letters))


def city_of(zone: str) -> str:
    """The place after which a zone is named."""
    return zone.rpartition("/")[2].replace("_", " ")


@cache
def index() -> dict[str, str]:
    """Each zone under the keys of its names."""
    zones = (resources.files("tzdata") / "zones").read_text("ascii").split()
    # Only real places answer to their last part: Etc/GMT+5 is five hours behind GMT, not ahead.
    places = sorted((zone for zone in zones if zone.startswith(_REGIONS)), key=len, reverse=True)
    found = {key(zone): zone for zone in zones if zone != "Factory"}
    found |= {key(city_of(zone)): zone for zone in places}
    found |= {name: zone for zone, names in _EVERYDAY.items() for name in names.split()}
    return {name: zone for name, zone in found.items() if name not in _MISLEADING}
