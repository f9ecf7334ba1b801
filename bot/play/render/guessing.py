"""Asking for a guess, and asking which game a guess is for."""

from discord import ButtonStyle

from bot.core.render.grid import letters_marked, plain_pen
from bot.core.render.screen import Button, Field, Form, Screen, notice
from bot.core.service.series import puzzle_name
from bot.play.render import variants
from bot.play.render.board import title
from bot.play.service.which_game import Candidate, Daily, Unclear
from engine.board import Playable
from engine.language import Language
from engine.scoring import Mark, keyboard
from engine.text import _, plural
from engine.words import writing
from model.events import Round
from model.games import split_key
from model.matches import Match
from model.players import Theme
from wordlists import languages

ROOM = 60
"""A field is roomy, so that the bot can explain a word that does not fit."""


def form(
    target: str, length: int, language: Language, refused: str, board: Playable | None, theme: Theme
) -> Form:
    """The form for a guess. It covers the board, so it repeats the clues if they are to hand."""
    label = plural("Your {n}-letter guess", "Your {n}-letter guess", length)
    least = language.fewest_keys(length)
    # Discord refuses a filled-in value that is shorter than the field's own least length.
    value, short = (refused, "") if len(refused) >= least else ("", refused)
    field = Field(
        "word",
        label,
        least,
        ROOM,
        value,
        _("You typed {word}.", word=language.upper(short)) if short else None,
    )
    with writing(language):
        lines = _clues(board, language, theme) if board and board.guesses else []
    return Form(_("Wordle"), target, [field], "\n".join(lines))


def _clues(game: Playable, language: Language, theme: Theme) -> list[str]:
    board, *others = game.boards
    if others:
        return [*variants.summary(game), *variants.unused(game, language)]
    left = letters_marked(language, keyboard(board.rows), None, Mark.ELSEWHERE, Mark.IN_PLACE)
    rows = variants.latest(board, plain_pen(theme, language).row)
    return [*rows, _("Letters left: {letters}", letters=left)]


def which_game(unclear: Unclear) -> Screen:
    """A button for each game that a word may be for."""
    word = languages.load(_language(unclear.candidates[0])).upper(unclear.word)
    text = _("Which game is **{word}** for? It has not been played yet.", word=word)
    if unclear.missed:
        text = f"{_('The co-op game is over.')} {text}"
    return notice(text, *(_offer(candidate, unclear.word) for candidate in unclear.candidates))


def _language(game: Candidate) -> str:
    if isinstance(game, Daily):
        return split_key(game.series)[0]
    return game.event.language if isinstance(game, Round) else game.language


def _offer(game: Candidate, word: str) -> Button:
    if isinstance(game, Daily):
        label = _("Daily {puzzle}", puzzle=puzzle_name(*game))
        return Button(label, f"pick-daily:{game.series}:{game.puzzle}:{word}", ButtonStyle.primary)
    if isinstance(game, Round):
        return Button(game.event.name[:30], f"event-guess:{game.id}:{word}", ButtonStyle.primary)
    if isinstance(game, Match):
        label = " · ".join(filter(None, [_(game.mode.rules.title), (game.clue or "")[:30]]))
        return Button(label, f"challenge-guess:{game.id}:{word}", ButtonStyle.primary)
    route = "coop-guessed" if game.mode.rules.shared_board else "typed"
    return Button(
        title(game, languages.load(game.language)), f"{route}:{game.id}:{word}", ButtonStyle.primary
    )
