"""What counting one message came to."""

from bot.core.render import phrases
from bot.core.render.screen import GREEN, YELLOW, Screen, notice, panel
from bot.core.service.series import out_of_six
from bot.pasted.render.names import unplaced
from bot.pasted.service.counting import Count
from engine.official import OFFSET, Fault
from engine.text import _, later, number, plural
from model.rankings import Result

MAX_LINES = 15

_FAULTS = {
    Fault.NO_RESULT: later(
        "That message has no result of the official game, such as `Wordle 1,234 4/6`."
    ),
    Fault.NOT_CURRENT: later(
        "That puzzle was not the day's puzzle anywhere when the message was posted or last edited."
    ),
    Fault.WRONG_SQUARES: later("Its squares do not match its score."),
    Fault.OUR_SHARE: later("That is a result of this bot's own game, which is ranked separately."),
    Fault.NOT_ACTIVITY: later("A recap counts only if the official Activity posted it."),
    Fault.QUOTED: later("A quote is not its writer's result."),
    Fault.IN_PASSING: later("Without squares, a score counts only on a line of its own."),
}


def refused(fault: Fault) -> Screen:
    """Why a message holds no result."""
    return notice(f"{_('Nothing was counted.')} {_(_FAULTS[fault])}")


def counted(count: Count) -> Screen:
    """The results that it added, and what became of its others."""
    lines = []
    for heading, results in (
        (_("**Counted**"), count.added),
        (_("**Not counted: the first result for a puzzle stands**"), count.repeated),
        (_("**Not counted: an admin has struck this result**"), count.struck),
    ):
        listed = [*map(_line, results[:MAX_LINES]), *phrases.and_more(len(results) - MAX_LINES)]
        lines += [heading, *listed] if results else []
    if count.unwilling:
        lines.append(
            plural(
                "{n} player has deleted their data, and is counted again only if they use this on "
                "a result of their own.",
                "{n} players have deleted their data, and are counted again only if they use this "
                "on a result of their own.",
                count.unwilling,
            )
        )
    lines += unplaced(count.unplaced, len(count.unplaced))
    if count.assumed_in:
        lines.append(assumed(1, count.assumed_in))
    footer = _("See the ranking with /leaderboard game:official.")
    return panel(_("Official game"), lines, colour=GREEN if count.added else YELLOW, footer=footer)


def assumed(days: int, zone: str) -> str:
    """That only a time zone gave some recaps their days."""
    return plural(
        "{n} day was assumed from the time zone {zone}, as no share dates its recap.",
        "{n} days were assumed from the time zone {zone}, as no share dates their recaps.",
        days,
        zone=phrases.escape(phrases.zone_name(zone)),
    )


def _line(result: Result) -> str:
    score = out_of_six(result.score) + "\\*" * result.hard
    return f"{phrases.escape(result.name)} · Wordle {number(result.puzzle + OFFSET)} · {score}"
