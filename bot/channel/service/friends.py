"""The words that a server's players guessed, for those who have finished the same puzzle."""

from dataclasses import dataclass
from functools import partial

from bot.core.service.paging import turn_to
from bot.core.service.series import Series, series_of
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

IN_WORDS = 8
"""How many games of several words fill a page. They are listed, not drawn."""


@dataclass(frozen=True)
class Friends:
    """One page of boards, each with its player's name."""

    series: Series
    language: Language
    puzzle: int
    theme: Theme
    page: int
    pages: int
    boards: list[tuple[str, Game]]


@visiting
async def boards(visit: Visit, key: str, puzzle: int, page: int, of: int = 0) -> Friends:
    """A page of the boards on a puzzle, best first, or the page with the board `of` a member."""
    if not visit.in_server:
        raise Refusal(_("Boards belong to servers. Open your daily in one."))
    db, day, series = visit.db, Day(visit.server.id, key, puzzle), series_of(key)
    if not (own := await finished(visit, key, puzzle)):
        raise Refusal(
            _(
                "Finish {puzzle} first, and then you can see the others' words.",
                puzzle=series.title(puzzle),
            )
        )
    await visit.commit()
    size = IN_WORDS if own.is_several else MAX_TILES // (MAX_GUESSES * own.board.length)
    if of:
        if (line := await rankings.board_line(db, day, of)) is None:
            raise Refusal(_("That member has no board to show for this puzzle."))
        page = 1 + line // size
    read = partial(rankings.by_score, db, day, boards=True)
    page, pages, ranking = await turn_to(page, size, read)
    names = {standing.player_id: standing.name for standing in ranking.lines}
    played = await games.of_players(db, list(names), key, puzzle)
    shown = [(names[game.player_id or 0], game) for game in played]
    language = visit.shelf[own.language].language
    return Friends(series, language, puzzle, visit.player.theme, page, pages, shown)


async def finished(visit: Visit, series: str, puzzle: int) -> Game | None:
    """The caller's game of a daily, if it is over."""
    if not 0 < puzzle <= visit.today + 2:
        return None
    own = await games.on_puzzle(visit.db, visit.player.id, series, puzzle)
    return own if own and not moves.up_to_date(visit, own).board.is_open else None
