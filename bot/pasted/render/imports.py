"""An import's report, and the notice that it posts."""

from datetime import UTC, datetime

from discord import ButtonStyle

from bot.admin.render.problems import problem
from bot.core.render import phrases
from bot.core.render.screen import GREEN, YELLOW, Button, Screen, notice, panel
from bot.core.service.series import series_of
from bot.pasted.render.counting import assumed
from bot.pasted.render.names import unplaced
from bot.pasted.service.report import ImportState
from engine.calendar import day_of
from engine.text import _, number, plural, voice
from model.imports import Import
from model.servers import Problem

COUNTED, REFUSED = "✅", "❓"


def state(view: ImportState) -> Screen:
    """How far an import has got, what it has found, and the server's others."""
    title, job = _("Import of pasted results"), view.job
    names = [Button(_("Match names"), "import-names", row=1)] * view.has_names
    forget = Button(_("Forget"), "import-ask-forget", row=2)
    settings = Button(_("Settings"), "admin-settings", row=1)
    if not job:
        advice = _(
            "No channel is being read. `/wordle-import channel:` counts the results that were "
            "pasted in one, and then follows it."
        )
        return panel(
            title, [advice], [*names, settings, *[forget] * bool(view.found.games or names)]
        )
    warnings, channel = _warnings(view, job), job.channel_id
    others = [
        f"**{place}\\.** <#{other.channel_id}> · {_status(other)}"
        for place, other in enumerate(view.others, 1)
    ]
    lines = _progress(job)
    for section in (_findings(view, job), warnings, others and [_("Other channels:"), *others]):
        lines += ["", *section] if section else []
    stressed, stale = {True: ButtonStyle.primary, False: ButtonStyle.secondary}, view.lacks_games
    buttons = [
        *_make_main(view.favourite),
        Button(_("Read again"), f"import-again:{channel}", stressed[stale], row=1),
        *names,
        settings,
        Button(_("Refresh"), f"import-state:{channel}", stressed[not job.caught_up], row=2),
        *[Button(_("Stop"), f"import-stop:{channel}", row=2)] * job.following,
        forget,
        *(
            Button(_("Channel {place}", place=place), f"import-state:{other.channel_id}", row=3)
            for place, other in enumerate(view.others, 1)
        ),
    ]
    return panel(title, lines, buttons, YELLOW if job.problem or warnings else GREEN)


def channel_notice() -> Screen:
    """What a channel's members are told, once."""
    return notice(
        _(
            "An admin has asked this bot to count the results of Wordle and other daily games "
            "posted here, past and future, for `/leaderboard`. From now on one that counts gets "
            "{counted}. One that does not gets {refused}, and **Count this result**, under Apps, "
            "says why. It keeps each player's id, name, puzzle, score and squares, and never the "
            "text of a message. To stay out of the rankings, use `/settings public:False`. To have "
            "your results deleted and never counted again, use `/privacy`.",
            counted=COUNTED,
            refused=REFUSED,
        ),
        Button(_("Your data"), "privacy"),
    )


def _make_main(key: str | None) -> list[Button]:
    if not key:
        return []
    label = _("Make it the main game: {game}", game=series_of(key).label)
    return [Button(label, f"main-game:{key}", ButtonStyle.success)]


def _status(job: Import) -> str:
    if job.problem:
        return f"⚠️ {problem(job.problem)}"
    if not job.following:
        return _("stopped")
    return _("followed") if job.caught_up else _("being read")


def _warnings(view: ImportState, job: Import) -> list[str]:
    said = []
    if job.outdated:
        said.append(
            _(
                "⚠️ An earlier version read this channel, and may have put results on the wrong "
                "day or player. **Read again** corrects them."
            )
        )
    if view.lacks_games:
        said.append(
            _(
                "The bot has learnt more games since it read this channel. **Read again** "
                "finds them."
            )
        )
    if job.cannot_mark and job.following:
        said.append(
            _("⚠️ Results count, but the bot cannot mark them: it needs Add Reactions there.")
        )
    return said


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
        return [_("Done. New results in {channel} count as they are posted.", channel=channel)]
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
        results = plural("**{n} result**", "**{n} results**", sum(found.games.values()))
        lines.append(f"{results} · {phrases.players(found.players)} · {first} – {last}")
        lines += [f"• {series_of(key).label} · {number(n)}" for key, n in found.games.items()]
    elif job.caught_up and job.messages and not (job.problem or view.unplaced or view.assumed):
        lines.append(_("None of them holds a result."))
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
