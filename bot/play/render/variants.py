"""What the variants show in place of six rows."""

from collections import Counter
from collections.abc import Callable, Sequence

from bot.core.render.grid import Words, letters_marked, said_of
from engine.board import MAX_GUESSES, Board, Playable
from engine.clues import ordinal, placed, revealed
from engine.language import Language
from engine.scoring import Mark, Row, keyboard
from engine.text import _, plural
from engine.variants import rule
from engine.words import capitals
from model.players import Theme

_TILES = 55
"""Beside a keyboard, that is near to where clients cut a message's emoji off."""

_ALT_TEXT = 1024
_CHARACTERS = 3400
"""Of an embed's 4,096. It takes long words that are all near anagrams to pass this."""


def latest(board: Board, draw: Callable[[Row], str], *, clues: bool = True) -> list[str]:
    """As many rows as a message has room for. Only an adversary can draw a game out past that.

    With `clues`, what the game has shown so far stands in for the rows that are cut.
    """
    rows = board.rows
    if (cut := len(rows) - max(_TILES // board.length, MAX_GUESSES)) <= 0:
        return list(map(draw, rows))
    said = plural("({n} earlier guess)", "({n} earlier guesses)", cut)
    return [f"{said} {_known(rows)}" if clues else said, *map(draw, rows[cut:])]


def in_words(game: Playable, language: Language) -> list[str]:
    """Each word's rows and absent letters, for a screen reader, or if there can be no picture."""
    pen, lines = Words(language), list[str]()
    for number, board in enumerate(game.boards, 1):
        heading = f"__**{_('Word {number}', number=number)}**__"
        if board.won:
            lines += [heading, _solved(board), ""]
        elif board.guesses:
            absent = _letters(language, board.rows, Mark.ABSENT)
            lines += [heading, *map(pen.row, board.rows), *absent, ""]
    if len("\n".join(lines)) > _CHARACTERS:
        lines = [*summary(game), ""]
    return lines + unused(game, language) if game.is_open else lines[:-1]


def summary(game: Playable) -> list[str]:
    """What is known of each word, a line each."""
    return [
        _("Word {number}: {known}", number=n, known=_solved(b) if b.won else _known(b.rows))
        for n, b in enumerate(game.boards, 1)
    ]


def alt_text(game: Playable) -> str:
    """The same, for the picture."""
    played = _("Played: {words}.", words=capitals(", ".join(game.guesses)))
    return " ".join([played, *summary(game)])[:_ALT_TEXT] if game.guesses else rule(game)


def unused(game: Playable, language: Language) -> list[str]:
    """The letters that no guess has had."""
    longest = max(game.boards, key=lambda board: len(board.guesses))
    return _letters(language, longest.rows, None)


def picture(game: Playable, theme: Theme, language: Language, *, letters: bool = True) -> bytes:
    """The boards as a PNG. Call this off the event loop."""
    from bot.play.render import several_picture

    return several_picture.draw(game, theme, language, letters=letters)


def _letters(language: Language, rows: Sequence[Row], mark: Mark | None) -> list[str]:
    letters = letters_marked(language, keyboard(rows), mark)
    return [said_of(mark, letters)] * bool(letters)


def _known(rows: Sequence[Row]) -> str:
    """The letters in place, and the others that the word has, with where they are not."""
    fixed = sorted(placed(rows).items())
    loose = {
        letter: ",".join(map(str, sorted({at + 1 for row in rows for at in _places(row, letter)})))
        for letter in sorted(revealed(rows) - Counter(letter for _at, letter in fixed))
    }
    found = {
        Mark.IN_PLACE: [f"{ordinal(at)} {capitals(letter)}" for at, letter in fixed],
        Mark.ELSEWHERE: [f"{capitals(letter)} (≠{places})" for letter, places in loose.items()],
    }
    said = [said_of(mark, ", ".join(letters)) for mark, letters in found.items() if letters]
    return " ".join(said) or _("No letter found.")


def _places(row: Row, letter: str) -> list[int]:
    """Where a row has ruled a letter out."""
    return [at for at, (c, mark) in enumerate(row.tiles()) if c == letter and mark != Mark.IN_PLACE]


def _solved(board: Board) -> str:
    return _("{word}, found on guess {turn}.", word=capitals(board.answer), turn=len(board.guesses))
