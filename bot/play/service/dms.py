"""Play by typing in a DM: what is a guess there, and which board is the newest."""

import logging
import re
from typing import NamedTuple

from bot.core.service.visit import Caller, Visit, visiting
from bot.play.service import solo
from bot.play.service.views import BoardView, showing
from bot.play.service.which_game import Unclear
from engine.words import tidy
from model.games import Game
from storage.database import Database, StorageError
from storage.queries import dms, games

log = logging.getLogger(__name__)

_WORD = re.compile(r"[^\W\d][\w'’-]{0,29}")
"""A slip such as cr4ne is enough like a word to be told what is wrong with it."""


class Unconfirmed(Exception):
    """A word from one who has never played by typing would begin a game, so nothing was saved.

    `warning` is why it would have been refused.
    """

    def __init__(self, game: Game, warning: str | None) -> None:
        self.game, self.warning = game, warning


class Latest(NamedTuple):
    """A player's DM channel and the board there whose buttons are live, if they are known."""

    channel_id: int | None = None
    message_id: int | None = None


def is_word(text: str) -> bool:
    """Whether a message is to be taken as a guess."""
    return len(text.split()) == 1 and bool(_WORD.fullmatch(tidy(text)))


async def is_repeat(caller: Caller) -> bool:
    """Whether an earlier delivery of the caller's message has taken effect."""
    return await games.handled(caller.installation.db, caller.interaction_id)


@showing
async def guess(visit: Visit, text: str, *, invited: bool) -> BoardView | Unclear:
    """Play a word as /guess does. One who is `invited` has just been shown a board here."""
    outcome = await solo.play_word(visit, text)
    if isinstance(outcome, BoardView) and not visit.player.types:
        mine = [move.interaction_id == visit.caller.interaction_id for move in outcome.game.moves]
        if all(mine) and not invited:
            raise Unconfirmed(outcome.game, outcome.warning)
        visit.player = visit.player._replace(types=any(mine))
    return outcome


@visiting
async def confirm(visit: Visit) -> None:
    """Note that the caller does mean their words as guesses."""
    visit.player = visit.player._replace(types=True)


async def latest(db: Database, player_id: int) -> Latest:
    """Where a player's newest board is."""
    return Latest(*await dms.latest(db, player_id))


async def note_board(caller: Caller, channel_id: int, message_id: int) -> None:
    """Make a board the newest, and have the buttons taken off the one before."""
    try:
        await caller.installation.db.write(
            *dms.note_board(caller.id, channel_id, message_id, caller.at)
        )
    except (
        StorageError
    ) as error:  # The board has been sent, so there is nothing to tell its player.
        log.warning("An old board keeps its buttons: %s", error)
