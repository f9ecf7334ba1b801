"""What counting one message came to."""

from bot.core.render import phrases
from bot.core.render.screen import GREEN, YELLOW, Screen, notice, panel
from bot.core.service.series import TOGETHER, series_of, share_heading
from bot.pasted.render.names import unplaced
from bot.pasted.service.counting import Count
from engine.dailies.games import GAMES
from engine.official import Fault
from engine.text import _, later, plural
from model.rankings import Result

MAX_LINES = 15

_FAULTS = {
    Fault.NO_RESULT: later(
        "That message has no result of a game that the bot knows, such as `Wordle 1,234 4/6`."
    ),
    Fault.NOT_CURRENT: later(
        "That puzzle was not the day's puzzle anywhere when the message was posted or last edited."
    ),
    Fault.WRONG_SQUARES: later("Its squares do not match its score."),
    Fault.OUR_SHARE: later("That is a result of this bot's own game, which is ranked separately."),
    Fault.NOT_ACTIVITY: later("A recap counts only if the official Activity posted it."),
    Fault.QUOTED: later("A quote is not its writer's result."),
    Fault.IN_PASSING: later("Without squares, a score counts only on a line of its own."),
    Fault.OTHER_MODE: later(
        "Only a game's daily puzzle counts, and not its archive, practice or other modes."
    ),
}


def refused(fault: Fault) -> Screen:
    """Why a message holds no result."""
    return notice(f"{_('Nothing was counted.')} {_(_FAULTS[fault])}")


def counted(count: Count) -> Screen:
    """The results that it added, and what became of its others."""
    lines = []
    for heading, results in (
        (_("**Counted**"), count.added),
        (_("**Already counted**"), count.known),
        (_("**Not counted: the first result for a puzzle stands**"), count.repeated),
        (_("**Not counted: an admin has struck this result**"), count.struck),
    ):
        listed = [*map(_line, results[:MAX_LINES]), *phrases.and_more(len(results) - MAX_LINES)]
        lines += [heading, *listed] if results else []
    for key, fault in dict.fromkeys((share.game, share.fault) for share in count.refused):
        heading = _("**Not counted: {game}**", game=series_of(key).label)
        lines += [heading] * (fault is not Fault.OTHER_MODE)  # That may be a sister game's.
        lines.append(_(_FAULTS[fault or Fault.NO_RESULT]))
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
    keys = {
        result.series for result in (*count.added, *count.known, *count.repeated, *count.struck)
    }
    series = series_of(keys.pop()) if len(keys) == 1 else TOGETHER
    footer = _("See the ranking with /leaderboard game:{game}.", game=series.key)
    colour = GREEN if count.added or count.known else YELLOW
    return panel(series.label, lines, colour=colour, footer=footer)


def assumed(days: int, zone: str) -> str:
    """That only a time zone gave some recaps their days."""
    return plural(
        "{n} day was assumed from the time zone {zone}, as no share dates its recap.",
        "{n} days were assumed from the time zone {zone}, as no share dates their recaps.",
        days,
        zone=phrases.escape(phrases.zone_name(zone)),
    )


def _line(result: Result) -> str:
    game = GAMES[result.series]
    score = game.measure.show(result.score) + "\\*" * result.hard
    return f"{phrases.escape(result.name)} · {share_heading(game, result.puzzle)} · {score}"
