"""Distances from UTC, such as UTC-5 or +5:30, in minutes."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from bot.account.service.zones import table
from bot.account.service.zones.names import DASHES

_OFFSET = re.compile(r"\(?(?:utc|gmt)?([+-])(\d\d?)(?:[:.,h]?([0-5]\d)|[.,](5|75))?h?\)?")
_FRACTIONS = {None: 0, "5": 30, "75": 45}
_QUARTER = 900  # Clocks change only on a quarter of an hour.


def parse(text: str) -> int | None:
    """How far ahead of UTC some text says, if it is an offset."""
    typed = "".join(unicodedata.normalize("NFKC", text).lower().translate(DASHES).split())
    if not (found := _OFFSET.fullmatch(typed)):
        return None
    minutes = 60 * int(found[2]) + (int(found[3]) if found[3] else _FRACTIONS[found[4]])
    return minutes if found[1] == "+" else -minutes


def fixed_zone(offset: int) -> str | None:
    """The zone that has an offset all year. IANA writes its sign the other way round."""
    hours, minutes = divmod(offset, 60)
    if minutes or not -12 <= hours <= 14:
        return None
    return f"Etc/GMT{-hours:+d}" if hours else "UTC"


def places(offset: int, now: float) -> list[table.Row]:
    """The largest city of each zone that now has an offset, largest first."""
    return [row for row, its in _offsets(int(now // _QUARTER)) if its == offset]


def differ(zones: Iterable[str]) -> bool:
    """Whether some zones' clocks disagree, in winter or in summer."""
    seasons = {
        tuple(datetime(2027, month, 15, tzinfo=ZoneInfo(zone)).utcoffset() for month in (1, 7))
        for zone in zones
    }
    return len(seasons) > 1


@lru_cache(maxsize=1)
def _offsets(quarter: int) -> list[tuple[table.Row, int]]:
    def offset(zone: str) -> int:
        ahead = datetime.fromtimestamp(quarter * _QUARTER, ZoneInfo(zone)).utcoffset()
        return (ahead or timedelta()) // timedelta(minutes=1)

    return [(row, offset(row.zone)) for row in table.largest_cities()]
