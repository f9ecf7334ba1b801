"""A player's settings."""

from bot.account.service.settings import Settings, Unconfirmed
from bot.account.service.zones import Place
from bot.core.render import phrases
from bot.core.render.screen import GREEN, YELLOW, Screen, panel, question, reason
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
        zone_line(view.place, view.now),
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
    if view.hidden_here:
        lines.append(_("An admin has hidden you here, so this server does not show your results."))
    outcome = [
        _("`{option}` was not saved. {reason}", option=_(option), reason=reason(refusal))
        for option, refusal in view.refused.items()
    ]
    if outcome and view.saved:
        outcome.append(
            _("Saved: {options}.", options=listing([f"`{_(each)}`" for each in view.saved]))
        )
    return panel(
        _("Settings saved") if view.saved and not outcome else _("Your settings"),
        [*outcome, "", *lines] if outcome else lines,
        [],
        YELLOW if outcome else GREEN,
        _("Change one with an option, such as /settings timezone."),
    )


def warning(waiting: Unconfirmed) -> Screen:
    """Ask before a change of zone that skips a daily. The button carries every option."""
    carried = (
        "" if value is None else f"{value:d}" if isinstance(value, bool) else value
        for value in waiting.changes
    )
    text = _("It is already tomorrow there, so you would skip today's daily. Nothing is saved yet.")
    return question(text, _("Change it anyway"), ":".join(["zone", *carried]))


def zone_line(place: Place, now: float) -> str:
    """A place, its time zone, and the time there."""
    zone = phrases.zone_name(place.zone)
    return _(
        "**Time zone:** {zone}, where it is {time}",
        zone=phrases.escape(zone if place.name == place.zone else f"{place.name} ({zone})"),
        time=phrases.local_time(place.zone, now),
    )
