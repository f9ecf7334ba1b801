"""A player's record as an embed, which is whole without its picture."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.account.service.stats import Dailies, Extras, Record
from bot.core.render import phrases
from bot.core.render.screen import (
    MENU_SIZE,
    Button,
    Menu,
    Option,
    Screen,
    Upload,
    panel,
    play_buttons,
)
from engine.board import LOSS
from engine.measures import GUESSES, Measure
from engine.stats import Streaks, Summary
from engine.text import _, later, number, plural

MAX_TITLES = 6


def stats(record: Record, picture: bytes | None, *, own: bool, public: bool = False) -> Screen:
    """The numbers, and the picture if there is one. Only one's own can be posted."""
    series = record.daily.series
    post = Button(_("Post"), f"stats-post:{series.key}", ButtonStyle.success)
    games = [Option(other.label, other.key) for other in record.others[:MENU_SIZE]]
    return panel(
        phrases.heading(_("Stats") if series.site else _("Wordle stats"), series),
        [],
        play_buttons(series) if public else [post] * own,
        footer=" ".join(phrases.loss_in_averages(series.measure)),
        fields=[
            (_("Daily"), _dailies(record.daily)),
            *(_extras(record.extras) if record.extras else ()),
        ],
        picture=Upload("stats.png", picture, _alt_text(record.daily)) if picture else None,
        author=record.name,
        menus=[Menu(f"stats:{record.player_id}", _("Another game"), games)]
        if games and not public
        else [],
    )


def _extras(extras: Extras) -> list[tuple[str, str]]:
    fields = []
    if extras.official.scores:
        either = _(
            "Days in a row won in either game: **{current}** · best **{best}**",
            current=number(extras.either.current),
            best=number(extras.either.best),
        )
        fields.append((_("Official game"), f"{_dailies(extras.official)}\n{either}"))
    fields.append((_("Practice and past puzzles"), _summary(extras.practice, GUESSES)))
    run, won = extras.races
    if run:
        fields.append(
            (
                _("Races"),
                _("Played **{played}** · won **{won}**", played=number(run), won=number(won)),
            )
        )
    if extras.head_to_head:
        won, lost, tied = extras.head_to_head
        rivalry = _(
            "You won **{won}** · lost **{lost}** · tied **{tied}**", won=won, lost=lost, tied=tied
        )
        fields.append(
            (
                _("Head to head"),
                rivalry if any(extras.head_to_head) else _("You have not raced each other yet."),
            )
        )
    return fields


def _dailies(daily: Dailies) -> str:
    extra = *_streak(daily.streaks), *_titles(daily.titles)
    return _summary(daily.summary, daily.series.measure, *extra)


def _summary(summary: Summary, measure: Measure, *extra: str) -> str:
    if not summary.played:
        return _("No finished games yet.")
    # Rounding never makes a record look perfect, or hopeless, when it is not.
    share = round(100 * summary.wins / summary.played)
    share = min(max(share, min(summary.wins, 1)), 99 + (summary.wins == summary.played))
    won = _("{percent}%", percent=share)
    played = number(summary.played)
    lines = [
        _("Played **{played}** · won **{won}**", played=played, won=won)
        if measure.loss
        else _("Played **{played}**", played=played),
        *extra,
    ]
    if summary.average is not None:
        said = (
            later("Average **{average}** guesses")
            if measure is GUESSES
            else later("{unit}, on average: **{average}**")
        )
        lines.append(_(said, unit=_(measure.unit), average=measure.figure(summary.average, 2)))
    lines += _spread(summary, measure)
    if measure.loss:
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


def _spread(summary: Summary, measure: Measure) -> list[str]:
    plain = measure is GUESSES
    said = later("In {turns}: **{games}**") if plain else later("{turns}: **{games}**")
    counts = [
        _(said, turns=band, games=number(summary.scores[LOSS - points]))
        for points, band in measure.bands(in_words=not plain).items()
        if points
    ]
    across = 3 if plain else 2
    return [" · ".join(counts[at : at + across]) for at in range(0, len(counts), across)]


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


def _alt_text(daily: Dailies) -> str:
    bands, grades = daily.series.measure.bands(in_words=True), daily.summary.scores
    return _(
        "A bar chart of dailies by score: {counts}. Below it, a calendar of the last three months "
        "marks each day as won, lost or unplayed.",
        counts=", ".join(f"{band} × {grades[LOSS - points]}" for points, band in bands.items()),
    )
