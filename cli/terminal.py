"""`wordle play`: one game at a prompt."""

import io
import os
import secrets
import sys

from rich.console import Console
from rich.text import Text

from bot.render.palette import CLASSIC, UNUSED, Paint
from engine.board import MAX_GUESSES, QUIT, Board, State
from engine.scoring import Mark, Row, keyboard
from engine.words import Refusal, WordList
from wordlists.library import KEYBOARD


def play(words: WordList, hard: bool) -> None:
    """Play until the game or the input ends."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    board = Board(secrets.choice(words.answers), hard)
    way_out = "End of input (Ctrl-D)" if board.length == len(QUIT) else QUIT
    mode = ", in hard mode" * hard
    print(f"Guess the {board.length}-letter word in {MAX_GUESSES} tries{mode}. {way_out} gives up.")
    print("A capital is in the right place, a small letter is elsewhere, and a dash is absent.")
    try:
        while board.is_open:
            board = _turn(board, words)
    except (EOFError, KeyboardInterrupt):
        print()
        board = board.stop(State.GAVE_UP)
    print(board.status())


def status_line(row: Row) -> str:
    """A row in plain text, such as `S - e - t`."""
    return " ".join(
        {Mark.IN_PLACE: letter.upper(), Mark.ELSEWHERE: letter, Mark.ABSENT: "-"}[mark]
        for letter, mark in row.tiles()
    )


def _turn(board: Board, words: WordList) -> Board:
    text = input(f"{board.status()}: ")
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        print()  # No terminal echoed the end of the line.
    try:
        played = board.enter(text, words.guesses)
    except Refusal as refusal:
        print(refusal)
        return board
    if played.guesses != board.guesses:
        print(status_line(played.rows[-1]))
        if sys.stdout.isatty():
            _draw(played)
    return played


def _draw(board: Board) -> None:
    console, marks = Console(highlight=False), keyboard(board.rows)
    if os.environ.get("NO_COLOR") or not console.color_system:
        print("Unused:", *(key for key in sorted("".join(KEYBOARD)) if key not in marks))
        return
    print()
    margin = " " * (20 - 2 * board.length)
    for row in board.rows:
        console.print(margin, *(_tile(letter, CLASSIC[mark]) for letter, mark in row.tiles()))
    print()
    for keys in KEYBOARD:
        tiles = (_tile(key, CLASSIC[marks[key]] if key in marks else UNUSED) for key in keys)
        console.print(" " * (20 - 2 * len(keys)), *tiles)
    print()


def _tile(letter: str, paint: Paint) -> Text:
    return Text(f" {letter.upper()} ", f"bold {paint.ink} on {paint.fill}")
