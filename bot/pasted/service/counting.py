"""Counting the official game's results in a server."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import UTC

from bot.channel.service import seasons
from bot.core.service import tombstones
from bot.core.service.installation import Installation
from bot.core.service.visit import Visit, visiting
from engine.calendar import puzzle_at
from engine.official import OFFSET, Result, identify
from model.imports import Official
from model.jobs import Job, Kind
from model.rankings import OFFICIAL
from storage.database import Statement
from storage.queries import days, official, outbox, privacy, servers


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

    added: list[Official] = field(default_factory=list)
    repeated: list[Official] = field(default_factory=list)
    unplaced: list[str] = field(default_factory=list)
    unwilling: int = 0


async def roster(installation: Installation, server_id: int) -> Roster:
    """Those whom the bot already knows in a server."""
    return Roster(await official.names(installation.db, server_id))


@visiting
async def count_now(
    visit: Visit, results: Sequence[Result], members: Roster, *, own: bool
) -> Count:
    """Count one message's results. Counting one's own undoes the refusal that Delete left."""
    installation = visit.installation
    if own:
        visit.writes.append(
            privacy.unbury(tombstones.unwilling(installation.secret, visit.player.id))
        )
    visit.writes.append(servers.see(visit.server.id, visit.now))
    await visit.commit()
    count, writes = await weigh(installation, visit.server.id, results, members, visit.now)
    visit.writes += writes
    return count


async def weigh(
    installation: Installation,
    server_id: int,
    results: Iterable[Result],
    members: Roster,
    now: float,
) -> tuple[Count, list[Statement]]:
    """Sort results out, and give the statements that store the new ones."""
    count, placed = Count(), []
    for player, puzzle, score, hard in results:
        if player_id := identify(player, members.known) if isinstance(player, str) else player:
            name = members.known.get(player_id, [str(player_id)])[0]
            placed.append(Official(player_id, name, puzzle, score, hard))
        else:
            count.unplaced.append(str(player))
    if not placed:
        return count, []
    refusals = {r.player_id: tombstones.unwilling(installation.secret, r.player_id) for r in placed}
    standing = await privacy.buried(installation.db, *refusals.values())
    count.unwilling = len(standing)
    seen = await official.counted(installation.db, server_id, placed)
    for result in placed:
        if refusals[result.player_id] not in standing:
            key = result.player_id, result.puzzle
            (count.repeated if key in seen else count.added).append(result)
            seen.add(key)
    return count, await _store(installation, server_id, count.added, now) if count.added else []


async def _store(
    installation: Installation, server_id: int, added: list[Official], now: float
) -> list[Statement]:
    secret, players = installation.secret, {result.player_id for result in added}
    puzzles = {result.puzzle - OFFSET for result in added}
    writes = [
        privacy.require_unburied(
            server_id, [tombstones.unwilling(secret, each) for each in players]
        ),
        *official.add(server_id, added),
        *(servers.hide_again(each, tombstones.hidden(secret, each, server_id)) for each in players),
        *(
            seasons.ask(server_id, OFFICIAL, first, now)
            for first in {seasons.month_of(p).start for p in puzzles}
        ),
    ]
    if recent := [puzzle for puzzle in puzzles if puzzle >= puzzle_at(now, UTC) - 2]:
        language = await installation.language_in(server_id)
        writes += [
            outbox.ask(Job(Kind.RECAP, server_id, language, puzzle), now) for puzzle in recent
        ]
        writes.append(days.redraw_server(server_id, now))
    return writes
