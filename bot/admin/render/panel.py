"""A server's settings, and what has stopped there."""

from collections.abc import Mapping

from discord import ButtonStyle

from bot.account.render.settings import zone_line
from bot.admin.service.panel import Feature, ServerSettings
from bot.core.render import phrases
from bot.core.render.screen import GREEN, YELLOW, Button, Screen, panel
from bot.core.service.series import series_of
from engine.text import _, later, plural
from model.servers import UNUSABLE_ROLE, Problem, Server

MAX_HIDDEN_SHOWN = 30
_MENDED = "mended"

_PROBLEMS = {
    Problem.CHANNEL_DELETED: later("The channel was deleted."),
    Problem.CANNOT_POST: later(
        "The bot lost a permission there: it needs View Channel, Send Messages and Embed Links."
    ),
    Problem.CANNOT_POST_IN_THREAD: later(
        "The bot lost a permission there: it needs View Channel, Send Messages in Threads and "
        "Embed Links."
    ),
    Problem.NOT_IN_SERVER: later(
        "This works only in a server that the bot has been added to, with the link in its log."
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


def server_settings(view: ServerSettings, seen: Mapping[Feature, Problem | None]) -> Screen:
    """Each feature's state, and a button to turn it off. `seen` is what is wrong with it now."""
    server = view.server
    wrong = {feature: _wrong(view.problems[feature], feature, seen) for feature in Feature}
    lines = [
        zone_line(view.place, view.now),
        _("**Language:** {language}", language=view.language.name),
        *_game(view),
        *_card(view, wrong[Feature.CARD]),
        *_recap(view, wrong[Feature.RECAP]),
        *_role(server, wrong[Feature.ROLE]),
        _hidden(view),
    ]
    switches = (
        (server.live_channel, Button(_("Turn card off"), "live-off", row=1)),
        (server.recap_channel, Button(_("Turn recap off"), "recap-off", row=1)),
        (server.champion_role, Button(_("Turn role off"), "champion-off", row=1)),
    )
    lacks_role = not _has_own_role(server) or wrong[Feature.ROLE] in UNUSABLE_ROLE
    buttons = [
        Button(_("Use this channel"), "admin-here", ButtonStyle.primary),
        *[Button(_("Make a role"), "champion-make")] * lacks_role,
        *(b for on, b in switches if on),
    ]
    title = _("Server settings saved") if view.changed else _("Server settings")
    return panel(title, lines, buttons, YELLOW if any(wrong.values()) else GREEN)


def _wrong(
    refused: str | None, feature: Feature, seen: Mapping[Feature, Problem | None]
) -> str | None:
    """What is seen to be wrong comes before what Discord last refused, which may be mended."""
    if refused == Problem.CANNOT_POST and feature in seen and not seen[feature]:
        return _MENDED
    return seen.get(feature) or refused


def _game(view: ServerSettings) -> list[str]:
    game = view.server.game
    name = series_of(game).label if game else _("This bot's daily")
    lines = [_("**Main game:** {game}", game=name)]
    if game and not view.follows_channel:
        lines.append(
            _(
                "No channel is followed, so its results count only by **Count this result**. "
                "`/wordle-import channel:` counts them as they are posted."
            )
        )
    return lines


def _card(view: ServerSettings, wrong: str | None) -> list[str]:
    if not (live := view.server.live_channel):
        off = _(
            "**Today's card:** only when someone uses /today. Set `live_channel` to have it posted."
        )
        return [off, *_warning(wrong, "live_channel")]
    lines = [_("**Today's card:** in {channel}, from each day's first game", channel=f"<#{live}>")]
    if view.card_in not in (None, live):
        lines.append(
            _("For today, an admin has moved it to {channel}.", channel=f"<#{view.card_in}>")
        )
    return lines + _warning(wrong, "live_channel")


def _recap(view: ServerSettings, wrong: str | None) -> list[str]:
    channel, time = view.server.recap_channel, phrases.time_of_day(view.server.recap_minute)
    if not channel:
        return [_("**Recap:** off. Set `recap_channel` for a daily post at {time}.", time=time)]
    due = _(
        "The next is due {when}, if anyone ranked here plays the day before it.",
        when=phrases.countdown(view.next_recap),
    )
    upcoming = due if view.next_recap > view.now else _("The next is being posted now.")
    return [
        _("**Recap:** daily at {time} in {channel}", time=time, channel=f"<#{channel}>"),
        *(_warning(wrong, "recap_channel") or [upcoming]),
    ]


def _role(server: Server, wrong: str | None) -> list[str]:
    if not server.champion_role:
        return [_("**Champion role:** none"), *_warning(wrong, "champion_role")]
    role = f"<@&{server.champion_role}>"
    lines = [_("**Champion role:** {role}, for each season's winners", role=role)]
    if not (wrong or _has_own_role(server)):
        lines.append(
            _(
                "The bot cannot see private channels, so check that this role opens none: winners "
                "would get in. **Make a role** gives you a new one that opens nothing."
            )
        )
    return lines + _warning(wrong, "champion_role")


def _has_own_role(server: Server) -> bool:
    return bool(server.champion_role) and server.champion_role == server.made_role


def _hidden(view: ServerSettings) -> str:
    names = [phrases.escape(name or str(player_id)) for player_id, name in view.hidden.items()]
    cut = phrases.and_more(len(names) - MAX_HIDDEN_SHOWN)
    parts = [" ".join([", ".join(names[:MAX_HIDDEN_SHOWN]), *cut])] if names else []
    if view.nameless:
        parts.append(
            plural(
                "{n} player who has deleted their data",
                "{n} players who have deleted their data",
                view.nameless,
            )
        )
    if not parts:
        return _("**Hidden from rankings:** no one")
    return _("**Hidden from rankings:** {players}", players=", ".join(parts))


def _warning(code: str | None, option: str) -> list[str]:
    if not code:
        return []
    if code == _MENDED:
        return [
            _("The bot lost a permission there, but seems to have it back. It is trying again.")
        ]
    if Problem(code).is_final:
        advice = _("It has stopped. Set `{option}` again to restart it.", option=_(option))
    else:
        advice = _("The bot carries on by itself once that is put right.")
    return [f"⚠️ {problem(code)} {advice}"]
