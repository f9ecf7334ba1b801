"""A player's record as an embed, which is whole without its picture."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.account.service.stats import Record
from bot.core.render import phrases
from bot.core.render.screen import Button, Screen, Upload, panel, play_button
from bot.core.service.series import out_of_six, series_of
from engine.board import LOSS
from engine.stats import Streaks, Summary
from engine.text import _, number, plural

MAX_TITLES = 6


def stats(record: Record, picture: bytes | None, *, own: bool, public: bool = False) -> Screen:
    """The numbers, and the picture if there is one. Only one's own can be posted."""
    fields = [
        (_("Daily"), _summary(record.daily, *_streak(record.streaks), *_titles(record.titles)))
    ]
    if record.official.played:
        either = _(
            "Days in a row won in either game: **{current}** · best **{best}**",
            current=number(record.either.current),
            best=number(record.either.best),
        )
        extra = [*_streak(record.official_streaks), *_titles(record.official_titles)]
        fields.append((_("Official game"), f"{_summary(record.official, *extra)}\n{either}"))
    fields.append((_("Practice and past puzzles"), _summary(record.practice)))
    run, won = record.races
    if run:
        fields.append(
            (
                _("Races"),
                _("Played **{played}** · won **{won}**", played=number(run), won=number(won)),
            )
        )
    if record.head_to_head:
        won, lost, tied = record.head_to_head
        rivalry = _(
            "You won **{won}** · lost **{lost}** · tied **{tied}**", won=won, lost=lost, tied=tied
        )
        fields.append(
            (
                _("Head to head"),
                rivalry if any(record.head_to_head) else _("You have not raced each other yet."),
            )
        )
    post = Button(_("Post"), f"stats-post:{record.language}", ButtonStyle.success)
    return panel(
        phrases.heading(_("Wordle stats"), series_of(record.language)),
        [],
        [play_button(record.language)] if public else [post] * own,
        footer=_("In averages, a loss counts as 7."),
        fields=fields,
        picture=Upload("stats.png", picture, _alt_text(record)) if picture else None,
        author=record.name,
    )


def _summary(summary: Summary, *extra: str) -> str:
    if not summary.played:
        return _("No finished games yet.")
    # Rounding never makes a record look perfect, or hopeless, when it is not.
    share = round(100 * summary.wins / summary.played)
    share = min(max(share, min(summary.wins, 1)), 99 + (summary.wins == summary.played))
    won = _("{percent}%", percent=share)
    lines = [
        _("Played **{played}** · won **{won}**", played=number(summary.played), won=won),
        *extra,
    ]
    if summary.average is not None:
        lines.append(_("Average **{average}** guesses", average=number(summary.average, 2)))
    for scores in (range(1, 4), range(4, LOSS)):
        counts = (
            _("In {turns}: **{games}**", turns=s, games=number(summary.scores[s])) for s in scores
        )
        lines.append(" · ".join(counts))
    lines.append(_("Lost: **{games}**", games=number(summary.scores[LOSS])))
    if summary.hinted_wins:
        lines.append(
            plural(
                "The average leaves out {n} hinted win.",
                "The average leaves out {n} hinted wins.",
                summary.hinted_wins,
            )
        )
    return "\n".join(lines)


def _streak(streaks: Streaks) -> list[str]:
    return [
        _(
            "Streak **{current}** · best **{best}**",
            current=number(streaks.current),
            best=number(streaks.best),
        )
    ]


def _titles(seasons: Sequence[int]) -> list[str]:
    months = " ".join(
        [
            ", ".join(map(phrases.month_name, seasons[:MAX_TITLES])),
            *phrases.and_more(len(seasons) - MAX_TITLES),
        ]
    )
    said = plural(
        "**{n} season title:** {months}",
        "**{n} season titles:** {months}",
        len(seasons),
        months=months,
    )
    return [said] if seasons else []


def _alt_text(record: Record) -> str:
    scores = record.daily.scores
    return _(
        "A bar chart of dailies by score: {counts}. Below it, a calendar of the last three months "
        "marks each day as won, lost or unplayed.",
        counts=", ".join(f"{out_of_six(score)} × {scores[score]}" for score in range(1, LOSS + 1)),
    )
