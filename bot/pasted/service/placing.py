"""Whose claims are whose: placing plain names, and leaving out those who deleted their data."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from math import inf
from typing import TypeVar

from bot.core.service import tombstones
from bot.core.service.ledger import Ledger
from bot.pasted.service.roster import Roster
from engine.calendar import DAY
from engine.official.naming import Sighting, Sightings, only_one
from model.claims import UNPLACED, Claim
from storage.queries import aliases, privacy

T = TypeVar("T")

_MONTH = 30 * DAY


class Placer:
    """Places the claims of one ledger. `unwilling` gathers the ids and names that it left out."""

    def __init__(
        self, ledger: Ledger, roster: Roster, given: Mapping[str, int], now: float
    ) -> None:
        self.unwilling = set[int | str]()
        self._ledger, self._roster, self._given, self._now = ledger, roster, given, now
        self._db, self._secret = ledger.installation.db, ledger.installation.secret
        self._seen = set[Sighting]()
        self._buried = set[str]()

    async def learn(self, sightings: Collection[Sighting]) -> set[str]:
        """Store what the Activity called some players. Return the names with a new bearer."""
        server_id = self._ledger.server_id
        known = await aliases.pairs(self._db, server_id, {each.name for each in sightings})
        refusing = await self._refusing(each.player_id for each in sightings)
        for each in sightings:
            if each.player_id in refusing:
                self._bury(each.name)
            else:
                self._seen.add(each)
                self._ledger.writes.append(aliases.add(server_id, each))
        return {each.name for each in sightings if (each.name, each.player_id) not in known}

    async def place(self, claims: Collection[Claim]) -> list[Claim]:
        """Give whole messages' plain names their players. One that had a player may keep them."""
        names = {claim.name for claim in claims} - {""}
        placed = await self._by_name(claims, names) if names else list(claims)
        refusing = await self._refusing(claim.player_id for claim in placed)
        for claim in placed:
            if claim.name and claim.player_id in refusing:
                self._bury(claim.name)
        self.unwilling |= refusing
        return await self._strike_again([c for c in placed if c.player_id not in refusing])

    async def review(self, names: Collection[str]) -> None:
        """Place again the claims that have some names, as more is known of those."""
        named = await self._ledger.named(names)
        old = await self._ledger.in_messages({claim.message_id for claim in named})
        self._ledger.replace(old, await self.place(old))

    async def _strike_again(self, claims: list[Claim]) -> list[Claim]:
        """A strike outlasts Delete, and its tombstone gives way to the claim."""
        secret, server_id = self._secret, self._ledger.server_id
        digests = {
            c: tombstones.struck(secret, c.player_id, server_id, c.series, c.puzzle) for c in claims
        }
        struck = await self._with_tombstones(digests)
        self._ledger.writes += map(privacy.unbury, {digests[claim] for claim in struck})
        return [c._replace(struck=True) if c in struck else c for c in claims]

    async def _by_name(self, claims: Collection[Claim], names: set[str]) -> list[Claim]:
        leads = {each for name in names for each in self._roster.leads(name)}
        stored = await aliases.around(self._db, self._ledger.server_id, names, leads)
        sightings = Sightings(stored | self._seen)
        digests = {name: self._digest(name) for name in names - self._buried}
        self._buried |= await self._with_tombstones(digests)
        by_id = {(claim.message_id, claim.player_id) for claim in claims if not claim.name}
        times = Counter((claim.message_id, claim.name) for claim in claims)
        placed = []
        for claim in claims:
            if claim.name:
                namesakes = times[claim.message_id, claim.name] > 1
                player_id = self._bearer(claim, sightings, by_id, namesakes)
                if player_id == UNPLACED and claim.name in self._buried:
                    self.unwilling.add(claim.name)
                    continue
                if player_id != claim.player_id:  # A strike was of its last player's result.
                    claim = claim._replace(player_id=player_id, struck=False)
            placed.append(claim)
        return placed

    def _bearer(
        self, claim: Claim, sightings: Sightings, by_id: set[tuple[int, int]], namesakes: bool
    ) -> int:
        """Who played under the name, else whom an admin gave it, else who bore it or does now."""
        name, at = claim.name, claim.at

        def free(players: set[int]) -> set[int]:
            return {each for each in players if (claim.message_id, each) not in by_id}

        lately = free(sightings.lately(name, at))
        if len(lately) == 1 and not namesakes:
            return lately.pop()
        if name in self._given:
            return self._given[name]
        if lately or namesakes:
            return UNPLACED
        # A sighting from long before or after gives way to what is known of the recap's own time.
        age = self._now - at
        within = _MONTH if claim.player_id else max(_MONTH, age)
        present = [
            {each for each in bearers if not sightings.went_by_another(each, name, at)}
            for bearers in ({claim.player_id} - {UNPLACED}, *self._roster.bearers(name))
        ]
        if name in self._buried:  # In an old recap it may well be the one who deleted their data.
            candidates = present[: 2 if age < 2 * DAY else 1]
        else:
            candidates = [
                sightings.nearest(name, at, within),
                *present,
                sightings.nearest(name, at),
            ]
        return only_one(map(free, candidates)) or UNPLACED

    async def _refusing(self, players: Iterable[int]) -> set[int]:
        digests = {each: tombstones.unwilling(self._secret, each) for each in set(players)}
        return await self._with_tombstones(digests)

    async def _with_tombstones(self, digests: Mapping[T, str]) -> set[T]:
        standing = await privacy.buried(self._db, *digests.values())
        return {each for each, digest in digests.items() if digest in standing}

    def _bury(self, name: str) -> None:
        if name not in self._buried:
            self._buried.add(name)
            self._ledger.writes.append(privacy.bury(self._digest(name), inf))

    def _digest(self, name: str) -> str:
        return tombstones.name(self._secret, self._ledger.server_id, name)
