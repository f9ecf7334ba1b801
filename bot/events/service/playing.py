"""Playing from the buttons of an event."""

from bot.core.service.visit import Visit
from bot.events.service import clock
from bot.play.service import entering, moves, views
from bot.play.service.choosing import not_played
from bot.play.service.views import BoardView, showing
from engine.text import _
from engine.words import Refusal, TooSoon
from storage.queries import rounds


@showing
async def play(visit: Visit, event_id: int, after: int) -> BoardView:
    """Open the caller's game of an event's open round, which must be later than round `after`."""
    last = (await clock.here(visit, event_id))[-1]
    if not last.is_open:
        raise Refusal(_(clock.OVER))
    if last.number <= after:
        raise TooSoon(_("The next round has not opened yet."), last.closes_at)
    return views.of(visit, await entering.enter(visit, last))


@showing
async def guess(visit: Visit, round_id: int, text: str) -> BoardView:
    """Play a word in one round, and in no later one."""
    if not (meant := await rounds.get(visit.db, round_id)):
        raise Refusal(_(clock.GONE))
    last = (await clock.here(visit, meant.event.id))[-1]
    if last.id != round_id or not last.is_open:
        raise Refusal(not_played(_("That round has closed."), text))
    return await moves.play(visit, await entering.enter(visit, last), text)
