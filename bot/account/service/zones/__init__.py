"""Time zones as people say them: a city, a country, an offset, an abbreviation or an IANA name."""

import difflib
import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.account.service.zones import offsets, table
from bot.account.service.zones.names import city_of, index, key
from engine.text import _
from engine.words import Refusal

MAX_CHOICES = 25
_LONGEST_TEXT = 100
_SEASON = re.compile("(?:standard|daylight|savings?|summer)+(?=time$)")
_AROUND_THE_WORLD = (
    "Los Angeles", "Denver", "Chicago", "New York", "Mexico City", "Bogota", "Sao Paulo",
    "Buenos Aires", "London", "Berlin", "Paris", "Madrid", "Warsaw", "Lagos", "Johannesburg",
    "Kyiv", "Moscow", "Dubai", "Mumbai", "Jakarta", "Singapore", "Tokyo", "Sydney", "Auckland",
)  # fmt: skip


# Model-labelled: names whose largest city is nearly always meant, and zones' names that mislead.
_WELL_KNOWN = (
    "alexandria", "barcelona", "birmingham", "hyderabad", "manchester", "odessa", "rio",
    "saintlouis", "saintpetersburg", "sanjose", "sanjuan", "stlouis", "stpetersburg",
)  # fmt: skip
_ALSO_ELSEWHERE = ("cordoba", "merida")


class Place(NamedTuple):
    """A choice to offer, and its IANA zone."""

    name: str
    zone: str


def find_place(text: str, now: float, *, ask: bool = True) -> Place:
    """The place that some text means, or a refusal with suggestions.

    Of cities that share a name and not a time, it asks which, or else takes the largest.
    """
    text = text[:_LONGEST_TEXT]
    if (zone := _listed(text)) and not (ask and key(text) in _ALSO_ELSEWHERE):
        return Place(zone, zone)
    if (offset := offsets.parse(text)) is not None:
        if zone := offsets.fixed_zone(offset):
            return Place(zone, zone)
        rows = offsets.places(offset, now)[:1]
    else:
        rows = table.named(text)
    if not rows:
        raise _unknown(text)
    if regions := [row for row in rows if row.kind == table.REGION]:
        choices = list(dict.fromkeys(row.zone for row in regions))
    else:
        unclear = ask and key(text) not in _WELL_KNOWN and offsets.differ(row.zone for row in rows)
        choices = [f"`{row.name}`" for row in rows] if unclear else []
    if len(choices) > 1:
        raise Refusal(
            _(
                "That could be in several time zones. Which do you mean? Give a large city near "
                "you, or one of these: {zones}.",
                zones=", ".join(choices),
            )
        )
    return _place((regions or rows)[0])


def find_zone(text: str, now: float) -> str:
    """The IANA zone that some text means, where there is no one to ask which city."""
    return find_place(text, now, ask=False).zone


def search_zones(text: str, now: float) -> list[Place]:
    """The places that someone who has typed some text may mean, best first."""
    text = text[:_LONGEST_TEXT]
    if not key(text):
        rows = [next(table.containing(f"|{key(city)}|")) for city in _AROUND_THE_WORLD]
        return [*map(_place, rows), Place("UTC", "UTC")]
    if (offset := offsets.parse(text)) is not None:
        places = list(map(_place, offsets.places(offset, now)))
        zone = offsets.fixed_zone(offset)
        fixed = [Place(f"UTC{offset // 60:+d}" if offset else "UTC", zone)] if zone else []
        return places[: MAX_CHOICES - len(fixed)] + fixed
    return _search(text)


def _listed(text: str) -> str | None:
    wanted = key(text)
    spellings = wanted, wanted.encode("ascii", "ignore").decode(), _SEASON.sub("", wanted)
    return next(filter(None, map(index().get, spellings)), None)


def _search(text: str) -> list[Place]:
    return _first(_matches(text)) or _first(_near_misses(text))


def _matches(text: str) -> Iterator[Place]:
    wanted, rows = key(text), table.named(text)
    if zone := _listed(text):
        yield next((_place(row) for row in rows if row.zone == zone), Place(zone, zone))
    yield from map(_place, sorted(rows, key=lambda row: row.kind != table.REGION))
    yield from map(_place, table.beginning(wanted))
    yield from map(_place, table.containing(f"|{wanted}"))
    # Etc/GMT+5 is offered only to someone who types all of it, since its sign misleads.
    listed = {name: zone for name, zone in index().items() if wanted in name and "Etc/" not in zone}
    yield from (Place(zone, zone) for name, zone in listed.items() if name.startswith(wanted))
    yield from map(_place, table.containing(wanted))
    yield from (Place(zone, zone) for zone in listed.values())


def _near_misses(text: str) -> Iterator[Place]:
    name, _comma, area = text.partition(",")
    yield from (_place(row) for row in table.named(area) if row.kind == table.REGION)
    if (wanted := key(name)) and not any(map(str.isdigit, wanted)):
        known = {*table.keys_like(wanted), *(each for each in index() if each[0] == wanted[0])}
        alike = [each for each in known if abs(len(each) - len(wanted)) <= 2]
        near = difflib.get_close_matches(wanted, alike, cutoff=0.7)
        for each in near:
            yield next(_matches(each))


def _first(places: Iterator[Place]) -> list[Place]:
    """The first choices, without the IANA name of a zone that is already among them."""
    found: list[Place] = []
    for place in places:
        if not any(place in (other, (other.zone, other.zone)) for other in found):
            found.append(place)
        if len(found) == MAX_CHOICES:
            break
    return found


def _place(row: table.Row) -> Place:
    return Place(row.name, row.zone)


def _unknown(text: str) -> Refusal:
    near = _search(text) if key(text) and offsets.parse(text) is None else []
    if not near:
        return Refusal(_("That time zone is unknown. Try a large city, such as Berlin."))
    name, zone = near[0]
    guess = zone if key(name).startswith(key(city_of(zone))) else name
    return Refusal(_("That time zone is unknown. Did you mean {place}?", place=guess))
