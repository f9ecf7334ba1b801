"""The places of `places.tsv`, most populous first. It is searched as bytes, to stay small."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bot.account.service.zones.names import key

FILE = Path(__file__).with_name("places.tsv")
REGION, CITY, LARGEST = "region", "city", "largest"


class Row(NamedTuple):
    """A line of the table. A region is a country or a state, with a row for each of its times."""

    keys: str  # As in |munich|munchen|
    name: str
    zone: str
    codes: str  # Of its country and state, as in "us wa"
    kind: str  # REGION, CITY, or the LARGEST city of its zone


def named(text: str) -> list[Row]:
    """The places with a name, which may be followed by a state or a country."""
    if rows := list(containing(f"|{key(text)}|")):
        return rows
    name, *areas = text.split(",") if "," in text else text.strip().rsplit(" ", 1)
    rows = list(containing(f"|{key(name)}|"))
    for area in filter(None, map(key, areas)):
        regions = [set(row.codes.split()) for row in containing(f"|{area}|") if row.kind == REGION]
        rows = [
            row
            for row in rows
            if any(codes.issubset(row.codes.split()) for codes in [{area}, *regions])
        ]
    return rows


def beginning(wanted: str) -> Iterator[Row]:
    """The places whose own name, the first of their keys, begins with a key."""
    return (row for row in _lines_with(f"|{wanted}") if row.keys.startswith(wanted, 1))


def containing(text: str) -> Iterator[Row]:
    """The places that have some text in their `keys`."""
    return (row for row in _lines_with(text) if text in row.keys)


def largest_cities() -> Iterator[Row]:
    """One city of each zone."""
    return _lines_with(f"\t{LARGEST}")


def keys_like(wanted: str) -> list[str]:
    """The keys that begin with the same letter as another."""
    found = re.findall(rb"\|(%s[^|]*)" % re.escape(wanted[0].encode()), _table())
    return [each.decode() for each in found]


def _lines_with(text: str) -> Iterator[Row]:
    table, wanted, end = _table(), text.encode(), 0
    while (at := table.find(wanted, end)) >= 0:
        start, end = table.rfind(b"\n", 0, at) + 1, table.index(b"\n", at)
        yield Row(*table[start:end].decode().rstrip().split("\t"))


@cache
def _table() -> bytes:
    return FILE.read_bytes()
