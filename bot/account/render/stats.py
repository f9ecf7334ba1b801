"""A player's record: an overview that fits a phone, and the rest behind a menu.

With no picture it is whole in text, and in the text theme all on one page.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from discord import ButtonStyle

from bot.account.render import figures
from bot.account.service.stats import Dailies, Extras, Record, Rivalry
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
from engine.text import _, number, plural
from model.players import Theme


class Section(NamedTuple):
    """A part of a record that has something to say."""

    key: str
    title: str
    lines: Sequence[str]


def stats(record: Record, *, page: str = "", own: bool, public: bool = False) -> Screen:
    """The overview, or the section that a `page` names. Only one's own can be posted."""
    around = partial(_page, record, page=page, own=own, public=public)
    if page or not _has_picture(record):
        return around(None)
    return around(None).illustrated(partial(_picture, record), around)


def _has_picture(record: Record) -> bool:
    return bool(record.daily.scores) and record.theme is not Theme.TEXT


def _picture(record: Record) -> bytes:
    from bot.account.render import stats_picture

    return stats_picture.draw(record)


def _page(record: Record, picture: bytes | None, *, page: str, own: bool, public: bool) -> Screen:
    daily, series, sections = record.daily, record.daily.series, _sections(record)
    won = figures.events_won(record.events_won) + figures.adversary(record.adversary)
    if chosen := [each for each in sections if each.key == page]:
        lines, fields, menu = [], chosen, sections
    elif picture:
        lines, fields, menu = [*figures.headline(daily), *won, *_rivalry(record)], [], sections
    else:
        lines, fields, menu = [*won, *_rivalry(record)], sections, []
    post = Button(_("Post"), f"stats-post:{series.key}", ButtonStyle.success)
    has_losses = not picture and daily.summary.scores[LOSS]
    return panel(
        phrases.heading(_("Stats") if series.site else _("Wordle stats"), series),
        lines or [_("No finished games yet.")] * (not fields),
        play_buttons(series) if public else [post] * (own and not chosen and bool(sections or won)),
        footer=" ".join(phrases.loss_in_averages(series.measure) if has_losses else ()),
        fields=[(each.title, "\n".join(each.lines)) for each in fields],
        picture=Upload("stats.png", picture, _alt_text(daily)) if picture else None,
        author=record.name,
        menus=[] if public else _menus(record, menu, is_overview=not chosen),
    )


def _menus(record: Record, sections: Sequence[Section], *, is_overview: bool) -> list[Menu]:
    key = record.daily.series.key
    options = [
        *[Option(_("Overview"), key)] * (not is_overview),
        *(Option(each.title, f"{key}/{each.key}") for each in sections),
        *(Option(other.label, other.key, _("Another game")) for other in record.others),
    ]
    return [Menu(f"stats:{record.player_id}", _("More"), options[:MENU_SIZE])] if options else []


def _sections(record: Record) -> list[Section]:
    zeros = record.theme is Theme.TEXT
    practice = figures.summary(record.practice, record.daily.series.measure, zeros=zeros)
    both = _both(record, record.extras, zeros=zeros) if record.extras else []
    sections = [
        Section("daily", _("Daily, in figures"), figures.in_full(record.daily, zeros=zeros)),
        Section("both", _("With the official game"), both),
        Section("practice", _("Practice and past puzzles"), practice),
        Section("races", _("Races"), _races(record.extras) if record.extras else []),
    ]
    return [each for each in sections if each.lines]


def _both(record: Record, extras: Extras, *, zeros: bool) -> list[str]:
    if not extras.official.scores:
        return []
    either = _(
        "Days in a row won in either game: **{current}** · best **{best}**",
        current=number(extras.either.current),
        best=number(extras.either.best),
    )
    differs = bool(zeros or record.daily.scores)
    return [*figures.in_full(extras.official, zeros=zeros), *[either] * differs]


def _races(extras: Extras) -> list[str]:
    (run, won), lines = extras.races, []
    if run:
        lines.append(_("Played **{played}** · won **{won}**", played=number(run), won=number(won)))
    if extras.head_to_head and any(extras.head_to_head):
        won, lost, tied = extras.head_to_head
        lines.append(
            _(
                "You won **{won}** · lost **{lost}** · tied **{tied}**",
                won=won,
                lost=lost,
                tied=tied,
            )
        )
    return lines


def _rivalry(record: Record) -> list[str]:
    if not (record.rivalry and record.daily.scores):
        return []
    gap = [""] * _has_picture(record)
    if not record.rivalry.played:
        return [*gap, _("You two have not played the same puzzle yet.")]
    return [*gap, *_compared(record.rivalry, record)]


def _compared(rivalry: Rivalry, record: Record) -> list[str]:
    name, figure = phrases.clip(record.name, 14), record.daily.series.measure.figure
    return [
        plural(
            "**Head to head, on {n} puzzle**", "**Head to head, on {n} puzzles**", rivalry.played
        ),
        # Translators: on how many puzzles each did better, and on how many they tied.
        _(
            "You **{own}** · {player} **{theirs}** · level **{level}**",
            own=number(rivalry.better),
            player=name,
            theirs=number(rivalry.worse),
            level=number(rivalry.level),
        ),
        _(
            "Average: you **{own}** · {player} **{theirs}**",
            own=figure(rivalry.own_average, 2),
            player=name,
            theirs=figure(rivalry.their_average, 2),
        ),
    ]


def _alt_text(daily: Dailies) -> str:
    bands, grades = daily.series.measure.bands(in_words=True), daily.summary.scores
    return _(
        "A bar chart of dailies by score: {counts}. Below it, a calendar of the last three months "
        "marks each day as won, lost or unplayed.",
        counts=", ".join(f"{band} × {grades[LOSS - points]}" for points, band in bands.items()),
    )
