"""`wordle play`: one game at a prompt."""

import io
import os
import secrets
import sys

from rich.console import Console
from rich.text import Text

from bot.core.render.palette import CLASSIC, UNUSED, Paint
from engine.board import QUIT, Board, State
from engine.language import Language
from engine.scoring import Mark, Row, keyboard
from engine.text import _, plural
from engine.words import Refusal, WordList


def play(words: WordList, language: Language, hard: bool) -> None:
    """Play until the game or the input ends."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    board = Board(secrets.choice(words.answers), hard)
    if hard:
        goal = plural(
            "Guess the {n}-letter word in 6 tries, in hard mode.",
            "Guess the {n}-letter word in 6 tries, in hard mode.",
            board.length,
        )
    else:
        goal = plural(
            "Guess the {n}-letter word in 6 tries.",
            "Guess the {n}-letter word in 6 tries.",
            board.length,
        )
    print(
        goal,
        _("End of input (Ctrl-D) gives up.") if board.length == len(QUIT) else _("QUIT gives up."),
    )
    print(_("A capital is in the right place, a small letter is elsewhere, and a dash is absent."))
    try:
        while board.is_open:
            board = _turn(board, words, language)
    except (EOFError, KeyboardInterrupt):
        print()
        board = board.stop(State.GAVE_UP)
    print(board.status(spelling=words.spelling(board.answer)))


def status_line(row: Row) -> str:
    """A row in plain text, such as `S - e - t`."""
    return " ".join(
        {Mark.IN_PLACE: letter.upper(), Mark.ELSEWHERE: letter, Mark.ABSENT: "-"}[mark]
        for letter, mark in row.tiles()
    )


def _turn(board: Board, words: WordList, language: Language) -> Board:
    text = input(f"{board.status()}: ")
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        print()  # No terminal echoed the end of the line.
    try:
        played = board.enter(text, words.guesses, language)
    except Refusal as refusal:
        print(refusal)
        return board
    if played.guesses != board.guesses:
        print(status_line(played.rows[-1]))
        if sys.stdout.isatty():
            _draw(played, language)
    return played


def _draw(board: Board, language: Language) -> None:
    console, marks = Console(highlight=False), keyboard(board.rows)
    if os.environ.get("NO_COLOR") or not console.color_system:
        print(
            _(
                "Unused: {letters}.",
                letters=" ".join(k for k in language.alphabet if k not in marks),
            )
        )
        return
    print()
    middle = 2 * max(map(len, language.keyboard))
    margin = " " * (middle - 2 * board.length)
    for row in board.rows:
        console.print(margin, *(_tile(letter, CLASSIC[mark]) for letter, mark in row.tiles()))
    print()
    for keys in language.keyboard:
        tiles = (_tile(key, CLASSIC[marks[key]] if key in marks else UNUSED) for key in keys)
        console.print(" " * (middle - 2 * len(keys)), *tiles)
    print()


def _tile(letter: str, paint: Paint) -> Text:
    return Text(f" {letter.upper()} ", f"bold {paint.ink} on {paint.fill}")
