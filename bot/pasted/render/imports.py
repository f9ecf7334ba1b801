"""An import's report, and the notice that it posts."""

from datetime import UTC, datetime

from discord import ButtonStyle

from bot.admin.render.panel import problem
from bot.core.render import phrases
from bot.core.render.screen import GREEN, YELLOW, Button, Screen, notice, panel
from bot.pasted.render.counting import assumed
from bot.pasted.render.names import unplaced
from bot.pasted.service.imports import ImportState
from engine.calendar import day_of
from engine.text import _, plural, voice
from model.imports import Import
from model.servers import Problem


def state(view: ImportState) -> Screen:
    """How far an import has got, and what it has found."""
    title, job = _("Import of the official game's results"), view.job
    names = [Button(_("Match names"), "import-names")] * view.has_names
    forget = Button(_("Forget"), "import-ask-forget", row=1)
    if not job:
        advice = _(
            "No channel is being read. `/wordle-import channel:` counts the results that were "
            "pasted in one, and then follows it."
        )
        return panel(title, [advice], names + [forget] * bool(view.found.results or names))
    lines = [*_progress(job), "", *_findings(view, job)]
    if job.outdated:
        lines += [
            "",
            _(
                "⚠️ An earlier version read this channel, and may have put results on the wrong "
                "day or player. **Read again** corrects them."
            ),
        ]
    stressed = {True: ButtonStyle.primary, False: ButtonStyle.secondary}
    buttons = [
        Button(_("Read again"), "import-again", stressed[job.outdated]),
        *names,
        Button(_("Refresh"), "import-state", stressed[not job.outdated], row=1),
        *[Button(_("Stop"), "import-stop", row=1)] * job.following,
        forget,
    ]
    colour = YELLOW if job.problem or job.outdated else GREEN
    return panel(title, lines if lines[-1] else lines[:-1], buttons, colour)


def channel_notice() -> Screen:
    """What a channel's members are told, once."""
    return notice(
        _(
            "An admin has asked this bot to count the official Wordle results posted here, past "
            "and future, for `/leaderboard game:official`. It keeps each player's id, name, "
            "puzzle, score and hard mode, and never the text of a message. To stay out of the "
            "rankings, use `/settings public:False`. To have your results deleted and never "
            "counted again, use `/privacy`."
        ),
        Button(_("Your data"), "privacy"),
    )


def _progress(job: Import) -> list[str]:
    channel = f"<#{job.channel_id}>"
    if job.problem:
        return [
            f"⚠️ {problem(job.problem)}",
            _("Choose another with `/wordle-import channel:`.")
            if Problem(job.problem).is_final
            else _("The bot carries on by itself once that is put right."),
        ]
    if not job.following:
        return [_("Stopped. {channel} is no longer read, and its results stay.", channel=channel)]
    if job.caught_up:
        return [_("Done. New results in {channel} count within a few minutes.", channel=channel)]
    return [_("Reading {channel}, from its first message…", channel=channel)]


def _findings(view: ImportState, job: Import) -> list[str]:
    found, lines = view.found, []
    if job.messages:
        lines.append(
            plural(
                "{n} message read, up to {day}.",
                "{n} messages read, up to {day}.",
                job.messages,
                day=voice().day(datetime.fromtimestamp(job.news_at, UTC).date()),
            )
        )
    if found.first is not None and found.last is not None:
        first, last = (voice().day(day_of(puzzle)) for puzzle in (found.first, found.last))
        results = plural("**{n} result**", "**{n} results**", found.results)
        lines.append(f"{results} · {phrases.players(found.players)} · {first} – {last}")
    elif job.caught_up and job.messages and not (job.problem or view.unplaced or view.assumed):
        lines.append(_("None of them holds a result of the official game."))
    if job.refused:
        lines.append(
            plural(
                "{n} message was not counted: its date or its squares do not fit.",
                "{n} messages were not counted: their dates or their squares do not fit.",
                job.refused,
            )
        )
    lines += unplaced(view.unplaced, sum(view.unplaced.values()) + job.unplaced)
    lines += [assumed(days, zone) for zone, days in view.assumed.items()]
    if view.assumed:
        lines.append(
            _("If the group's day turns elsewhere, set `/wordle-admin timezone:` and read again.")
        )
    return lines
