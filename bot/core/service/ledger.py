"""Changing a server's claims, and making its results follow from them."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Self

from bot.core.service import tombstones
from bot.core.service.installation import Installation
from bot.core.service.series import series_of
from model.claims import UNPLACED, Claim, Extent, Slot, standing
from model.rankings import Result
from storage.database import Statement
from storage.queries import attendance, claims, days, results, servers


class Ledger:
    """The stored claims, seen through the changes that are waiting to be committed.

    Of two ledgers that were opened on a server at once, only one can commit.
    """

    def __init__(self, installation: Installation, server_id: int, revision: int) -> None:
        self.installation, self.server_id = installation, server_id
        self.writes: list[Statement] = []
        self._book = installation.db, server_id
        self._revision = revision
        self._dropped, self._added = set[Claim](), set[Claim]()

    @classmethod
    async def open(cls, installation: Installation, server_id: int) -> Self:
        """Begin, before anything is read that the changes depend on."""
        return cls(installation, server_id, await claims.revision(installation.db, server_id))

    @property
    def added(self) -> frozenset[Claim]:
        return frozenset(self._added)

    async def in_messages(self, ids: Collection[int]) -> list[Claim]:
        """The claims of some messages."""
        stored = await claims.in_messages(*self._book, ids) if ids else []
        return self._changed(stored, lambda claim: claim.message_id in ids)

    async def named(self, names: Collection[str]) -> list[Claim]:
        """The claims that have some plain names."""
        stored = await claims.named(*self._book, names) if names else []
        return self._changed(stored, lambda claim: claim.name in names)

    async def within(self, extent: Extent) -> list[Claim]:
        """The claims on some slots."""
        return self._changed(await claims.within(*self._book, extent), extent.holds)

    async def standing(self, around: Collection[Claim]) -> dict[Slot, Claim]:
        """What decides the slots of some claims, and of any others in between."""
        return standing(await self.within(Extent.of(around)))

    async def held(self, around: Collection[Claim]) -> dict[Slot, Result]:
        """The results that those slots have until the changes are committed."""
        stored = await results.within(*self._book, Extent.of(around))
        return {(result.series, result.player_id, result.puzzle): result for result in stored}

    def replace(self, old: Iterable[Claim], new: Iterable[Claim]) -> None:
        """Drop some claims, and add others."""
        for claim in old:
            (self._added.remove if claim in self._added else self._dropped.add)(claim)
        for claim in new:
            (self._dropped.remove if claim in self._dropped else self._added.add)(claim)

    async def statements(self, names: Mapping[int, str], now: float) -> list[Statement]:
        """Store the changes and all that follows. `names` are for those who gain a result."""
        writes = [
            *(claims.drop(self.server_id, claim) for claim in self._dropped),
            *(claims.add(self.server_id, claim) for claim in self._added),
            *await self._settle(names, now),
            *self.writes,
        ]
        return [claims.revise(self.server_id, self._revision), *writes] if writes else []

    def _changed(self, stored: list[Claim], wanted: Callable[[Claim], bool]) -> list[Claim]:
        return [*(c for c in stored if c not in self._dropped), *filter(wanted, self._added)]

    async def _settle(self, names: Mapping[int, str], now: float) -> list[Statement]:
        """Make each slot whose claims have changed hold the result of the one that stands."""
        touched = [c for c in self._dropped | self._added if c.player_id != UNPLACED]
        if not touched:
            return []
        deciding, held = await self.standing(touched), await self.held(touched)
        lost, gained = [], []
        for slot in sorted({claim.slot for claim in touched}):
            claim, result = deciding.get(slot), held.get(slot)
            claim = None if claim and claim.struck else claim
            if not (claim and result and _is_borne_out(result, claim)):
                lost += [result] if result else []
                gained += [claim] if claim else []
        entering = [*gained, *(claim for claim in touched if claim.struck and claim in self._added)]
        return [
            *results.withdraw(self.server_id, lost, now),
            *(await self._record(entering, names, now) if entering else []),
            *(
                results.drop_if_empty(self.server_id, *each)
                for each in {(r.series, r.player_id) for r in lost}
            ),
            *(days.redraw_all(days.only(self.server_id), now) if lost or gained else []),
        ]

    async def _record(
        self, entering: list[Claim], names: Mapping[int, str], now: float
    ) -> list[Statement]:
        server_id, secret = self.server_id, self.installation.secret
        latest = {claim.player_id: claim.at for claim in entering}
        unnamed = latest.keys() - names.keys()
        known = await results.names(*self._book, unnamed) if unnamed else {}
        called = {each: names.get(each) or known.get(each) or str(each) for each in latest}
        made = {
            c: series_of(c.series).result(
                c.puzzle, c.player_id, c.score, c.hard, squares=c.squares, name=called[c.player_id]
            )
            for c in entering
        }
        return [
            *(servers.hide_again(p, tombstones.hidden(secret, p, server_id)) for p in latest),
            *(attendance.doubt(server_id, *each) for each in latest.items()),
            *(results.enter(server_id, made[c]) for c in made if c.struck),
            *results.record(days.only(server_id), [made[c] for c in made if not c.struck], now),
        ]


def _is_borne_out(result: Result, claim: Claim) -> bool:
    return (result.score, result.hard, result.squares) == (claim.score, claim.hard, claim.squares)
