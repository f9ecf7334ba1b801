"""What runs in the analysis process. Only there is NumPy ever loaded."""

import multiprocessing
import os
import signal
import threading
from contextlib import suppress
from functools import lru_cache
from multiprocessing.connection import Connection

from wordlists.shelf import Shelf


def serve(pipe: Connection, shelf: Shelf) -> None:
    """Review each game that is sent. The process gives way to the bot, and ends when it does."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    from engine.analysis.review import Reviewer

    if hasattr(os, "nice"):
        os.nice(19)

    @lru_cache(maxsize=8)
    def reviewer(language: str, length: int) -> Reviewer:
        return Reviewer(shelf[language].words(length))

    with suppress(EOFError, BrokenPipeError):
        while True:
            game = pipe.recv()
            pipe.send(reviewer(game.language, game.board.length).review(game.single, game.hints))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
