"""What a match's public card shows, and when it changes by itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.core.service.installation import Installation
from bot.core.service.visit import Caller
from bot.play.service import endings
from model.games import Game
from model.jobs import Again, Job, Kind
from model.matches import Match, Racer
from model.modes import Mode
from storage.database import Database, Statement
from storage.queries import cards, games, matches, players
from wordlists.library import Library

MAX_BEST = 10
POSTING_TIME = 5.0


@dataclass(frozen=True)
class MatchCard:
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


async def load(installation: Installation, match_id: int, now: float) -> MatchCard:
    """A card as it stands. The match is read first, so the rest is never older than its version."""
    db = installation.db
    match = await endings.settle(db, match_id, now)
    voice = await installation.language_in(match.server_id)
    card = MatchCard(match, installation.shelf[match.language], voice)
    if match.mode is Mode.CHALLENGE:
        best = await matches.best_scores(db, match.id, MAX_BEST)
        card = replace(card, tally=await matches.tally(db, match.id), best=best)
    else:
        played = await games.in_match(db, match.id)
        card = replace(card, games=played, racers=await matches.racers(db, match.id))
    ids = {match.host_id, *(move.player_id for game in card.games for move in game.moves)}
    ids |= {player_id for player_id, _ in (*card.racers, *card.best)}
    playing = match.is_live and match.mode.rules.watched
    names = await players.names(db, match.server_id, {i for i in ids if i}, playing=playing)
    return replace(card, names=names)


async def can_edit(caller: Caller, match_id: int) -> bool:
    """Whether a match has a card that the bot can edit, or is about to get its first."""
    db = caller.installation.db
    if shown := await cards.get(db, Job(Kind.CARD, match_id)):
        return shown.posting.is_editable(caller.at)
    return caller.at - (await endings.settle(db, match_id, caller.at)).started_at < POSTING_TIME


async def next_change(db: Database, match_id: int, now: float) -> Again | None:
    """End what is due to end in a match, and say when something next will be."""
    match = await endings.settle(db, match_id, now)
    at = await endings.next_ending(db, match)
    return Again(at, urgent=match.mode.rules.watched) if at else None


def withdrawal(match_id: int, now: float) -> list[Statement]:
    """A lobby or challenge closes if no one can see its card."""
    return matches.cancel(match_id, now)
