"""/stats."""

from functools import partial

import discord
from discord import app_commands

from bot.account.render import stats as page
from bot.account.service.stats import record
from bot.core.service import catalogue
from bot.interactions.boundary import handler
from bot.interactions.exchange import Exchange
from bot.interactions.options import GAME_HELP, LANGUAGE_HELP, choose_game, choose_language
from bot.interactions.posting import publish
from bot.interactions.routes import Routes
from engine.text import later


@app_commands.command(description=later("Streaks, averages and the distribution of guesses"))
@app_commands.describe(
    player=later("Someone else who plays in this server, to compare with"),
    language=LANGUAGE_HELP,
    game=GAME_HELP,
)
@choose_game()
@handler
@choose_language
async def stats(
    x: Exchange,
    player: discord.User | None = None,
    language: str | None = None,
    game: str | None = None,
) -> None:
    await show(
        x, player.id if player else x.caller.id, await catalogue.key_of(x.caller, game, language)
    )


async def show(x: Exchange, player_id: int, chosen: str) -> None:
    series, _slash, section = chosen.partition("/")
    found = await record(x.caller, player_id, series)
    await x.show(page.stats(found, page=section, own=found.player_id == x.caller.id))


async def post(x: Exchange, series: str) -> None:
    found = await record(x.caller, x.caller.id, series)
    draw = partial(page.stats, found, own=True, public=True)
    await publish(x, ("stats", found.player_id, series), draw)


ROUTES: Routes = {"stats": show, "stats-post": post}
