"""A server's results: the leaderboard and the recap."""

from itertools import groupby

from bot.render.board import result
from bot.render.screen import PLAY, Button, Screen, count, escape, panel
from bot.services.leaderboards import MIN_GAMES, Leaderboard, Period
from bot.services.recaps import Report
from engine.board import LOSS
from engine.calendar import day_of
from storage.queries.results import Standing

_BY_POINTS = f"Ranked by points: {LOSS} minus guesses for each daily, 0 for a loss."
_METHODS = {
    Period.TODAY: "Ranked by fewest guesses.",
    Period.WEEK: _BY_POINTS,
    Period.MONTH: _BY_POINTS,
    Period.ALL: f"Ranked by average guesses over at least {MIN_GAMES} dailies. A loss is {LOSS}.",
}


def leaderboard(board: Leaderboard) -> Screen:
    """One page, the caller's own place, and how the ranking works."""
    period, own = board.period, board.own
    title = {
        Period.TODAY: f"Wordle #{board.today}",
        Period.WEEK: "this week",
        Period.MONTH: f"{day_of(board.today):%B}",
        Period.ALL: "all time",
    }[period]
    lines = [
        f"**{standing.place}\\.** {escape(standing.name)} · **{_value(standing, period)}**"
        for standing in board.standings
    ] or ["No one is ranked yet."]
    if own:
        mine = f"Your place: **{own.place:,}** of {own.out_of:,} · **{_value(own, period)}**"
    else:
        needs = f"it takes {MIN_GAMES} dailies" if period is Period.ALL else "finish a ranked daily"
        mine = f"You are not ranked: {board.unlisted or needs}."
    footer, buttons = f"{_METHODS[period]} Ties share a rank.", []
    if board.pages > 1:
        page, pages = board.page, board.pages
        footer += f" Page {page} of {pages}."
        buttons = [
            Button("Previous", f"ranks:{period}:{page - 1}", disabled=page == 1),
            Button("Next", f"ranks:{period}:{page + 1}", disabled=page == pages),
        ]
    return panel(f"Leaderboard · {title}", [*lines, "", mine], buttons, footer=footer)


def recap(report: Report) -> Screen:
    """A day's results, with the word behind a spoiler for those who play past puzzles."""
    standings = report.standings
    lines: list[str] = []
    for score, level in groupby(standings, key=lambda standing: int(standing.value)):
        crown = "👑 " if not lines and score < LOSS else ""
        lines.append(f"**{result(score)}** {crown}{', '.join(escape(s.name) for s in level)}")
    players = standings[0].out_of if standings else 0
    if players > len(standings):
        lines.append(f"and {players - len(standings):,} more")
    streak = f"🔥 Group streak: **{count(report.streak, 'day')}**"
    lines += ["", streak if report.streak else "No one solved it, so the group streak is 0."]
    if report.word:
        lines.append(f"The word was ||{report.word.upper()}||.")
    else:
        lines.append("Late results and the word follow when every time zone is done.")
    return panel(f"Wordle #{report.recap.puzzle} · {count(players, 'player')}", lines, [PLAY])


def _value(standing: Standing, period: Period) -> str:
    if period is Period.TODAY:
        return result(int(standing.value))
    return f"{standing.value:.2f}" if period is Period.ALL else count(int(standing.value), "point")
