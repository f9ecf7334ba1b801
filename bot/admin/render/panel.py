"""A server's settings, and what has stopped there."""

from discord import ButtonStyle

from bot.account.render.settings import zone_line
from bot.admin.service import ServerSettings
from bot.core.render import phrases
from bot.core.render.screen import Button, Screen, panel
from engine.text import _, later
from model.servers import Problem

MAX_HIDDEN_SHOWN = 30

_PROBLEMS = {
    Problem.CHANNEL_DELETED: later("The channel was deleted."),
    Problem.CANNOT_POST: later(
        "The bot lost a permission there: it needs View Channel, Send Messages and Embed Links."
    ),
    Problem.REFUSED: later("Discord refused the bot's request."),
    Problem.ROLE_DELETED: later("The role was deleted."),
    Problem.ROLE_TOO_HIGH: later(
        "That role is above the bot's own. In Server Settings, under Roles, drag the bot's role "
        "above it."
    ),
    Problem.ROLE_HAS_POWERS: later(
        "That role grants permissions, so winning must not earn it. Choose a role with none."
    ),
    Problem.CANNOT_MANAGE_ROLES: later("The bot needs the Manage Roles permission."),
    Problem.NEEDS_TWO_FACTOR: later(
        "This server requires two-factor authentication, which the bot's owner has not turned on."
    ),
    Problem.CANNOT_READ: later(
        "The bot cannot read that channel. In the channel's permissions, give it View Channel and "
        "Read Message History."
    ),
    Problem.NO_MESSAGE_CONTENT: later(
        "Discord hides the text of messages from this bot. Its operator must open the developer "
        "portal, choose Bot, and switch on Message Content Intent."
    ),
}


def problem(code: str) -> str:
    """What is wrong, and how to put it right."""
    return _(_PROBLEMS[Problem(code)])


def server_settings(view: ServerSettings) -> Screen:
    """Each feature's state, and a button to turn it off."""
    server, time = view.server, phrases.time_of_day(view.server.recap_minute)
    lines = [
        zone_line(view.zone, view.now),
        _("**Language:** {language}", language=view.language.name),
    ]
    if server.live_channel:
        lines.append(
            _(
                "**Today's card:** in {channel}, from each day's first game",
                channel=f"<#{server.live_channel}>",
            )
        )
        lines += _stopped(server.live_problem, "live_channel")
    else:
        lines.append(
            _(
                "**Today's card:** only when someone uses /today. Set `live_channel` to have it "
                "posted."
            )
        )
    if server.recap_channel:
        lines.append(
            _(
                "**Recap:** daily at {time} in {channel}",
                time=time,
                channel=f"<#{server.recap_channel}>",
            )
        )
        lines += _stopped(server.recap_problem, "recap_channel") or [
            _(
                "The next is due {when}, if anyone ranked here plays the day before it.",
                when=phrases.countdown(view.next_recap),
            )
        ]
    else:
        lines.append(
            _("**Recap:** off. Set `recap_channel` for a daily post at {time}.", time=time)
        )
    if server.champion_role:
        lines.append(
            _(
                "**Champion role:** {role}, for each season's winners",
                role=f"<@&{server.champion_role}>",
            )
        )
        lines += _stopped(server.champion_problem, "champion_role")
    else:
        lines.append(_("**Champion role:** none"))
    hidden = [phrases.escape(name or str(player_id)) for player_id, name in view.hidden.items()]
    listed = " ".join(
        [", ".join(hidden[:MAX_HIDDEN_SHOWN]), *phrases.and_more(len(hidden) - MAX_HIDDEN_SHOWN)]
    )
    lines.append(
        _("**Hidden from rankings:** {players}", players=listed)
        if hidden
        else _("**Hidden from rankings:** no one")
    )
    switches = (
        (server.live_channel, Button(_("Turn card off"), "live-off", row=1)),
        (server.recap_channel, Button(_("Turn recap off"), "recap-off", row=1)),
        (server.champion_role, Button(_("Turn role off"), "champion-off", row=1)),
    )
    buttons = [
        Button(_("Use this channel"), "admin-here", ButtonStyle.primary),
        *(b for on, b in switches if on),
    ]
    return panel(
        _("Server settings saved") if view.changed else _("Server settings"), lines, buttons
    )


def _stopped(code: str | None, option: str) -> list[str]:
    restart = _("It has stopped. Set `{option}` again to restart it.", option=_(option))
    return [f"⚠️ {problem(code)} {restart}"] if code else []
