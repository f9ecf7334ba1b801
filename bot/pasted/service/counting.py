"""Counting the official game's results in a server."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot.core.service import tombstones
from bot.core.service.installation import Installation
from bot.core.service.series import OFFICIAL
from bot.core.service.visit import Visit, visiting
from engine.official import OFFSET, identify
from engine.official import Result as Read
from model.rankings import Result
from storage.database import Statement
from storage.queries import days, imports, privacy, results, servers


class Roster:
    """The names that a server's members go by. Each one's first is the one to show."""

    def __init__(self, known: dict[int, list[str]]) -> None:
        self.known = known
        self.names = {name for names in known.values() for name in names}

    def meet(self, player_id: int, name: str) -> None:
        """Learn one more."""
        if name not in self.known.setdefault(player_id, []):
            self.known[player_id].append(name)
            self.names.add(name)


@dataclass
class Count:
    """What some results came to. `unwilling` is how many players have deleted their data."""

    added: list[Result] = field(default_factory=list)
    repeated: list[Result] = field(default_factory=list)
    unplaced: list[str] = field(default_factory=list)
    unwilling: int = 0


async def roster(installation: Installation, server_id: int) -> Roster:
    """Those whom the bot already knows in a server."""
    return Roster(await imports.names(installation.db, server_id))


@visiting
async def count_now(visit: Visit, found: Sequence[Read], members: Roster, *, own: bool) -> Count:
    """Count one message's results. Counting one's own undoes the refusal that Delete left."""
    installation = visit.installation
    if own:
        visit.writes.append(
            privacy.unbury(tombstones.unwilling(installation.secret, visit.player.id))
        )
    visit.writes.append(servers.see(visit.server.id, visit.now))
    await visit.commit()
    count, writes = await weigh(installation, visit.server.id, found, members, visit.now)
    visit.writes += writes
    return count


async def weigh(
    installation: Installation,
    server_id: int,
    found: Iterable[Read],
    members: Roster,
    now: float,
) -> tuple[Count, list[Statement]]:
    """Sort results out, and give the statements that store the new ones."""
    count, placed = Count(), []
    for player, puzzle, score, hard in found:
        if player_id := identify(player, members.known) if isinstance(player, str) else player:
            name = members.known.get(player_id, [str(player_id)])[0]
            placed.append(OFFICIAL.result(puzzle - OFFSET, player_id, score, hard, name=name))
        else:
            count.unplaced.append(str(player))
    if not placed:
        return count, []
    refusals = {r.player_id: tombstones.unwilling(installation.secret, r.player_id) for r in placed}
    standing = await privacy.buried(installation.db, *refusals.values())
    count.unwilling = len(standing)
    seen = await results.recorded(installation.db, server_id, placed)
    for result in placed:
        if refusals[result.player_id] not in standing:
            key = result.series, result.puzzle, result.player_id
            (count.repeated if key in seen else count.added).append(result)
            seen.add(key)
    if not count.added:
        return count, []
    secret, players = installation.secret, {result.player_id for result in count.added}
    return count, [
        privacy.require_unburied(server_id, [refusals[each] for each in players]),
        *(servers.hide_again(each, tombstones.hidden(secret, each, server_id)) for each in players),
        *results.record(days.only(server_id), count.added, now),
    ]
