"""The names that a server's members go by, as far as one reading has learnt them."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple, Self

from storage.database import Database
from storage.queries import aliases


class Person(NamedTuple):
    """A member as Discord has them now: the name that is shown, and their others."""

    id: int
    shown: str
    others: tuple[str, ...] = ()


class Roster:
    """`called` has the name to show for each member, and `unplaced` the names that await one.

    `promising` has those of them that someone has since been known by.
    """

    def __init__(self, stored: dict[int, list[str]], unplaced: Collection[str] = ()) -> None:
        self.called = {player_id: names[0] for player_id, names in stored.items()}
        self.unplaced = set(unplaced)
        self._leads = defaultdict[str, set[int]](set)
        self._found: dict[str, Collection[Person]] = {}
        for player_id, names in stored.items():
            for name in names:
                self._leads[name].add(player_id)
        self.promising = self.unplaced & self._leads.keys()

    @classmethod
    async def load(cls, db: Database, server_id: int, sought: Collection[str] = ()) -> Self:
        """Begin with those whom the bot knows in a server, and look out for some unplaced names."""
        return cls(await aliases.in_server(db, server_id), sought)

    def __contains__(self, name: object) -> bool:
        return name in self._leads

    def meet(self, person: Person) -> None:
        """Learn of someone."""
        self.called.setdefault(person.id, person.shown)
        for name in (person.shown, *person.others):
            if name in self.unplaced and person.id not in self._leads[name]:
                self.promising.add(name)
                self._found.pop(name, None)
            self._leads[name].add(person.id)

    def leads(self, name: str) -> set[int]:
        """Those who have been known by a name, though they may no longer be."""
        return self._leads.get(name, set())

    def is_looked_up(self, name: str) -> bool:
        """Whether Discord has been asked who has a name."""
        return name in self._found

    def look_up(self, name: str, found: Collection[Person]) -> None:
        """Take Discord's answer."""
        for person in found:
            self.meet(person)
        self._found[name] = found

    def bearers(self, name: str) -> list[set[int]]:
        """Who is shown under a name now, then who has it otherwise, then who once had it."""
        found = self._found.get(name, ())
        return [
            {person.id for person in found if person.shown == name},
            {person.id for person in found if name in person.others},
            self.leads(name),
        ]
