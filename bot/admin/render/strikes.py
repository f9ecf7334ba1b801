"""A member's latest results, to strike or restore."""

from bot.admin.service.strikes import Entry, Latest
from bot.core.render.phrases import escape
from bot.core.render.screen import Button, Menu, Option, Screen, page_buttons, panel
from engine.calendar import day_of
from engine.text import _, later, voice

MAX_LINES = 5


def results(view: Latest, changed: Entry | None) -> Screen:
    """A menu of those that count and one of those that are struck, under what was just done."""
    player, lines = f"**{escape(view.name)}**" if view.name else f"<@{view.player_id}>", []
    if changed:
        said = later("**Struck:** {result}") if changed.struck else later("**Restored:** {result}")
        lines += [_(said, result=_result(changed)), ""]
    lines.append(
        _(
            "The latest results of {player}. One that is struck leaves this server's rankings, and "
            "no import brings it back.",
            player=player,
        )
        if view.entries
        else _("{player} has no results in this server.", player=player)
    )
    for each in view.entries[:MAX_LINES]:
        lines.append(f"• ~~{_result(each)}~~" if each.struck else f"• {_result(each)}")
    menus = [
        Menu(f"{route}:{view.player_id}:{view.page}", prompt, options)
        for route, prompt, struck in (
            ("strike", _("Strike a result"), False),
            ("restore", _("Restore a result"), True),
        )
        if (options := [_option(each) for each in view.entries if each.struck == struck])
    ]
    pages = page_buttons(f"strikes:{view.player_id}:{{page}}", view.page, view.page + view.has_more)
    return panel(_("Strike a result"), lines, [*pages, Button(_("Settings"), "admin")], menus=menus)


def _option(entry: Entry) -> Option:
    day = voice().day(day_of(entry.puzzle))
    return Option(_result(entry), f"{entry.series.key}:{entry.puzzle}", day)


def _result(entry: Entry) -> str:
    return f"{entry.series.title(entry.puzzle)} · {entry.series.measure.show(entry.score)}"
