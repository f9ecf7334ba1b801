"""What /privacy says."""

from discord import ButtonStyle

from bot.core.render.screen import Button, Screen, Upload, panel
from engine.text import _


def overview() -> Screen:
    """What is stored, and who sees it."""
    lines = [
        _("This bot stores:"),
        _("• your Discord id and your settings"),
        _("• your games, guesses and their times"),
        _("• the servers where you use it, and your name and titles there"),
        _("• the channels where you share a result or open a group game"),
        _("• your scores, squares and names in other daily games, where a server counts them"),
        "",
        _(
            "Your servers see your daily results. Those who have finished the same daily also see "
            "your words. /settings can hide either."
        ),
        _(
            "The bot reads a message only if someone asks it to count one, or in a channel that "
            "an admin has it follow. It looks only for results, and never stores the text."
        ),
        _("It also reads what you send it in a DM, and keeps only your guesses."),
        "",
        _("**Export** sends you all of it. **Delete** removes it."),
    ]
    buttons = [
        Button(_("Export"), "export", ButtonStyle.primary),
        Button(_("Delete"), "ask-delete"),
    ]
    return panel(_("Your data"), lines, buttons)


def exported(name: str, data: bytes) -> Screen:
    """The file."""
    upload = Upload(name, data, _("Everything that this bot stores about you"))
    return Screen(text=_("Here is all of your data."), upload=upload)


def ask_to_delete() -> Screen:
    """What would go, and what would stay."""
    lines = [
        _("Your games, streaks and settings will be gone for good."),
        _("Co-op guesses and challenge words stay in others' games, without your name."),
        "",
        _tombstones(),
    ]
    buttons = [
        Button(_("Delete everything"), "delete", ButtonStyle.danger),
        Button(_("Cancel"), "privacy"),
    ]
    return panel(_("Delete all of your data?"), lines, buttons)


def deleted() -> Screen:
    """What stayed."""
    return panel(_("Your data has been deleted"), [_tombstones()])


def _tombstones() -> str:
    return _(
        "A keyed hash of your id and names is kept, only so that a daily or challenge that is "
        "still open cannot be played again, an admin's `hide` stands, and no import brings your "
        "results back."
    )
