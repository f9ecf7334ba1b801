"""What is said around play by typing."""

from discord import ButtonStyle

from bot.core.render.grid import Pens
from bot.core.render.screen import Button, Screen, link_to, notice, play_button
from bot.play.render.board import board, title
from bot.play.service.views import BoardView
from engine.text import _
from model.games import Game
from wordlists import languages


def advice(warning: str | None = None) -> Screen:
    """For a message that was no guess."""
    said = _("To play, send me one word as your guess. /help has the rest.")
    return notice(f"{warning} {said}" if warning else said, play_button())


def ask_first(game: Game, word: str) -> Screen:
    """For a word that may only have been a greeting."""
    language = languages.load(game.language)
    said = _(
        "Play **{word}** in {game}? After that, each word that you send here is a guess.",
        word=language.upper(word),
        game=title(game, language),
    )
    route = f"first-daily:{game.series}:{game.puzzle}" if game.puzzle else f"first-word:{game.id}"
    play = Button(_("Play it"), f"{route}:{word}", ButtonStyle.primary)
    return notice(said, play, Button(_("Cancel"), "not-a-guess"))


def not_played() -> Screen:
    """For when it was one."""
    return notice(_("Nothing was played."))


def invitation(view: BoardView, pens: Pens) -> Screen:
    """A board that has been brought over from a server."""
    said = _("Send me a word, and it is your guess.") if view.game.board.is_open else None
    return board(view, pens)._replace(text=said)


def sent(channel_id: int, message_id: int) -> Screen:
    """The way to it."""
    said = _("Your board is in our DM. Words that you type there count here too.")
    return notice(said, link_to(_("Open the DM"), "@me", channel_id, message_id))
