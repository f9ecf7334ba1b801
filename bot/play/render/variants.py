"""What the variants show in place of six rows."""

from collections.abc import Callable, Sequence

from bot.core.render.grid import Words, letters_marked, said_of
from engine.board import MAX_GUESSES, Board, Playable
from engine.clues import ordinal, placed
from engine.language import Language
from engine.scoring import Mark, Row, keyboard
from engine.text import _, plural
from engine.variants import rule
from model.players import Theme

_TILES = 55
"""Beside a keyboard, that is near to where clients cut a message's emoji off."""

_CHARACTERS = 3400
"""Of an embed's 4,096. It takes long words that are all near anagrams to pass this."""


def latest(board: Board, draw: Callable[[Row], str]) -> list[str]:
    """As many rows as a message has room for. Only an adversary can draw a game out past that."""
    rows = board.rows
    cut = max(len(rows) - max(_TILES // board.length, MAX_GUESSES), 0)
    said = plural("({n} earlier guess)", "({n} earlier guesses)", cut)
    return [*[said] * bool(cut), *map(draw, rows[cut:])]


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
        lines = [*summary(game, language), ""]
    return lines + unused(game, language) if game.is_open else lines[:-1]


def summary(game: Playable, language: Language) -> list[str]:
    """What is known of each word, a line each."""
    lines = []
    for number, board in enumerate(game.boards, 1):
        known = ", ".join(
            f"{ordinal(at)} {c.upper()}" for at, c in sorted(placed(board.rows).items())
        )
        found = [said_of(Mark.IN_PLACE, known)] * bool(known)
        found += _letters(language, board.rows, Mark.ELSEWHERE)
        said = _solved(board) if board.won else " ".join(found) or _("No letter found.")
        lines.append(_("Word {number}: {known}", number=number, known=said))
    return lines


def alt_text(game: Playable, language: Language) -> str:
    """The same, for the picture."""
    played = _("Played: {words}.", words=", ".join(game.guesses).upper())
    return " ".join([played, *summary(game, language)]) if game.guesses else rule(game)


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


def _solved(board: Board) -> str:
    return _("{word}, found by guess {turn}.", word=board.answer.upper(), turn=len(board.guesses))
