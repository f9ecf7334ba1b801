"""Slash commands, with the buttons and modals that they lead to. Importing one adds its routes."""

from typing import Any

from discord.app_commands import Command

from bot.commands import admin, challenge, coop, play, race, results, settings

COMMANDS: tuple[Command[Any, ..., None], ...] = (
    play.wordle,
    play.guess,
    play.giveup,
    play.help_command,
    results.stats,
    results.leaderboard,
    results.analysis,
    coop.coop,
    race.race,
    challenge.challenge,
    settings.settings,
    settings.privacy,
    admin.wordle_admin,
)
