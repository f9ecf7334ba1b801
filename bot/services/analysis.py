"""Reviewing finished games, in a process of their own so that play never waits for one."""

import asyncio
import multiprocessing
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from bot.services import analysis_worker, turns
from bot.services.turns import Turn
from bot.services.visit import Visit, visiting
from engine.analysis.report import Review
from engine.board import Board
from engine.words import Refusal
from storage.queries import games
from storage.queries.games import Mode
from wordlists.library import Library

MAX_WAITING = 8


@visiting
async def finished_game(visit: Visit, game_id: int | None = None) -> Turn:
    """A game that the caller may see analysed: by default, the last that they finished."""
    if game_id:
        game = await games.get(visit.db, game_id)
        if not (game and game.mode is Mode.COOP):
            game = await turns.own_game(visit, game_id)
        await visit.commit()
    else:
        if visit.current:
            turns.up_to_date(visit, visit.current)
            await visit.commit()
        game = await games.last_finished(visit.db, visit.player.id)
    if not game or game.board.is_open:
        raise Refusal("Analysis is for finished games. Finish one first: use /wordle.")
    if await turns.is_racing(visit, game):
        raise Refusal("Others are still racing on this word. Try again when the race is over.")
    return Turn(game, visit.player.theme)


class Analyst:
    """The queue of reviews. Its process starts with the first of them."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0

    async def review(self, board: Board) -> Review:
        """Wait in line for a review, or refuse if the line is full."""
        if self._waiting >= MAX_WAITING:
            raise Refusal("The analysis queue is full right now. Try again in a few seconds.")
        self._waiting += 1
        try:
            return await self._submit(board)
        except BrokenExecutor:
            return await self._submit(board)
        finally:
            self._waiting -= 1

    async def close(self) -> None:
        """End the process."""
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)

    async def _submit(self, board: Board) -> Review:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            max_workers=1,
            mp_context=multiprocessing.get_context("spawn"),
            initializer=analysis_worker.start,
            initargs=(self._library,),
        )
        try:
            # The first submission blocks while the process starts.
            future = await asyncio.to_thread(pool.submit, analysis_worker.review, board)
            return await asyncio.wrap_future(future)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise
