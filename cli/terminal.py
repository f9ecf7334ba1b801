"""`wordle play`: one game at a prompt."""

import io
import os
import secrets
import sys

from rich.columns import Columns
from rich.console import Console
from rich.text import Text

from bot.core.render.palette import CLASSIC, UNUSED, Paint
from engine.board import QUIT, Board, Playable, State
from engine.language import Language
from engine.scoring import Mark, Row, keyboard
from engine.text import _, plural
from engine.variants import Variant, rule
from engine.words import Refusal, WordList, capitals, writing


def play(words: WordList, language: Language, hard: bool, variant: Variant | None = None) -> None:
    """Play until the game or the input ends."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    board = (
        variant.deal(words.answers, secrets.SystemRandom())
        if variant
        else Board(secrets.choice(words.answers))
    )
    board = board.with_hard(hard)
    print(
        _goal(board),
        _("End of input (Ctrl-D) gives up.") if board.length == len(QUIT) else _("QUIT gives up."),
    )
    print(_("A capital is in the right place, a small letter is elsewhere, and a dash is absent."))
    with writing(language):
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
        {Mark.IN_PLACE: capitals(letter), Mark.ELSEWHERE: letter, Mark.ABSENT: "-"}[mark]
        for letter, mark in row.tiles()
    )


def _goal(board: Playable) -> str:
    if not isinstance(board, Board):
        return rule(board)
    if board.hard:
        return plural(
            "Guess the {n}-letter word in 6 tries, in hard mode.",
            "Guess the {n}-letter word in 6 tries, in hard mode.",
            board.length,
        )
    return plural(
        "Guess the {n}-letter word in 6 tries.",
        "Guess the {n}-letter word in 6 tries.",
        board.length,
    )


def _turn(game: Playable, words: WordList, language: Language) -> Playable:
    text = input(f"{game.status()}: ")
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        print()  # No terminal echoed the end of the line.
    try:
        played = game.enter(text, words.guesses, language)
    except Refusal as refusal:
        print(refusal)
        return game
    if played.guesses != game.guesses:
        print("  |  ".join(_latest(board, played) for board in played.boards).rstrip())
        if sys.stdout.isatty():
            _draw(played, language)
    return played


def _latest(board: Board, game: Playable) -> str:
    """A word that was solved earlier leaves its column empty."""
    line = status_line(board.rows[-1])
    return line if board.guesses == game.guesses else " " * len(line)


def _draw(game: Playable, language: Language) -> None:
    console = Console(highlight=False)
    if os.environ.get("NO_COLOR") or not console.color_system:
        used = "".join(game.guesses)
        print(
            _("Unused: {letters}.", letters=" ".join(k for k in language.alphabet if k not in used))
        )
        return
    print()
    gap = " " * (len(game.boards) == 1)  # Two keyboards fit in 80 columns only without it.
    console.print(Columns([_column(board, language, gap) for board in game.boards], padding=(1, 4)))
    print()


def _column(board: Board, language: Language, gap: str) -> Text:
    """A word's rows over its own keyboard, centred."""
    marks, widest = keyboard(board.rows), max(map(len, language.keyboard))
    rows = [[_tile(letter, CLASSIC[mark]) for letter, mark in row.tiles()] for row in board.rows]
    keys = [
        [_tile(key, CLASSIC[marks[key]] if key in marks else UNUSED) for key in line]
        for line in language.keyboard
    ]
    return Text("\n").join(
        Text(" " * ((widest - len(tiles)) * (3 + len(gap)) // 2)) + Text(gap).join(tiles)
        for tiles in (*rows, [], *keys)
    )


def _tile(letter: str, paint: Paint) -> Text:
    return Text(f" {capitals(letter)} ", f"bold {paint.ink} on {paint.fill}")
