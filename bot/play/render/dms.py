"""What is said around play by typing."""

from discord import ButtonStyle

from bot.core.render.screen import Button, Screen, link_to, notice, play_button
from bot.play.render.board import title
from bot.play.service.dms import Unconfirmed
from engine.text import _
from wordlists import languages


def advice(warning: str | None = None) -> Screen:
    """For a message that was no guess."""
    said = _("To play, send me one word as your guess. /help has the rest.")
    return notice(f"{warning} {said}" if warning else said, play_button())


def ask_first(unplayed: Unconfirmed) -> Screen:
    """For a word that may only have been a greeting."""
    game = unplayed.game
    if not game.board.guesses:
        return advice(unplayed.warning)
    word = game.board.guesses[0]
    said = _(
        "Play **{word}** as your first guess in {game}? After that, each word that you send here "
        "is a guess.",
        word=word.upper(),
        game=title(game, languages.load(game.language)),
    )
    which = f"0:{game.series}:{game.puzzle}" if game.puzzle else game.id
    play = Button(_("Play it"), f"first-word:{word}:{which}", ButtonStyle.primary)
    return notice(said, play, Button(_("Cancel"), "not-a-guess"))


def not_played() -> Screen:
    """For when it was one."""
    return notice(_("Nothing was played."))


def invitation(board: Screen) -> Screen:
    """A board that has been brought over from a server."""
    return board._replace(text=_("Send me a word, and it is your guess."))


def sent(channel_id: int, message_id: int) -> Screen:
    """The way to it."""
    said = _("Your board is in our DM. Words that you type there count here too.")
    return notice(said, link_to(_("Open the DM"), "@me", channel_id, message_id))
