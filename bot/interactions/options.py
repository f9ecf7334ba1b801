"""Options that several commands take, and the words of all options, for the catalogue."""

import discord
from discord import app_commands

from engine.text import later
from wordlists import languages

Length = app_commands.Range[int, 4, 8]
LENGTH_HELP = later("How many letters, from 4 to 8")
LANGUAGE_HELP = later("The language of the word")

# fmt: off
WORDS = (
    # Translators: an option's name. Use 1 to 32 lower-case letters and _, and no other option's.
    later("boards"), later("champion_role"), later("channel"), later("clue"), later("game"),
    later("guess"), later("hard"), later("hide"), later("language"), later("length"),
    later("live_channel"), later("mode"), later("period"), later("player"), later("public"),
    later("puzzle"), later("recap_channel"), later("recap_time"), later("reminder"), later("theme"),
    later("timezone"), later("unhide"), later("word"),
    # Translators: a choice of an option.
    later("daily"), later("practice"), later("classic"), later("contrast"), later("text"),
    later("today"), later("week"), later("month"), later("all"), later("seasons"), later("bot"),
    later("official"),
)
# fmt: on

choose_language = app_commands.choices(
    language=[
        app_commands.Choice(name=languages.load(code).name, value=code)
        for code in languages.FOLDERS
    ]
)


class _ChannelId(app_commands.Transformer[discord.Client]):
    """discord.py's own channel option needs a cache of the server, which the bot does not keep."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news]

    async def transform(
        self, interaction: discord.Interaction, value: app_commands.AppCommandChannel, /
    ) -> int:
        return value.id


ChannelId = app_commands.Transform[int, _ChannelId]
