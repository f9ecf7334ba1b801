"""The commands, and the routes of the buttons and forms that they lead to: one module a topic."""

from typing import Any

from discord.app_commands import Command, ContextMenu

from bot.account.commands import privacy, settings, stats
from bot.admin.commands import panel as admin
from bot.channel.commands import leaderboard, today
from bot.interactions.routes import Routes
from bot.matches.commands import challenge, coop, posting, race
from bot.pasted import commands as official
from bot.play.commands import review
from bot.play.commands import solo as play

COMMANDS: tuple[Command[Any, ..., None] | ContextMenu, ...] = (
    play.wordle,
    play.guess,
    play.giveup,
    play.help_command,
    review.analysis,
    stats.stats,
    leaderboard.leaderboard,
    today.today,
    coop.coop,
    race.race,
    challenge.challenge,
    settings.settings,
    privacy.privacy,
    admin.wordle_admin,
    official.wordle_import,
    official.count,
)
ROUTES: Routes = {
    **play.ROUTES,
    **review.ROUTES,
    **stats.ROUTES,
    **leaderboard.ROUTES,
    **today.ROUTES,
    **coop.ROUTES,
    **race.ROUTES,
    **challenge.ROUTES,
    **settings.ROUTES,
    **privacy.ROUTES,
    **admin.ROUTES,
    **official.ROUTES,
    **posting.ROUTES,
}
