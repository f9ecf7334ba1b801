"""Counting the results in one message, as someone has asked."""

from dataclasses import dataclass, field

from bot.core.service import tombstones
from bot.core.service.ledger import Ledger
from bot.core.service.series import series_of
from bot.core.service.visit import Visit, visiting
from bot.pasted.service import marks, messages
from bot.pasted.service.roster import Roster
from engine.dailies import reading
from engine.dailies.values import Share
from model.claims import UNPLACED, Basis, Claim, Message
from model.rankings import Result
from storage.queries import attendance, imports, privacy, results, servers


@dataclass
class Count:
    """What a message came to. `known` had counted already, and `repeated` stand instead of its own.

    `unwilling` is how many players have deleted their data, and `assumed_in` the time zone that
    alone gave a recap its day.
    """

    added: list[Result] = field(default_factory=list)
    known: list[Result] = field(default_factory=list)
    repeated: list[Result] = field(default_factory=list)
    struck: list[Result] = field(default_factory=list)
    refused: list[Share] = field(default_factory=list)
    unplaced: list[str] = field(default_factory=list)
    unwilling: int = 0
    assumed_in: str | None = None


@visiting
async def count(visit: Visit, channel_id: int, message: Message, roster: Roster) -> Count:
    """Count a message. Its own player can correct a result to a worse one, and undoes Delete."""
    server_id, own = visit.server.id, message.found.player_id == visit.player.id
    visit.writes.append(servers.see(server_id, visit.now))
    if own:
        _welcome_back(visit)
    await visit.commit()

    ledger = await Ledger.open(visit.installation, server_id)
    # A post of a forum that is being read belongs with the forum's other posts.
    job = next(iter(await imports.covering(visit.db, [channel_id])), None)
    source = job.channel_id if job else channel_id
    entered = await messages.enter(ledger, source, [message], roster, visit.now)
    made = await ledger.in_messages({message.id})
    if own:
        made = await _correct(ledger, made)
    lines = message.found.recap.lines if message.found.recap else ()
    order = {line.player: place for place, line in enumerate(lines)}
    made.sort(
        key=lambda claim: (order.get(claim.name or claim.player_id, claim.puzzle), claim.series)
    )
    outcome = await _outcome(ledger, message, made, roster)
    outcome.refused, outcome.unwilling = message.found.refused, entered.unwilling
    if (recap := entered.recaps.get(message.id)) and recap.assumed:
        outcome.assumed_in = recap.zone
    if job and outcome.added:
        visit.writes += await marks.revise(ledger, job, channel_id, message, visit.now)
    visit.writes += await ledger.statements(roster.called, visit.now)
    return outcome


def _welcome_back(visit: Visit) -> None:
    secret, server_id, me = visit.installation.secret, visit.server.id, visit.player.id
    visit.writes += [
        privacy.unbury(tombstones.unwilling(secret, me)),
        privacy.unbury(tombstones.name(secret, server_id, visit.caller.name)),
        attendance.clear(server_id, me),
        *results.relist(me, visit.now),
    ]


async def _correct(ledger: Ledger, made: list[Claim]) -> list[Claim]:
    deciding = await ledger.standing(made)
    corrected = [
        claim._replace(basis=Basis.CORRECTION)
        if claim.score > deciding[claim.slot].score
        else claim
        for claim in made
    ]
    ledger.replace(made, corrected)
    return corrected


async def _outcome(ledger: Ledger, message: Message, made: list[Claim], roster: Roster) -> Count:
    told = {share[:2]: share.score for share in reading.counting(message.found.shares)}
    outcome, deciding, held = Count(), await ledger.standing(made), await ledger.held(made)
    for claim in made:
        if claim.player_id == UNPLACED:
            outcome.unplaced.append(claim.name)
            continue
        stands, before = deciding[claim.slot], held.get(claim.slot)
        name = roster.called.get(claim.player_id, str(claim.player_id))
        result = series_of(claim.series).result(
            stands.puzzle, stands.player_id, stands.score, stands.hard, name=name
        )
        if stands.struck:
            outcome.struck.append(result)
        elif before and before.score == stands.score:
            same = told.get((claim.series, claim.puzzle), claim.score) == stands.score
            (outcome.known if same else outcome.repeated).append(result)
        else:
            outcome.added.append(result)
    return outcome
