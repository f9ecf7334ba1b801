"""What a match's public card shows, and which message it is."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.core.service.installation import Installation
from bot.core.service.visit import Caller
from bot.play.service import endings
from model.games import Game
from model.matches import Match, Posting, Racer
from model.modes import Mode
from storage.database import Conflict, Database
from storage.queries import games, matches, players
from wordlists.library import Library

MAX_BEST = 10
POSTING_TIME = 5.0


@dataclass(frozen=True)
class Card:
    """All that a card shows, and the language to say it in.

    A challenge has a tally and its best scores in place of games.
    """

    match: Match
    library: Library
    voice: str
    names: Mapping[int, str] = field(default_factory=dict)
    games: Sequence[Game] = ()
    racers: Sequence[Racer] = ()
    tally: Mapping[int | None, int] = field(default_factory=dict)
    best: Sequence[tuple[int, int]] = ()


async def load(installation: Installation, match_id: int, now: float) -> Card:
    """A card as it stands. The match is read first, so the rest is never older than its version."""
    db = installation.db
    match = await endings.settle(db, match_id, now)
    voice = await installation.language_in(match.server_id)
    card = Card(match, installation.shelf[match.language], voice)
    if match.mode is Mode.CHALLENGE:
        best = await matches.best_scores(db, match.id, MAX_BEST)
        card = replace(card, tally=await matches.tally(db, match.id), best=best)
    else:
        played = await games.in_match(db, match.id)
        card = replace(card, games=played, racers=await matches.racers(db, match.id))
    ids = {match.host_id, *(move.player_id for game in card.games for move in game.moves)}
    ids |= {player_id for player_id, _ in (*card.racers, *card.best)}
    return replace(card, names=await players.names(db, match.server_id, {i for i in ids if i}))


async def can_edit(caller: Caller, match_id: int) -> bool:
    """Whether a match has a card that the bot can edit, or is about to get its first."""
    match = await endings.settle(caller.installation.db, match_id, caller.at)
    if not match.card.message_id:
        return match.card.token_at is None and caller.at - match.started_at < POSTING_TIME
    return match.card.is_editable(caller.at)


async def attach(caller: Caller, drawn: Match, card: Posting) -> Posting | None:
    """Record a card that was just drawn. Of two the newer stays, and the other is returned."""
    db = caller.installation.db
    while True:
        match = await endings.settle(db, drawn.id, caller.at)
        if match.card.replaces(card.message_id or 0):
            return card
        with suppress(Conflict):
            check = matches.ask_for_card(match.id, caller.at)
            await db.write(matches.set_card(match, card), matches.mark_shown(drawn), check)
            return None if match.card.message_id in (None, card.message_id) else match.card


async def withdraw(caller: Caller, match_id: int) -> None:
    """Close a lobby or challenge whose card never reached the channel."""
    await caller.installation.db.write(*matches.cancel(match_id, caller.at))


async def shown(db: Database, match: Match, card: Posting, now: float) -> None:
    """Record an attempt to edit a card. A deleted one closes a lobby or challenge."""
    writes = [matches.mark_shown(match)]
    if card != match.card:
        writes.append(matches.set_card(match, card))
        writes += [] if card.message_id else matches.cancel(match.id, now)
    with suppress(Conflict):
        await db.write(*writes)
