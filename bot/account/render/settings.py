"""A player's settings."""

from discord import ButtonStyle

from bot.account.service.settings import Settings
from bot.core.render import phrases
from bot.core.render.screen import GREEN, YELLOW, Button, Screen, panel, reason
from engine.text import _, listing


def settings(view: Settings) -> Screen:
    """A player's settings as they now stand, and what became of each change."""
    player, minute = view.player, view.player.reminder_minute
    if minute is not None:
        reminder = _("**Reminder:** a DM at {time}", time=phrases.time_of_day(minute))
    elif player.dms_closed:
        reminder = _(
            "**Reminder:** off, because Discord refused the bot's DM. Allow DMs from a server "
            "that has the bot, then set it again."
        )
    else:
        reminder = _("**Reminder:** off")
    lines = [
        zone_line(view.zone, view.now),
        _("**Theme:** {theme}", theme=_(player.theme)),
        _("**Language:** {language}", language=view.language.name),
        _("**Hard mode:** on for new games") if player.hard else _("**Hard mode:** off"),
        reminder,
        _("**Public:** yes, shown in rankings and recaps")
        if player.public
        else _("**Public:** no, hidden from everyone else"),
        _("**Boards:** friends who have finished can see your words")
        if player.boards and player.public
        else _("**Boards:** your words are private"),
    ]
    outcome = [
        _("`{option}` was not saved. {reason}", option=_(option), reason=reason(refusal))
        for option, refusal in view.refused.items()
    ]
    if outcome and view.saved:
        outcome.append(
            _("Saved: {options}.", options=listing([f"`{_(each)}`" for each in view.saved]))
        )
    skip = Button(_("Change it anyway"), f"zone:{view.unconfirmed}", ButtonStyle.danger)
    return panel(
        _("Settings saved") if view.saved and not outcome else _("Your settings"),
        [*outcome, "", *lines] if outcome else lines,
        [skip, Button(_("Cancel"), "cancel")] if view.unconfirmed else [],
        YELLOW if outcome else GREEN,
        _("Change one with an option, such as /settings timezone."),
    )


def zone_line(zone: str, now: float) -> str:
    """A time zone, and the time there."""
    return _(
        "**Time zone:** {zone}, where it is {time}",
        zone=phrases.escape(zone),
        time=phrases.local_time(zone, now),
    )
