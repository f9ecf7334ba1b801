"""/stats, /leaderboard, /analysis and Share."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

import discord
from discord import app_commands

from bot.interactions.boundary import guarded
from bot.interactions.context import Interaction, caller_of
from bot.interactions.replies import may_have_arrived, post, reply, update
from bot.interactions.routes import route
from bot.render import analysis as analysis_page
from bot.render import board, rankings
from bot.render import stats as stats_page
from bot.render.screen import notice
from bot.services import leaderboards, sharing
from bot.services.analysis import finished_game
from bot.services.leaderboards import Period
from bot.services.stats import Record, record

log = logging.getLogger(__name__)

_painter = ThreadPoolExecutor(max_workers=1)  # Each thread that draws keeps megabytes for itself.

KEPT_PRIVATE = (
    "Discord kept that private, because you cannot use external apps here. "
    "You can copy the text and send it yourself."
)


@app_commands.command(description="Streaks, averages and the distribution of guesses")
@app_commands.describe(player="Someone else who plays in this server")
@guarded
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    found = await record(caller_of(interaction), player.id if player else None)
    picture = None
    if found.daily.played:
        picture = await asyncio.get_running_loop().run_in_executor(_painter, _picture, found)
    try:
        await reply(interaction, stats_page.stats(found, picture))
    except discord.HTTPException as error:
        if not picture or error.status not in (400, 403, 413):
            raise
        await reply(interaction, stats_page.stats(found, None))


@app_commands.command(description="This server's rankings")
@app_commands.describe(period="What to rank (default: today)")
@guarded
async def leaderboard(
    interaction: Interaction, period: Literal["today", "week", "month", "all"] = "today"
) -> None:
    await turn_page(interaction, Period(period), 1)


@route("ranks")
async def turn_page(interaction: Interaction, period: Period, page: int) -> None:
    found = await leaderboards.leaderboard(caller_of(interaction), period, max(page, 1))
    await update(interaction, rankings.leaderboard(found))


@app_commands.command(description="Review your last finished game: skill, luck and best guesses")
@guarded
async def analysis(interaction: Interaction) -> None:
    await analyse(interaction, 0)


@route("analysis")
async def analyse(interaction: Interaction, game_id: int) -> None:
    bot = interaction.client
    turn = await finished_game(caller_of(interaction), game_id)
    review = await bot.analyst.review(turn.game.board)
    await reply(interaction, analysis_page.analysis(turn, review, bot.tiles.pens))


@route("share")
async def share(interaction: Interaction, game_id: int) -> None:
    caller = caller_of(interaction)
    turn = await sharing.claim(caller, game_id)
    try:
        posted = await post(interaction, board.share(turn, caller.name))
    except Exception as error:
        if not may_have_arrived(error):
            await sharing.release(caller, game_id)
        raise
    if posted.private:
        await sharing.release(caller, game_id)
        await reply(interaction, notice(KEPT_PRIVATE))


def _picture(found: Record) -> bytes | None:
    try:
        from bot.render.stats_picture import draw

        return draw(found)
    except Exception:
        log.exception("Could not draw the stats picture, so the reply goes without it")
        return None
