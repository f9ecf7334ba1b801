"""How each topic of a server's settings stands: in a line, and what else there is to know."""

from bot.account.render.settings import zone_line
from bot.admin.service.panel import ServerSettings, Topic
from bot.core.render import phrases
from bot.core.service import catalogue
from bot.core.service.series import BOT, PASTED
from engine.text import _, later, plural
from model.servers import Server

FEW_HIDDEN, MAX_HIDDEN = 3, 30

NAMES = {
    Topic.CARD: later("Today's card"),
    Topic.RECAP: later("Recap"),
    Topic.PLAY: later("Play channel"),
    Topic.DISCUSSION: later("Discussion"),
    Topic.IMPORT: later("Import"),
    Topic.ROLE: later("Champion role"),
    Topic.GAME: later("Main game"),
    Topic.LANGUAGE: later("Language"),
    Topic.ZONE: later("Time zone"),
    Topic.MEMBERS: later("Hide or strike"),
}
SWITCHES = tuple(NAMES)[:6]
"""The topics that are on or off."""


def line(view: ServerSettings, topic: Topic, *, in_full: bool = False) -> str | None:
    """What a topic is set to, unless it is off."""
    if topic is Topic.ZONE:
        return zone_line(view.place, view.now)
    if topic is Topic.MEMBERS:
        return _hidden(view, MAX_HIDDEN if in_full else FEW_HIDDEN)
    value = _value(view, topic)
    return _("**{setting}:** {value}", setting=_(NAMES[topic]), value=value) if value else None


def _value(view: ServerSettings, topic: Topic) -> str | None:
    server = view.server
    match topic:
        case Topic.CARD if server.live_channel:
            return f"<#{server.live_channel}>"
        case Topic.RECAP if server.recap_channel:
            time = phrases.time_of_day(server.recap_minute)
            return _("{time} in {channel}", time=time, channel=f"<#{server.recap_channel}>")
        case Topic.PLAY if server.play_channel:
            return f"<#{server.play_channel}>"
        case Topic.DISCUSSION if server.discussion:
            return f"<#{server.threads_in}>" if server.threads_in else _("in any channel")
        case Topic.IMPORT:
            return ", ".join(f"<#{job.channel_id}>" for job in view.imports)
        case Topic.ROLE if server.champion_role:
            return f"<@&{server.champion_role}>"
        case Topic.GAME:
            return catalogue.names()[server.game or BOT]
        case Topic.LANGUAGE:
            return view.language.name
    return None


def cautions(view: ServerSettings, topic: Topic) -> list[str]:
    """What an admin would not expect of a topic that works."""
    server = view.server
    if topic is Topic.CARD and server.live_channel and view.card_in not in (None, server.cards_to):
        return [_("For today, an admin has moved it to {channel}.", channel=f"<#{view.card_in}>")]
    if (
        topic is Topic.GAME
        and server.game in PASTED
        and not any(j.is_under_way for j in view.imports)
    ):
        return [
            _(
                "No channel is followed, so its results count only by **Count this result**. "
                "Import one to count them as they are posted."
            )
        ]
    if topic is Topic.IMPORT and any(job.cannot_mark for job in view.imports):
        return [_("⚠️ Results count, but the bot cannot mark them: it needs Add Reactions there.")]
    return []


def notes(view: ServerSettings, topic: Topic) -> list[str]:
    """What is worth saying of one on its own page, or when it has just been changed."""
    server = view.server
    if topic is Topic.RECAP and server.recap_channel:
        due = _(
            "The next is due {when}, if anyone ranked here plays the day before it.",
            when=phrases.countdown(view.next_recap),
        )
        return [due if view.next_recap > view.now else _("The next is being posted now.")]
    if topic is Topic.ROLE and server.champion_role and not has_own_role(server):
        return [
            _(
                "The bot cannot see private channels, so check that this role opens none: winners "
                "would get in. **Make a role** gives you a new one that opens nothing."
            )
        ]
    return []


def has_own_role(server: Server) -> bool:
    """Whether the champions' role is one that the bot made."""
    return bool(server.champion_role) and server.champion_role == server.made_role


def _hidden(view: ServerSettings, most: int) -> str | None:
    names = [phrases.escape(name or str(player_id)) for player_id, name in view.hidden.items()]
    cut = phrases.and_more(len(names) - most)
    parts = [" ".join([", ".join(names[:most]), *cut])] if names else []
    if view.nameless:
        parts.append(
            plural(
                "{n} player who has deleted their data",
                "{n} players who have deleted their data",
                view.nameless,
            )
        )
    return _("**Hidden from rankings:** {players}", players=", ".join(parts)) if parts else None
