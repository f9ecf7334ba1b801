"""The commands, and the routes of the buttons and forms that they lead to: one module a topic."""

from typing import Any

from discord.app_commands import Command, ContextMenu

from bot.commands import (
    admin,
    challenge,
    coop,
    leaderboard,
    official,
    play,
    posting,
    privacy,
    race,
    review,
    settings,
    stats,
    today,
)
from bot.interactions.routes import Routes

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
