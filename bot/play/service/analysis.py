"""Reviewing finished games, in a process of their own so that play never waits for one."""

import asyncio
import logging
import multiprocessing
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from bot.play.service import analysis_worker
from engine.analysis.report import Review
from engine.text import _
from engine.words import Refusal
from model.games import Game
from wordlists.shelf import Shelf

log = logging.getLogger(__name__)

MAX_WAITING = 8
TIME_LIMIT = 20.0


class Analyst:
    """The queue of reviews. Its process starts with the first, and is replaced if it fails."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._turn = asyncio.Lock()
        self._waiting = 0
        self._closed = False

    async def review(self, game: Game) -> Review:
        """Wait in line for a review, or refuse if the line is full."""
        if self._waiting >= MAX_WAITING:
            raise Refusal(_("The analysis queue is full right now. Try again in a few seconds."))
        self._waiting += 1
        try:
            async with self._turn:
                for _attempt in range(2):
                    if review := await asyncio.to_thread(self._ask, game):
                        return review
        finally:
            self._waiting -= 1
        raise Refusal(_("That review could not be finished. Try again in a moment."))

    def close(self) -> None:
        """End the process, whatever it is doing."""
        self._closed = True
        self._kill()

    def _ask(self, game: Game) -> Review | None:
        if self._closed:
            return None
        try:
            self._worker = self._worker or self._start()
            pipe = self._worker[1]
            pipe.send(game)
            if pipe.poll(TIME_LIMIT):
                review: Review = pipe.recv()
                return review
            log.warning("The analysis process is stuck, and will be replaced")
        except (EOFError, OSError):
            log.info("The analysis process has ended")
        self._kill()
        return None

    def _start(self) -> tuple[BaseProcess, Connection]:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(
            target=analysis_worker.serve, args=(theirs, self._shelf), daemon=True
        )
        process.start()
        theirs.close()
        return process, ours

    def _kill(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker[0].kill()
