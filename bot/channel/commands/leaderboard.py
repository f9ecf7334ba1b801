"""/leaderboard."""

from functools import partial
from typing import Literal

from discord import app_commands

from bot.channel.render import leaderboard as pages
from bot.channel.service import leaderboards
from bot.core.service import catalogue
from bot.interactions.boundary import handler
from bot.interactions.exchange import Exchange
from bot.interactions.options import GAME_HELP, LANGUAGE_HELP, choose_game, choose_language
from bot.interactions.posting import publish
from bot.interactions.routes import Routes
from engine.text import later
from model.rankings import Period


@app_commands.command(description=later("This server's rankings"))
@app_commands.describe(
    period=later("What to rank (default: today)"),
    game=GAME_HELP,
    language=LANGUAGE_HELP,
)
@choose_game(together=True)
@handler
@choose_language
async def leaderboard(
    x: Exchange,
    period: Literal["today", "week", "month", "all", "seasons"] = "today",
    game: str | None = None,
    language: str | None = None,
) -> None:
    await turn_back(
        x, Period(period), 1, 0, await catalogue.key_of(x.caller, game, language, together=True)
    )


async def turn_page(x: Exchange, period: Period, page: int, series: str, puzzle: int) -> None:
    found = await leaderboards.leaderboard(x.caller, period, page, series, puzzle)
    await x.show(pages.leaderboard(found))


async def choose_period(x: Exchange, series: str, chosen: Period) -> None:
    await turn_back(x, chosen, 1, 0, series)


async def choose_series(x: Exchange, period: Period, puzzle: int, chosen: str) -> None:
    await turn_page(x, period, 1, chosen, puzzle)


async def post(x: Exchange, period: Period, page: int, series: str, puzzle: int) -> None:
    await _post(x, await leaderboards.leaderboard(x.caller, period, page, series, puzzle))


async def turn_back(
    x: Exchange, period: Period, page: int, back: int = 0, series: str = ""
) -> None:
    found = await leaderboards.leaderboard(x.caller, period, page, series, back=back)
    await x.show(pages.leaderboard(found))


async def post_back(x: Exchange, period: Period, page: int, back: int, series: str) -> None:
    await _post(x, await leaderboards.leaderboard(x.caller, period, page, series, back=back))


async def _post(x: Exchange, found: leaderboards.Leaderboard) -> None:
    page = found.series.key, found.period, found.puzzles.start, found.page
    await publish(x, page, partial(pages.posted, found, x.caller.name))


ROUTES: Routes = {
    "ranking": turn_page,
    "ranking-period": choose_period,
    "ranking-game": choose_series,
    "ranking-post": post,
    "ranks": turn_back,
    "ranks-post": post_back,
}
