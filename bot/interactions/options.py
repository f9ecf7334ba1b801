"""Options that several commands take, and the words of all options, for the catalogue."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import ParamSpec, TypeVar

import discord
from discord import ChannelType, app_commands
from discord.app_commands import AppCommandChannel, Choice

from bot.clock import now
from bot.core.render.screen import MENU_SIZE, POSTABLE, READABLE
from bot.core.service import catalogue
from engine.text import later
from locales import code_of, using
from model.servers import NO_SERVER
from wordlists import languages

F = TypeVar("F")
P = ParamSpec("P")

Length = app_commands.Range[int, 4, 8]
LENGTH_HELP = later("How many letters, from 4 to 8")
GAME_HELP = later("Which game (default: this server's main game)")
LANGUAGE_HELP = later("The language of the word")

# fmt: off
WORDS = (
    # Translators: an option's name. Use 1 to 32 lower-case letters and _, and no other option's.
    later("boards"), later("champion_role"), later("channel"), later("clue"), later("game"),
    later("guess"), later("hard"), later("hide"), later("language"), later("length"),
    later("live_channel"), later("mode"), later("period"), later("player"), later("public"),
    later("puzzle"), later("recap_channel"), later("recap_time"), later("reminder"), later("theme"),
    later("strike"), later("timezone"), later("unhide"), later("word"), later("discussion"),
    later("play_channel"), later("name"), later("rounds"), later("every"), later("pack"),
    later("variant"),
    # Translators: a choice of an option.
    later("daily"), later("practice"), later("classic"), later("contrast"), later("text"),
    later("today"), later("week"), later("month"), later("all"), later("seasons"),
    later("double"), later("quad"), later("adversarial"),
)
# fmt: on


def choose_language(command: Callable[P, Awaitable[None]]) -> Callable[P, Awaitable[None]]:
    """Complete a command's `language` option, and pass it on as a code. Put it under `@handler`."""

    async def suggest(_interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        found = languages.matching(typed)[:MENU_SIZE]
        return [Choice(name=languages.label(code), value=code) for code in found]

    @wraps(command)
    async def run(*args: P.args, **options: P.kwargs) -> None:
        if isinstance(typed := options.get("language"), str):
            options["language"] = languages.find(code_of(typed))
        await command(*args, **options)

    return app_commands.autocomplete(language=suggest)(run)


def choose_game(*, together: bool = False) -> Callable[[F], F]:
    """Complete a command's `game` option. `together` offers all of them at once."""

    async def suggest(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        db = interaction.extras["boundary"].kit.installation.db
        with using(interaction.locale.value):
            found = await catalogue.suggest(
                db, interaction.guild_id or NO_SERVER, typed, now(), together=together
            )
        return [Choice(name=name, value=key) for key, name in found.items()][:MENU_SIZE]

    return app_commands.autocomplete(game=suggest)


class _Channel(app_commands.Transformer[discord.Client]):
    """discord.py's own channel option needs a cache of the server, which the bot does not keep."""

    def __init__(self, *types: ChannelType) -> None:
        self._types = list(types)

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return self._types

    async def transform(
        self, interaction: discord.Interaction, value: AppCommandChannel, /
    ) -> AppCommandChannel:
        return value


Channel = app_commands.Transform[AppCommandChannel, _Channel(*POSTABLE)]
ReadableChannel = app_commands.Transform[AppCommandChannel, _Channel(*READABLE)]
