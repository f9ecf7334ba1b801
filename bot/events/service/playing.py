"""Entering a round: anyone in the server, once each."""

from bot.core.service import tombstones
from bot.core.service.visit import Visit
from bot.events.service import clock
from bot.play.service import choosing, moves, views
from bot.play.service.choosing import not_played
from bot.play.service.views import BoardView, showing
from engine.text import _
from engine.words import Refusal, TooSoon
from model.events import Event, Round
from model.games import Game
from model.modes import Mode
from storage.queries import contestants, games, privacy, rounds


@showing
async def play(visit: Visit, event_id: int, after: int) -> BoardView:
    """Open the caller's game of an event's open round, which must be later than round `after`."""
    last = (await clock.here(visit, event_id))[-1]
    if not last.is_open:
        raise Refusal(_(clock.OVER))
    if last.number <= after:
        raise TooSoon(_("The next round has not opened yet."), last.closes_at)
    return views.of(visit, await _enter(visit, last))


@showing
async def guess(visit: Visit, round_id: int, text: str) -> BoardView:
    """Play a word in one round, and in no later one."""
    if not (meant := await rounds.get(visit.db, round_id)):
        raise Refusal(_(clock.GONE))
    last = (await clock.here(visit, meant.event.id))[-1]
    if last.id != round_id or not last.is_open:
        raise Refusal(not_played(_("That round has closed."), text))
    return await moves.play(visit, await _enter(visit, last), text)


def is_supplier(visit: Visit, event: Event) -> bool:
    """Whether the caller knows an event's words."""
    host = tombstones.host(visit.installation.secret, visit.player.id, event.server_id)
    return event.has_pack and event.host == host


async def _enter(visit: Visit, round_: Round) -> Game:
    event, me = round_.event, visit.player.id
    if game := await games.in_round(visit.db, round_.id, me):
        return choosing.resume(visit, game)
    if await privacy.buried(
        visit.db, tombstones.event_round(visit.installation.secret, me, round_.id)
    ):
        raise Refusal(_("You have had your game of this round, before you deleted your data."))
    visit.writes.append(rounds.hold(round_))  # The card gives the word once it has closed.
    if not is_supplier(visit, event):
        visit.writes.append(contestants.enter(event.id, me))
    terms = {"round_id": round_.id, "deadline": round_.closes_at}
    return visit.new_game(Mode.EVENT, event.language, round_.word.letters, **terms)
