"""What the three ways of playing together share: a match, and the public card that shows it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.services import endings
from bot.services.privacy import TOKEN_LIFE
from bot.services.visit import Caller, Visit
from engine.words import Refusal
from storage.database import Conflict, Database
from storage.queries import games, matches, players
from storage.queries.games import Game, Mode
from storage.queries.matches import Match, Racer, Stage

MAX_BEST = 10
POSTING_TIME = 5.0


@dataclass(frozen=True)
class Card:
    """All that a card shows. A challenge has a tally and its best scores in place of games."""

    match: Match
    names: Mapping[int, str]
    games: Sequence[Game] = ()
    racers: Sequence[Racer] = ()
    tally: Mapping[int | None, int] = field(default_factory=dict)
    best: Sequence[tuple[int, int]] = ()


async def load(db: Database, match_id: int, now: float) -> Card:
    """A card as it stands. The match is read first, so the rest is never older than its version."""
    match = await endings.settle(db, match_id, now)
    if match.mode is Mode.CHALLENGE:
        best = await matches.best_scores(db, match.id, MAX_BEST)
        names = await _names(db, match, [player_id for player_id, _ in best])
        return Card(match, names, tally=await matches.tally(db, match.id), best=best)
    played = await games.in_match(db, match.id)
    racers = await matches.racers(db, match.id) if match.mode is Mode.RACE else []
    ids = [move.player_id for game in played for move in game.moves]
    names = await _names(db, match, [*ids, *(racer.player_id for racer in racers)])
    return Card(match, names, played, racers)


async def _names(db: Database, match: Match, ids: Sequence[int | None]) -> dict[int, str]:
    return await players.names(db, match.server_id, {id_ for id_ in (match.host_id, *ids) if id_})


def begin(visit: Visit, mode: Mode, answer: str, lifetime: float | None = None) -> Match:
    """Open a match in the caller's channel."""
    caller = visit.caller
    match = Match(
        id=caller.interaction_id,
        mode=mode,
        stage=Stage.LOBBY if mode is Mode.RACE else Stage.RUNNING,
        installed=caller.installed,
        host_id=caller.id,
        server_id=caller.server_id,
        channel_id=caller.channel_id,
        answer=answer,
        started_at=visit.now,
        deadline=lifetime and visit.now + lifetime,
    )
    visit.enrol()
    visit.writes.append(matches.create(match))
    return match


async def here(visit: Visit, match_id: int, mode: Mode) -> Match:
    """The match that a button belongs to, which must be in the caller's channel."""
    match = await endings.settle(visit.db, match_id, visit.now)
    if match.mode is not mode or match.channel_id != visit.caller.channel_id:
        raise Refusal("That game belongs to another channel.")
    return match


def require_room(visit: Visit, hosted: Sequence[Match], limit: int, things: str) -> None:
    """Refuse a player who already has as many matches open as they may."""
    visit.guard()
    if len(hosted) >= limit:
        soonest = min(match.deadline or 0 for match in hosted)
        raise Refusal(
            f"You can have {limit} {things} open at once. Close one, "
            f"or wait for the oldest to expire <t:{soonest:.0f}:R>."
        )


def live_token(match: Match, now: float) -> str | None:
    """The token that can still edit a match's card, if there is one."""
    return match.token if match.token_at and now - match.token_at < TOKEN_LIFE else None


async def can_edit(caller: Caller, match_id: int) -> bool:
    """Whether a match has a card that the bot can edit, or is about to get its first."""
    match = await endings.settle(caller.installation.db, match_id, caller.at)
    if not match.message_id:
        return match.token_at is None and caller.at - match.started_at < POSTING_TIME
    return match.installed or bool(live_token(match, caller.at))


async def attach(caller: Caller, match_id: int, message_id: int, token: str | None) -> Match | None:
    """Record a card and its token. Of two cards the newer stays, and the other is returned."""
    db = caller.installation.db
    while True:
        old = await endings.settle(db, match_id, caller.at)
        new = replace(old, message_id=message_id, token=token, token_at=caller.at)
        if is_replaced(old, message_id):
            return new
        with suppress(Conflict):
            await db.write(matches.set_card(old, new))
            return None if old.message_id in (None, message_id) else old


def is_replaced(match: Match, message_id: int) -> bool:
    """Whether a match has a newer card than this message. Discord's ids grow with time."""
    return message_id < (match.message_id or 0)


async def withdraw(caller: Caller, match_id: int) -> None:
    """Close a lobby or challenge whose card never reached the channel."""
    await caller.installation.db.write(matches.cancel(match_id))


async def lost(db: Database, match: Match) -> None:
    """Note that a card was deleted. That closes a lobby or challenge; other games go on."""
    with suppress(Conflict):
        await db.write(matches.lose_card(match), matches.cancel(match.id))


async def shown(db: Database, match: Match) -> None:
    """Note that this version of a card needs no further edit."""
    if match.shown != match.version:
        await db.write(matches.mark_shown(match))


async def needing_attention(db: Database, now: float) -> list[int]:
    """The matches that a restart or a failed edit has left behind."""
    return await matches.needing_attention(db, now)
