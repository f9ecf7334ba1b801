"""The DM that a player asked for."""

from bot.account.service.reminders import Reminder, Waiting
from bot.core.render.screen import Button, Screen, notice, play_buttons
from engine.text import _, plural
from locales import using


def reminder(due: Reminder) -> Screen:
    """Today's puzzles, and the streaks at stake."""
    with using(due.language):
        buttons = [
            button._replace(label=game.series.label) if len(due.games) > 1 else button
            for game in due.games
            for button in play_buttons(game.series)
        ]
        text = "\n".join(_line(game, due.puzzle) for game in due.games)
        return notice(text, *buttons, Button(_("Stop reminders"), "stop-reminders"))


def _line(game: Waiting, puzzle: int) -> str:
    said = _("{puzzle} is waiting for you.", puzzle=game.series.title(puzzle))
    at_stake = plural(
        "Your streak of {n} day is at stake.", "Your streak of {n} days is at stake.", game.streak
    )
    return f"{said} {at_stake}" if game.streak else said
