"""Striking one false result from a server's rankings, and restoring it."""

from typing import NamedTuple

from bot.core.service.ledger import Ledger
from bot.core.service.series import Series, series_of
from bot.core.service.visit import Caller, Visit, visiting
from engine.text import _
from engine.words import Refusal
from model.claims import Basis, Claim, Extent
from storage.queries import claims, players, results

PAGE_SIZE = 25


class Entry(NamedTuple):
    """A player's result in a server."""

    series: Series
    puzzle: int
    score: int
    struck: bool


class Latest(NamedTuple):
    """A page of a player's results in a server, in every series."""

    player_id: int
    name: str | None
    entries: list[Entry]
    page: int
    has_more: bool


async def latest(caller: Caller, player_id: int, page: int) -> Latest:
    """The latest first."""
    player = (await players.arrive(caller.installation.db, player_id, caller.server_id)).player
    if player and not player.public:
        raise Refusal(_("That player keeps their results private, so none of them is ranked."))
    page = min(max(page, 1), 10_000)
    lines = range((page - 1) * PAGE_SIZE, page * PAGE_SIZE + 1)
    rows = await claims.latest(caller.installation.db, caller.server_id, player_id, lines)
    entries = [Entry(series_of(key), puzzle, score, struck) for key, puzzle, score, struck in rows]
    name = await players.entered_as(caller.installation.db, caller.server_id, player_id)
    return Latest(player_id, name, entries[:PAGE_SIZE], page, len(entries) > PAGE_SIZE)


@visiting
async def mark(visit: Visit, player_id: int, key: str, puzzle: int, *, struck: bool) -> Entry:
    """Strike a result, or restore it. All that claim it are struck, which also bars any to come."""
    ledger = await Ledger.open(visit.installation, visit.server.id)
    slot = Extent.only(key, player_id, puzzle)
    made = await ledger.within(slot)
    played = [
        Claim(
            key, player_id, puzzle, 0, "", r.score, 0, visit.now, Basis.STORED, r.hard,
            squares=r.squares,
        )
        for r in await results.within(visit.db, visit.server.id, slot)
    ]  # fmt: skip
    if not (made or played):
        raise Refusal(_("That result is no longer there."))
    ledger.replace(made, [claim._replace(struck=struck) for claim in made or played])
    stands = (await ledger.standing(made or played))[key, player_id, puzzle]
    visit.writes += await ledger.statements({}, visit.now)
    return Entry(series_of(key), puzzle, stands.score, struck)
