"""A page of a server's rankings."""

from itertools import groupby

from discord import ButtonStyle

from bot.channel.render.seasons import medallists
from bot.channel.service.leaderboards import Leaderboard
from bot.core.render import phrases
from bot.core.render.phrases import escape
from bot.core.render.screen import MENU_SIZE, Button, Menu, Option, Screen, panel, play_buttons
from bot.core.service.series import TOGETHER
from engine.calendar import day_of
from engine.measures import GUESSES
from engine.text import _, later, plural, voice
from model.rankings import Period, Standing

_BY_POINTS = later(
    "Ranked by points: 7 minus guesses for each daily, 0 for a loss. Ties share a rank."
)
_PERIODS = {
    Period.TODAY: (later("Day"), later("Ranked by fewest guesses. Ties share a rank.")),
    Period.WEEK: (later("Week"), _BY_POINTS),
    Period.MONTH: (later("Month"), _BY_POINTS),
    Period.ALL: (
        later("All time"),
        later(
            "Ranked by average guesses over at least 10 dailies. A loss is 7. Ties share a rank."
        ),
    ),
    Period.SEASONS: (later("Seasons"), later("Each month is a season, won on points.")),
}


def leaderboard(board: Leaderboard) -> Screen:
    """One page, the caller's own place, and how the ranking works."""
    alone = board.ranking.own and board.ranking.total == 1
    own = [] if alone or board.period is Period.SEASONS else ["", _own_line(board)]
    return _page(board, own, _buttons(board))._replace(menus=_menus(board))


def posted(board: Leaderboard, name: str) -> Screen:
    """The same page for everyone."""
    by = _("Posted by {player}", player=escape(name))
    return _page(board, ["", by], play_buttons(board.series))


def _page(board: Leaderboard, closing: list[str], buttons: list[Button]) -> Screen:
    lines = [
        f"**{standing.place}\\.** {escape(standing.name)} · {_figures(standing, board)}"
        for standing in board.ranking.lines
    ]
    for season, level in groupby(board.winners, key=lambda medal: medal.season):
        medals = list(level)
        points = phrases.points(medals[0].points)
        lines.append(f"**{phrases.month_name(season)}** {medallists(medals)} · {points}")
    empty = (
        _("No season has ended yet.")
        if board.period is Period.SEASONS
        else _("No one is ranked yet.")
    )
    footer = _method(board)
    if any(each and each.away for each in (*board.ranking.lines, board.ranking.own)):
        footer += f" {_('💤 No game for two weeks: last until they play again.')}"
    if board.pages > 1:
        footer += f" {_('Page {page} of {pages}.', page=board.page, pages=board.pages)}"
    return panel(_title(board), [*(lines or [empty]), *closing], buttons, footer=footer)


def _method(board: Leaderboard) -> str:
    measure = board.series.measure
    if board.series is TOGETHER:
        return _("Each game gives 0 to 6 points a day, and they are added up. Ties share a rank.")
    if measure is GUESSES or board.period is Period.SEASONS:
        return _(_PERIODS[board.period][1])
    if board.is_by_points:
        rule = " · ".join(f"{band}\xa0→\xa0{points}" for points, band in measure.bands().items())
        return _(
            "Ranked by each day's points. {unit} → points: {rule}. Ties share a rank.",
            unit=_(measure.unit),
            rule=rule,
        )
    if board.period is Period.TODAY:
        return _("Ranked by the day's score. Ties share a rank.")
    said = _("Ranked by average score over at least 10 dailies. Ties share a rank.")
    return " ".join([said, *phrases.loss_in_averages(measure)])


def _title(board: Leaderboard) -> str:
    first = board.puzzles[0]
    if board.period is Period.TODAY:
        return f"{_('Leaderboard')} · {board.series.title(first)}"
    if board.period is Period.WEEK:
        span = (
            _("week of {day}", day=voice().day(day_of(first))) if board.is_past else _("this week")
        )
    elif board.period is Period.MONTH:
        span = voice().month(day_of(first), year=board.is_past)
    else:
        span = _("all time") if board.period is Period.ALL else _("Seasons")
    return f"{phrases.heading(_('Leaderboard'), board.series)} · {span}"


def _own_line(board: Leaderboard) -> str:
    if own := board.ranking.own:
        place = phrases.own_place(own.place, board.ranking.total)
        return f"{place} · {_figures(own._replace(played=0), board)}"
    if board.unlisted:
        return board.unlisted
    if board.period is Period.ALL and not board.is_by_points:
        return _("You are not ranked: it takes 10 dailies.")
    if board.is_past or not board.series.language:
        return _("You are not ranked: you have no result in this period.")
    return _("You are not ranked: finish a ranked daily.")


def _menus(board: Leaderboard) -> list[Menu]:
    """The period and, in a server that plays several, the game. All games have no seasons."""
    period, series = board.period, board.series
    periods = [
        Option(_(label), each, selected=each is period)
        for each, (label, _method) in _PERIODS.items()
        if not (each is Period.SEASONS and series is TOGETHER)
    ]
    menus = [Menu(f"ranking-period:{series.key}", _("Period"), periods)]
    if len(board.games) > 1 or series is TOGETHER:
        games = [*board.games[: MENU_SIZE - 1], *[TOGETHER] * (period is not Period.SEASONS)]
        options = [Option(each.label, each.key, selected=each is series) for each in games]
        menus.append(Menu(f"ranking-game:{period}:{board.puzzles.start}", _("Game"), options))
    return menus


def _buttons(board: Leaderboard) -> list[Button]:
    """Left and right through time, up and down through the ranks."""
    period, puzzles, key, page = board.period, board.puzzles, board.series.key, board.page

    def target(page: int, puzzle: int = puzzles.start, route: str = "ranking") -> str:
        return f"{route}:{period}:{page}:{key}:{puzzle}"

    buttons = []
    if period not in (Period.ALL, Period.SEASONS):
        is_first = puzzles.start <= board.series.first_puzzle
        buttons += [
            Button("←", target(1, puzzles.start - 1), disabled=is_first),
            Button("→", target(1, puzzles.stop), disabled=not board.is_past),
        ]
    if board.pages > 1:
        buttons += [
            Button("↑", target(page - 1), disabled=page == 1),
            Button("↓", target(page + 1), disabled=page == board.pages),
        ]
    if board.has_events:
        buttons.append(Button(_("Events"), "event-winners"))
    post = target(page, route="ranking-post")
    return [*buttons, Button(_("Post"), post, ButtonStyle.success, row=int(len(buttons) > 2))]


def _figures(standing: Standing, board: Leaderboard) -> str:
    played = [plural("{n} game", "{n} games", standing.played)] * bool(standing.played)
    return " · ".join([f"**{_value(standing, board)}**", *played]) + " 💤" * standing.away


def _value(standing: Standing, board: Leaderboard) -> str:
    value, measure = standing.value, board.series.measure
    if board.is_by_points:
        return phrases.points(value)
    return measure.show(int(value)) if board.period is Period.TODAY else measure.figure(value, 2)
