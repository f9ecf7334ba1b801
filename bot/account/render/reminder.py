"""The DM that a player asked for."""

from bot.account.service.reminders import Reminder
from bot.core.render.screen import Button, Screen, notice, play_button
from bot.core.service.series import puzzle_name
from engine.text import _, plural
from locales import using


def reminder(due: Reminder) -> Screen:
    """Today's puzzle, and the streak at stake."""
    with using(due.language):
        said = [
            _(
                "Wordle {puzzle} is waiting for you.",
                puzzle=puzzle_name(due.language, due.puzzle),
            )
        ]
        if due.streak:
            said.append(
                plural(
                    "Your streak of {n} day is at stake.",
                    "Your streak of {n} days is at stake.",
                    due.streak,
                )
            )
        return notice(
            " ".join(said), play_button(due.language), Button(_("Stop reminders"), "stop-reminders")
        )
