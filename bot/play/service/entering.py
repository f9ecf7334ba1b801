"""Entering a round of an event: anyone in its server, once each."""

from bot.core.service import tombstones
from bot.core.service.visit import Visit
from bot.play.service import choosing
from engine.text import _
from engine.words import Refusal
from model.events import Event, Round
from model.games import Game
from model.modes import Mode
from storage.queries import contestants, games, privacy, rounds


def is_host(visit: Visit, event: Event) -> bool:
    """Whether the caller made an event that is not over."""
    return event.host == tombstones.host(
        visit.installation.secret, visit.player.id, event.server_id
    )


def is_supplier(visit: Visit, event: Event) -> bool:
    """Whether they know its words."""
    return event.has_pack and is_host(visit, event)


async def enter(visit: Visit, round_: Round) -> Game:
    """The caller's game of an open round."""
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
