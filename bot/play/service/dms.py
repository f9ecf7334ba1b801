"""Play by typing in a DM: what is a guess there, and which board is the newest."""

import logging
import re
from dataclasses import replace
from typing import NamedTuple

from bot.core.service.visit import Caller, Visit, visiting
from bot.play.service import moves, solo
from bot.play.service.choosing import RECENT
from bot.play.service.views import BoardView, showing
from bot.play.service.which_game import Unclear
from engine.calendar import moment
from engine.text import _
from engine.words import Refusal, tidy
from model.games import Game
from model.servers import NO_SERVER
from storage.database import Database, StorageError
from storage.queries import dms, games, players

log = logging.getLogger(__name__)

_WORD = re.compile(r"[^\W\d][\w'’-]{0,29}")
"""A slip such as cr4ne is enough like a word to be told what is wrong with it."""


class Unconfirmed(Exception):
    """A word may only have been a greeting, so nothing was saved.

    `word` is what would have been played in the game, and `warning` why nothing would.
    """

    def __init__(self, game: Game, word: str | None, warning: str | None) -> None:
        self.game, self.word, self.warning = game, word, warning


class Latest(NamedTuple):
    """A player's DM channel and the board there whose buttons are live, if they are known."""

    channel_id: int | None = None
    message_id: int | None = None


def is_word(text: str) -> bool:
    """Whether a message is to be taken as a guess."""
    word = tidy(text)
    return len(text.split()) == 1 and bool(_WORD.fullmatch(word) or moves.worth_keeping(word))


async def is_repeat(caller: Caller) -> bool:
    """Whether an earlier delivery of the caller's message has taken effect."""
    return await games.handled(caller.installation.db, caller.interaction_id)


@showing
async def guess(visit: Visit, text: str, *, invited: bool) -> BoardView | Unclear:
    """Play a word as /guess does. One who is `invited` has just been shown a board here."""
    outcome = await solo.play_word(visit, text)
    if visit.player.types or isinstance(outcome, Unclear):
        return outcome
    game = outcome.game
    is_played = any(move.interaction_id == visit.caller.interaction_id for move in game.moves)
    is_under_way = len(game.moves) > is_played
    if not (invited or (is_under_way and not await _answers_a_reminder(visit))):
        raise Unconfirmed(game, game.board.guesses[-1] if is_played else None, outcome.warning)
    visit.player = visit.player._replace(types=is_played)
    return outcome


async def _answers_a_reminder(visit: Visit) -> bool:
    """Whether the caller has had one since their last move."""
    found, minute = await players.recipient(visit.db, visit.player.id), visit.player.reminder_minute
    if not (found and found.reminded and visit.current) or minute is None:
        return False
    return visit.current.played_at < moment(found.reminded, visit.zone, minute)


@visiting
async def confirm(visit: Visit, asked_at: float) -> None:
    """Note that the caller does mean their words as guesses, unless the question is an old one."""
    if visit.player.types or visit.now - asked_at > RECENT:
        raise Refusal(_("That question has lapsed. Send the word again."))
    visit.player = visit.player._replace(types=True)


async def board_to_send(caller: Caller, game_id: int) -> BoardView:
    """A game as it is seen outside any server."""
    return await solo.show(replace(caller, server_id=NO_SERVER), game_id)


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
