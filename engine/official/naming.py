"""Who bore a plain name at the time of a recap, as the Activity's "was playing" posts tell."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Set
from math import inf
from typing import NamedTuple

from engine.calendar import DAY


class Sighting(NamedTuple):
    """A player under a name."""

    at: float
    name: str
    player_id: int


class Sightings:
    """The names that some players have gone by."""

    def __init__(self, sightings: Iterable[Sighting]) -> None:
        self._of = defaultdict[int, list[Sighting]](list)
        self._bearers = defaultdict[str, set[int]](set)
        for each in sorted(sightings):
            self._of[each.player_id].append(each)
            self._bearers[each.name].add(each.player_id)

    def lately(self, name: str, at: float) -> set[int]:
        """Who played under a name in the day before a moment or, failing that, the two days."""
        for since in (at - DAY, at - 2 * DAY):
            if found := {
                player_id
                for player_id in self._bearers[name]
                for each in self._of[player_id][
                    self._cut(player_id, since) : self._cut(player_id, at)
                ]
                if each.name == name
            }:
                return found
        return set()

    def nearest(self, name: str, at: float, within: float = inf) -> set[int]:
        """Who was seen under it closest to the moment, and under no other name in between."""
        seen = [
            (abs(each.at - at), player_id)
            for player_id in self._bearers[name]
            for each in self._around(player_id, at)
            if each.name == name and abs(each.at - at) <= within
        ]
        return {player_id for gap, player_id in seen if gap <= min(seen)[0] + DAY}

    def went_by_another(self, player_id: int, name: str, at: float) -> bool:
        """Whether a player was seen under other names just before a moment and just after it."""
        return sum(each.name != name for each in self._around(player_id, at)) == 2

    def _around(self, player_id: int, at: float) -> list[Sighting]:
        cut = self._cut(player_id, at)
        return self._of[player_id][max(cut - 1, 0) : cut + 1]

    def _cut(self, player_id: int, at: float) -> int:
        return bisect_right(self._of[player_id], at, key=lambda each: each.at)


def only_one(candidates: Iterable[Set[int]]) -> int | None:
    """The player in the first set that has any, unless it has several."""
    first = next(filter(None, candidates), set[int]())
    return min(first) if len(first) == 1 else None
