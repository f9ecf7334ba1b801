"""What runs in the analysis process. Only there is NumPy ever loaded."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from functools import cache

from engine.analysis.report import Review
from engine.board import Board
from wordlists.library import Library

_library: Library


def start(library: Library) -> None:
    """Set the process up to give way to the bot, and to end when the bot does."""
    global _library
    _library = library
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(19)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def review(board: Board) -> Review:
    """Review one game."""
    return _reviewer(board.length)(board)


@cache
def _reviewer(length: int) -> Callable[[Board], Review]:
    from engine.analysis.review import Reviewer

    return Reviewer(_library.words(length)).review


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
