"""An admin's word on whose a recap's plain name is."""

import hashlib
from typing import NamedTuple

from bot.core.service import tombstones
from bot.core.service.ledger import Ledger
from bot.core.service.visit import Visit, visiting
from bot.pasted.service import days
from bot.pasted.service.placing import Placer
from bot.pasted.service.roster import Person, Roster
from engine.text import _
from engine.words import Refusal
from storage.database import Database
from storage.queries import aliases, privacy


class Name(NamedTuple):
    """A plain name: how many results await it, or the member whose it is taken to be."""

    text: str
    waiting: int
    given_to: int | None = None

    @property
    def key(self) -> str:
        """What stands for it in a menu, which has no room for every name."""
        return hashlib.sha256(self.text.encode()).hexdigest()[:16]


async def listed(db: Database, server_id: int) -> list[Name]:
    """The names that await a member, and then those that have one, who may be the wrong one."""
    waiting, given = await aliases.unplaced(db, server_id), await aliases.given(db, server_id)
    waiting = {text: results for text, results in waiting.items() if text not in given}
    placed = await aliases.placed(db, server_id) | given
    return [
        *(Name(text, results) for text, results in waiting.items()),
        *(Name(text, 0, player_id) for text, player_id in placed.items() if text not in waiting),
    ]


async def find(db: Database, server_id: int, key: str) -> Name:
    """The name that a menu offered."""
    for name in await listed(db, server_id):
        if name.key == key:
            return name
    raise Refusal(_("That name has been placed meanwhile, or its results have been removed."))


@visiting
async def give(visit: Visit, key: str, member: Person) -> Name:
    """Give a name's results, past and future, to a member."""
    db, server_id = visit.db, visit.server.id
    ledger = await Ledger.open(visit.installation, server_id)
    name = await find(db, server_id, key)
    if await privacy.buried(db, tombstones.unwilling(visit.installation.secret, member.id)):
        raise Refusal(_("That member has deleted their data, so nothing is counted for them."))
    roster = await Roster.load(db, server_id)
    roster.meet(member)
    given = await aliases.given(db, server_id) | {name.text: member.id}
    await Placer(ledger, roster, given, visit.now).review({name.text})
    await days.settle(ledger)
    ledger.writes += aliases.give(server_id, name.text, member.id)
    visit.writes += await ledger.statements(roster.called, visit.now)
    return name._replace(given_to=member.id)
