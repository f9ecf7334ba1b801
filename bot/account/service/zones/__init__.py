"""Time zones as people say them: a city, a country, an offset, an abbreviation or an IANA name."""

import difflib
from collections.abc import Iterator
from typing import NamedTuple

from bot.account.service.zones import offsets, table
from bot.account.service.zones.names import city_of, index, key
from engine.text import _
from engine.words import Refusal

MAX_CHOICES = 25
_LONGEST_TEXT = 100
_AROUND_THE_WORLD = (
    "Los Angeles", "Denver", "Chicago", "New York", "Mexico City", "Bogota", "Sao Paulo",
    "Buenos Aires", "London", "Berlin", "Paris", "Madrid", "Warsaw", "Lagos", "Johannesburg",
    "Kyiv", "Moscow", "Dubai", "Mumbai", "Jakarta", "Singapore", "Tokyo", "Sydney", "Auckland",
)  # fmt: skip


class Place(NamedTuple):
    """A choice to offer, and its IANA zone."""

    name: str
    zone: str


def find_zone(text: str, now: float) -> str:
    """The IANA zone that some text means, or a refusal with suggestions."""
    text = text[:_LONGEST_TEXT]
    if zone := _listed(text):
        return zone
    if (offset := offsets.parse(text)) is not None:
        if zone := offsets.fixed_zone(offset):
            return zone
        rows = offsets.places(offset, now)
    else:
        rows = table.named(text)
    if not rows:
        raise _unknown(text)
    regions = [row for row in rows if row.kind == table.REGION]
    if len(zones := list(dict.fromkeys(row.zone for row in regions))) > 1:
        raise Refusal(
            _(
                "That could be in several time zones. Give a large city near you, or one of "
                "these: {zones}.",
                zones=", ".join(zones),
            )
        )
    return (regions or rows)[0].zone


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
    return index().get(wanted) or index().get(wanted.encode("ascii", "ignore").decode())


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
