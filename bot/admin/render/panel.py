"""A server's settings: all of them at a glance, and a page on which to change each."""

from collections.abc import Collection

from discord import ButtonStyle, ComponentType

from bot.admin.render import problems, states
from bot.admin.render.problems import Seen
from bot.admin.render.states import NAMES, SWITCHES
from bot.admin.service.panel import ServerSettings, Topic
from bot.core.render import phrases
from bot.core.render.screen import (
    GREEN,
    MENU_SIZE,
    POSTABLE,
    READABLE,
    YELLOW,
    Button,
    Field,
    Form,
    Menu,
    Option,
    Picker,
    Screen,
    panel,
)
from bot.core.service import catalogue
from bot.core.service.series import BOT
from engine.text import _, later
from model.servers import UNUSABLE_ROLE
from wordlists import languages

_ABOUT = {
    Topic.CARD: later("One live message a day, with everyone's scores"),
    Topic.RECAP: later("Yesterday's news, and each season's winners"),
    Topic.PLAY: later("Keep what members post through the bot to one channel"),
    Topic.DISCUSSION: later("A private thread for those who have finished the day's puzzle"),
    Topic.IMPORT: later("Count the daily games that are pasted in a channel, past and future"),
    Topic.ROLE: later("A role with no permissions, for each season's winners"),
    Topic.GAME: later("The main game, which the card, recap, seasons and champion follow"),
    Topic.LANGUAGE: later("For public messages, and for players who choose none"),
    Topic.ZONE: later("When the server's day turns, and a new player's"),
    Topic.MEMBERS: later("Leave a player, or one false result, out of the rankings"),
}
_OFF = {Topic.CARD: "live-off", Topic.RECAP: "recap-off", Topic.ROLE: "champion-off"}


def overview(view: ServerSettings, seen: Seen, changed: Collection[Topic] = ()) -> Screen:
    """A line for each thing that is on, and one for all that are off."""
    server, on = view.server, [topic for topic in Topic if states.line(view, topic)]
    broken = [topic for topic in Topic if problems.trouble(view, seen, topic)]
    shown = [topic for topic in Topic if topic in on or topic in broken]
    switches, others = (
        [
            said
            for topic in shown
            if (topic in SWITCHES) is is_switch
            for said in _state(view, seen, topic, in_full=topic in changed)
        ]
        for is_switch in (True, False)
    )
    if off := [_(NAMES[topic]) for topic in SWITCHES if topic not in shown]:
        switches.append("➖ " + _("**Off:** {settings}", settings=", ".join(off)))
    is_here = server.cards_to == server.recaps_to == view.channel_id
    buttons = [Button(_("Use this channel"), "admin-here", ButtonStyle.primary)] * (not is_here)
    if Topic.ROLE in changed and server.champion_role:
        buttons += _make_role(view, seen)
    topics = [Option(_(NAMES[topic]), topic, _(_ABOUT[topic])) for topic in Topic]
    return panel(
        _("Server settings saved") if view.changed else _("Server settings"),
        [*switches, "", *others],
        buttons,
        YELLOW if broken else GREEN,
        menus=[Menu("admin-topic", _("Change a setting"), topics)],
    )


def page(view: ServerSettings, seen: Seen, topic: Topic) -> Screen:
    """What a topic is for, how it stands, and the means to change it."""
    has_state = topic in SWITCHES or states.line(view, topic)
    state = _state(view, seen, topic, in_full=True) if has_state else []
    buttons = [*_buttons(view, seen, topic), Button(_("Back"), "admin")]
    return panel(
        _(NAMES[topic]),
        [f"{_(_ABOUT[topic])}.", *[""] * bool(state), *state],
        buttons,
        YELLOW if problems.trouble(view, seen, topic) else GREEN,
        menus=_menus(view, topic),
    )


def time_form() -> Form:
    """Asks for the recap's time."""
    label, hint = _("Time of day"), _("When to post them: 09:00, 9am, or off")
    return Form(_("Recap"), "admin-timed", [Field("typed", label, 1, 20, description=hint)])


def zone_form() -> Form:
    """Asks for the server's time zone."""
    label, hint = _("Time zone"), _("For the recap, and for new players: type a city")
    return Form(label, "admin-zoned", [Field("typed", label, 1, 100, description=hint)])


def _state(view: ServerSettings, seen: Seen, topic: Topic, *, in_full: bool) -> list[str]:
    line, wrong = states.line(view, topic, in_full=in_full), problems.trouble(view, seen, topic)
    said = line or _("**{setting}:** {value}", setting=_(NAMES[topic]), value=_("off"))
    if wrong:
        return [f"⚠️ {said} · {problems.explain(topic, wrong)}"]
    lines = [f"{'✅' if line else '➖'} {said}" if topic in SWITCHES else said]
    if problems.is_mended(view, seen, topic):
        lines.append(
            _("The bot lost a permission there, but seems to have it back. It is trying again.")
        )
    return lines + states.cautions(view, topic) + (states.notes(view, topic) if in_full else [])


def _menus(view: ServerSettings, topic: Topic) -> list[Menu | Picker]:
    channel, kind = _("Choose a channel"), ComponentType.channel_select
    match topic:
        case Topic.CARD | Topic.RECAP | Topic.PLAY:
            return [Picker(f"admin-channel:{topic}", channel, kind, POSTABLE)]
        case Topic.IMPORT:
            return [Picker("import-start", channel, kind, READABLE)]
        case Topic.ROLE:
            return [Picker("admin-role", _("Choose a role"), ComponentType.role_select)]
        case Topic.GAME:
            main = view.server.game or BOT
            games = [
                Option(name, key, None, key == main) for key, name in catalogue.names().items()
            ]
            return [Menu("main-game", _("Game"), games)]
        case Topic.LANGUAGE:
            spoken = [
                Option(languages.label(code), code, selected=code == view.language.code)
                for code in list(languages.FOLDERS)[:MENU_SIZE]
            ]
            return [Menu("admin-language", _("Language"), spoken)]
        case Topic.MEMBERS:
            unhide = [Picker("admin-unhide", _("Put a player back"))]
            return [
                Picker("admin-hide", _("Hide a player")),
                *(unhide if view.hidden or view.nameless else ()),
                Picker("admin-strike", _("Strike a result")),
            ]
    return []


def _buttons(view: ServerSettings, seen: Seen, topic: Topic) -> list[Button]:
    is_on = bool(states.line(view, topic))
    off = [Button(_("Turn off"), _OFF.get(topic, f"{topic}-off"))] * is_on
    match topic:
        case Topic.CARD | Topic.PLAY:
            return off
        case Topic.RECAP:
            time = phrases.time_of_day(view.server.recap_minute)
            return [Button(_("Time: {time}", time=time), "admin-time"), *off]
        case Topic.DISCUSSION:
            return off or [Button(_("Turn on"), "discussion-on", ButtonStyle.success)]
        case Topic.IMPORT:
            return [Button(_("Report"), "import-state")]
        case Topic.ROLE:
            return _make_role(view, seen) + off
        case Topic.ZONE:
            return [Button(_("Change"), "admin-zone", ButtonStyle.primary)]
    return []


def _make_role(view: ServerSettings, seen: Seen) -> list[Button]:
    wrong = problems.trouble(view, seen, Topic.ROLE)
    has_one = states.has_own_role(view.server) and not (wrong and wrong.problem in UNUSABLE_ROLE)
    return [] if has_one else [Button(_("Make a role"), "champion-make")]
