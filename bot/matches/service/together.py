"""What the three ways of playing together share: opening a match, and finding it again."""

from collections.abc import Sequence

from bot.core.service.visit import Visit
from bot.play.service import endings
from engine.text import _
from engine.words import Refusal, TooSoon
from model.matches import Match, Stage
from model.modes import Mode
from storage.queries import matches


def begin(
    visit: Visit,
    mode: Mode,
    stage: Stage,
    language: str,
    answer: str,
    lifetime: float | None = None,
    clue: str | None = None,
) -> Match:
    """Open a match in the caller's channel."""
    caller = visit.caller
    match = Match(
        id=caller.interaction_id,
        mode=mode,
        stage=stage,
        channel_id=caller.channel_id,
        host_id=caller.id,
        server_id=caller.server_id,
        language=language,
        answer=answer,
        started_at=visit.now,
        deadline=lifetime and visit.now + lifetime,
        clue=clue,
    )
    visit.enrol()
    visit.writes += [matches.create(match), matches.ask_for_card(match.id, visit.now)]
    return match


async def here(visit: Visit, match_id: int, mode: Mode) -> Match:
    """The match that a button belongs to, which must be in the caller's channel."""
    match = await endings.settle(visit.db, match_id, visit.now)
    if match.mode is not mode or match.channel_id != visit.caller.channel_id:
        raise Refusal(_("That game belongs to another channel."))
    return match


def require_room(visit: Visit, hosted: Sequence[Match], limit: int, refusal: str) -> None:
    """Refuse a player who already has as many matches open as they may."""
    visit.claim_player()
    if len(hosted) >= limit:
        raise TooSoon(refusal, min(match.deadline or 0 for match in hosted))
