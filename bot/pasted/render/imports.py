"""Counting the official game's results: one message, or a channel's history."""

from datetime import UTC, datetime

from discord import ButtonStyle

from bot.admin.render import problem
from bot.core.render import phrases
from bot.core.render.screen import GREEN, YELLOW, Button, Screen, notice, panel
from bot.core.service.series import out_of_six
from bot.pasted.service.counting import Count
from bot.pasted.service.imports import MAX_UNPLACED, ImportState
from engine.calendar import day_of
from engine.official import OFFSET, Fault
from engine.text import _, later, number, plural, voice
from model.rankings import Result

MAX_LINES = 15

_FAULTS = {
    Fault.NO_RESULT: later(
        "That message has no result of the official game, such as `Wordle 1,234 4/6`."
    ),
    Fault.NOT_CURRENT: later(
        "That puzzle was not the day's puzzle anywhere when the message was posted."
    ),
    Fault.WRONG_SQUARES: later("Its squares do not match its score."),
    Fault.OUR_SHARE: later("That is a result of this bot's own game, which is ranked separately."),
    Fault.NOT_ACTIVITY: later("A recap counts only if the official Activity posted it."),
}


def counted(count: Count, fault: Fault | None) -> Screen:
    """What a message came to."""
    if fault:
        return notice(f"{_('Nothing was counted.')} {_(_FAULTS[fault])}")
    lines = []
    for heading, results in (
        (_("**Counted**"), count.added),
        (_("**Not counted: the first result for a puzzle stands**"), count.repeated),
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
    lines += _unplaced(count.unplaced)
    footer = _("See the ranking with /leaderboard game:official.")
    return panel(_("Official game"), lines, colour=GREEN if count.added else YELLOW, footer=footer)


def state(view: ImportState) -> Screen:
    """How far an import has got, and what it has found."""
    title = _("Import of the official game's results")
    forget = Button(_("Forget"), "import-ask-forget")
    job, found = view.job, view.found
    if not job:
        advice = _(
            "No channel is being read. `/wordle-import channel:` counts the results that were "
            "pasted in one, and then follows it."
        )
        return panel(title, [advice], [forget] * bool(found.results))
    channel = f"<#{job.channel_id}>"
    if job.problem:
        lines = [f"⚠️ {problem(job.problem)}", _("Then use `/wordle-import channel:` again.")]
    elif not job.following:
        lines = [_("Stopped. {channel} is no longer read, and its results stay.", channel=channel)]
    elif job.caught_up:
        lines = [_("Done. New results in {channel} count within a few minutes.", channel=channel)]
    else:
        lines = [_("Reading {channel}, from its first message…", channel=channel)]
    if job.messages:
        reached = voice().day(datetime.fromtimestamp(job.news_at, UTC).date())
        lines += [
            "",
            plural(
                "{n} message read, up to {day}.",
                "{n} messages read, up to {day}.",
                job.messages,
                day=reached,
            ),
        ]
    if found.first is not None and found.last is not None:
        first, last = (voice().day(day_of(puzzle)) for puzzle in (found.first, found.last))
        results = plural("**{n} result**", "**{n} results**", found.results)
        lines.append(f"{results} · {phrases.players(found.players)} · {first} – {last}")
    elif job.caught_up and not job.problem:
        lines.append(_("None of them holds a result of the official game."))
    if job.refused:
        lines.append(
            plural(
                "{n} message was not counted: its date or its squares do not fit.",
                "{n} messages were not counted: their dates or their squares do not fit.",
                job.refused,
            )
        )
    lines += _unplaced(view.unplaced, job.unplaced)
    buttons = [Button(_("Refresh"), "import-state", ButtonStyle.primary)]
    buttons += [Button(_("Stop"), "import-stop")] * job.following
    return panel(title, lines, [*buttons, forget], YELLOW if job.problem else GREEN)


def channel_notice() -> Screen:
    """What a channel's members are told, once."""
    return notice(
        _(
            "An admin has asked this bot to count the official Wordle results posted here, past "
            "and future, for `/leaderboard game:official`. It keeps each player's id, name, "
            "puzzle,"
            "score and hard mode, and never the text of a message. To stay out of the rankings, "
            "use"
            "`/settings public:False`. To have your results deleted and never counted again, use "
            "`/privacy`."
        ),
        Button(_("Your data"), "privacy"),
    )


def _line(result: Result) -> str:
    score = out_of_six(result.score) + "\\*" * result.hard
    return f"{phrases.escape(result.name)} · Wordle {number(result.puzzle + OFFSET)} · {score}"


def _unplaced(names: list[str], results: int = 0) -> list[str]:
    listed = ", ".join(phrases.clip(name, 32) for name in list(dict.fromkeys(names))[:MAX_UNPLACED])
    said = plural(
        "{n} result has a name that matches no single member: {names}",
        "{n} results have names that match no single member: {names}",
        results or len(names),
        names=listed,
    )
    return [said] if names else []
