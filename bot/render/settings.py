"""A player's settings, a server's, and what /privacy and a reminder say."""

from discord import ButtonStyle

from bot.render.screen import PLAY, Button, Screen, countdown, escape, notice, panel, time_of_day
from bot.services.admin import ServerSettings
from bot.services.privacy import TOMBSTONE_HOURS
from bot.services.settings import Settings

MAX_HIDDEN_SHOWN = 40

_TOMBSTONE = (
    "If you have played the current daily, a keyed hash of your id and its number is kept for "
    f"{TOMBSTONE_HOURS} hours, only so that it cannot be ranked again."
)
_SHARED = "Co-op guesses and challenge words stay in others' games, without your name."
PRIVACY = panel(
    "Your data",
    [
        "This bot stores:",
        "• your Discord id and your settings",
        "• your games, guesses and their times",
        "• the servers where you use it, and your name there",
        "• the channels where you share a result or open a group game",
        "",
        "It cannot read messages.",
        "",
        f"**Export** sends you all of it. **Delete** removes it. {_SHARED} {_TOMBSTONE}",
    ],
    [Button("Export", "export", ButtonStyle.primary), Button("Delete", "ask-delete")],
)
ASK_DELETE = panel(
    "Delete all of your data?",
    ["Your games, streaks and settings will be gone for good.", _SHARED, "", _TOMBSTONE],
    [Button("Delete everything", "delete", ButtonStyle.danger), Button("Cancel", "privacy")],
)
DELETED = panel("Your data has been deleted", [_TOMBSTONE])


def settings(view: Settings) -> Screen:
    """A player's settings as they now stand."""
    player, minute = view.player, view.player.reminder_minute
    seen = "shown in rankings and recaps" if player.public else "hidden from everyone else"
    lines = [
        f"**Time zone:** {escape(view.timezone)}",
        f"**Theme:** {player.theme}",
        f"**Hard mode:** {'on for new games' if player.hard else 'off'}",
        f"**Reminder:** {'off' if minute is None else f'a DM at {time_of_day(minute)}'}",
        f"**Public:** {'yes' if player.public else 'no'}, {seen}",
    ]
    footer = "Change one with an option, such as /settings theme:contrast."
    return panel("Settings saved" if view.changed else "Your settings", lines, footer=footer)


def server_settings(view: ServerSettings) -> Screen:
    """A server's settings, and why its recap has stopped if it has."""
    server, at = view.server, time_of_day(view.server.recap_minute)
    lines = [f"**Time zone:** {escape(view.timezone)}"]
    if server.recap_problem:
        lines += [
            f"**Recap:** stopped in <#{server.recap_channel}>",
            f"⚠️ {server.recap_problem} Set `recap_channel` again to restart it.",
        ]
    elif server.recap_at:
        lines += [
            f"**Recap:** daily at {at} in <#{server.recap_channel}>",
            f"The next is due {countdown(server.recap_at)}.",
        ]
    else:
        lines.append(f"**Recap:** off. Set `recap_channel` for a daily post at {at}.")
    hidden = [f"<@{player_id}>" for player_id in view.hidden[:MAX_HIDDEN_SHOWN]]
    if more := len(view.hidden) - len(hidden):
        hidden.append(f"{more:,} more")
    lines.append(f"**Hidden from rankings:** {', '.join(hidden) or 'no one'}")
    buttons = [Button("Turn recap off", "recap-off")] if server.recap_channel else []
    return panel("Server settings saved" if view.changed else "Server settings", lines, buttons)


def reminder(puzzle: int) -> Screen:
    """The DM that a player asked for."""
    stop = Button("Stop reminders", "stop-reminders")
    return notice(f"Wordle #{puzzle} is waiting for you.", PLAY, stop)
