"""The words that a server's players guessed, for those who have finished the same puzzle."""

from dataclasses import dataclass
from functools import partial

from bot.core.service.paging import turn_to
from bot.core.service.visit import Visit, visiting
from bot.play.service import moves
from engine.board import MAX_GUESSES
from engine.language import Language
from engine.text import _
from engine.words import Refusal
from model.games import Game
from model.players import Theme
from model.servers import Day
from storage.queries import games, rankings

MAX_TILES = 90
"""Clients cut a message off near 100 emoji."""


@dataclass(frozen=True)
class Friends:
    """One page of boards, each with its player's name."""

    language: Language
    puzzle: int
    theme: Theme
    page: int
    pages: int
    boards: list[tuple[str, Game]]


@visiting
async def boards(visit: Visit, language: str, puzzle: int, page: int, of: int = 0) -> Friends:
    """A page of the boards on a puzzle, best first, or the page with the board `of` a member."""
    if not visit.in_server:
        raise Refusal(_("Boards belong to servers. Open your daily in one."))
    db, day = visit.db, Day(visit.server.id, language, puzzle)
    if not (own := await finished(visit, language, puzzle)):
        raise Refusal(
            _(
                "Finish Wordle #{puzzle} first, and then you can see the others' words.",
                puzzle=puzzle,
            )
        )
    await visit.commit()
    size = MAX_TILES // (MAX_GUESSES * own.board.length)
    if of:
        if (line := await rankings.board_line(db, day, of)) is None:
            raise Refusal(_("That member has no board to show for this puzzle."))
        page = 1 + line // size
    read = partial(rankings.by_score, db, day, boards=True)
    page, pages, ranking = await turn_to(page, size, read)
    names = {standing.player_id: standing.name for standing in ranking.lines}
    played = await games.of_players(db, list(names), language, puzzle)
    shown = [(names[game.player_id or 0], game) for game in played]
    return Friends(visit.shelf[language].language, puzzle, visit.player.theme, page, pages, shown)


async def finished(visit: Visit, language: str, puzzle: int) -> Game | None:
    """The caller's game of a daily, if it is over."""
    if not 0 < puzzle <= visit.today + 2:
        return None
    own = await games.on_puzzle(visit.db, visit.player.id, language, puzzle)
    return own if own and not moves.up_to_date(visit, own).board.is_open else None
